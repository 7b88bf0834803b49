"""The check that ends each trace of a printed report, as docs/report.md describes it."""


class Check:
    def __init__(self) -> None:
        self._start = 0
        self._values: list[int] = []  # kept until a check's digits give the size of a word
        self.stated: int | None = None
        self.holds = False

    def add(self, value: int) -> None:
        self._values.append(value)

    def add_text(self, text: str) -> None:
        self._values += (ord(character) | 0x20 for character in text if character >= "0")

    def compare(self, digits: str) -> None:
        """Other software may print such a line too, so any one that is right will do."""
        if self.holds:
            return
        check, mask = self._start, (1 << 4 * len(digits)) - 1
        for value in self._values:
            check = 33 * check + value & mask
        self.stated = int(digits, 16)
        self.holds = check == self.stated

    def begin_trace(self) -> None:
        """The device's check runs on from trace to trace, so a task that is lost whole shows."""
        if self.stated is not None:
            self._start, self._values = self.stated, []
        self.stated, self.holds = None, False
