"""What has been sent to one project. Sentry itself knows an event's ID again for only an hour."""

import os
import re
from pathlib import Path

from unspool.errors import UserError

_ENTRY = re.compile(r"([0-9a-f]{32}) (\d{1,10});")
_UNFINISHED = re.compile(r"[0-9a-f \0]{0,64}")  # what a failure may leave of the first line


def default_path(project: str) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state"
    return Path(state, "unspool", "sent-" + re.sub(r"[^\w.]", "-", project))


class Ledger:
    """A line for each event: its crash's key, and how many times that had then happened."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = path.open("a+", encoding="ascii", errors="replace")
        self._file.seek(0)
        text = self._file.read()
        # Its end mark shows that a line was written whole.
        self._counts = {key: int(count) for key, count in _ENTRY.findall(text)}
        if not self._counts and not _UNFINISHED.fullmatch(text):
            raise UserError(f"{path} is no list of sent events")

    def count_of(self, key: str) -> int:
        return self._counts.get(key, 0)

    def add(self, key: str, count: int) -> None:
        self._counts[key] = count
        print(f"{key} {count};", file=self._file, flush=True)
