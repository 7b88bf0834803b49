"""The parts that only an outline has. docs/record-format.md describes them."""

from unspool import leb128
from unspool.crash import causes
from unspool.crash.model import MAX_ITEMS, Crash, Event, LoadedImage, Outline, Scan
from unspool.crash.parts import Fields
from unspool.errors import UserError
from unspool.generated import items
from unspool.machines import Machine
from unspool.stacks import Stack

TAGS = items.OUTLINE_PART, items.WORDS_PART, items.STACK_PART
ID_SIZE = 8
KINDS = 4
MAX_STACKS = 64


class OutlineReader:
    def __init__(self, crash: Crash, machine: Machine) -> None:
        self._crash, self._machine = crash, machine
        self._outline = Outline()
        self._withheld: list[int] = []
        self._last_code = self._count = 0
        # Of the next word: a register's number until the first mark, and then an address.
        self._position, self._is_piece = 0, False

    def read(self, tag: int, data: bytes) -> None:
        if tag == items.STACK_PART:
            self._stack(Fields(data, self._machine.word_mask))
            return
        if tag == items.OUTLINE_PART:
            build_id, data = data[:ID_SIZE], data[ID_SIZE:]
            self._crash.add(LoadedImage(build_id.hex() if any(build_id) else None, 0, 0, 0, None))
        self._words(data)

    def _stack(self, fields: Fields) -> None:
        if len(self._outline.stacks) == MAX_STACKS:
            raise UserError(f"the outline has more than the limit of {MAX_STACKS} stacks")
        start, size, link, entry_sp = (fields.number() for _ in range(4))
        self._outline.stacks.append(Stack(fields.text(), start, start + size, link, entry_sp))

    def _words(self, data: bytes) -> None:
        outline, mask, size = self._outline, self._machine.word_mask, self._machine.word_size
        at = 0
        while at < len(data):
            head, at = leb128.read(data, at, True)
            value, at = leb128.read(data, at, True)
            dropped, kind = divmod(head, KINDS)
            self._count += 1
            if self._count > MAX_ITEMS:
                raise UserError(f"the outline has more than the limit of {MAX_ITEMS:,} words")
            if kind == items.CODE_WORD:
                value = self._last_code = self._last_code + value & mask
            value &= mask
            if dropped < 0:
                self._mark(dropped, value)
            elif not outline.scans:
                self._register(self._position + dropped, kind, value)
            else:
                address = self._position + dropped * size & mask
                (outline.modes if kind == items.MASKED_WORD else outline.words)[address] = value
                self._position = address + size
                if self._is_piece:
                    outline.scans[-1].end = self._position

    def _mark(self, mark: int, address: int) -> None:
        self._position, self._is_piece = address, mark != items.SCAN_MARK
        self._outline.scans.append(Scan(address, address if self._is_piece else None))

    def _register(self, number: int, kind: int, value: int) -> None:
        self._position = number + 1
        if kind == items.MASKED_WORD:
            self._withheld.append(number)
        elif number < len(self._machine.arch.registers):
            self._outline.registers[number] = value

    def close(self, is_cut: bool) -> None:
        """The trace is left for the host's walk."""
        crash, outline, names = self._crash, self._outline, self._machine.arch.registers
        if is_cut and outline.scans:
            outline.scans[-1].end = self._position
        crash.outline = outline
        crash.withheld = tuple(names[n] for n in self._withheld if n < len(names))
        crash.add(Event(("fault",), 1, 0, None, None, None))
        crash.add(causes.from_registers(self._machine, outline.registers))
