"""From the bytes of a log to the lines that a device has printed in it."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from unspool.crash.patterns import BROKEN_MARK, LINE, MARK

BLOCK = 1 << 16
MAX_CPUS = 4096
_LONGEST = 4096  # of our lines, with every character that can be escaped
_MAX_NESTING = 3  # of JSON within JSON

# Most lines of a log are passed over on this alone.
_HINT = re.compile(
    rb"#|===|\*\*\*|---|!!!|end:|check:|loaded|left|waits|\(guess|\(rests|at.{1,2}0[xX]"
    rb"|unspool-|UNSPOOL-"
)
_STARTS = re.compile(rb"unspool-(?:record|chunk) |#\d+ +0x|=== |\*\*\* |--- |!!! ")
_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|([nrt])|(.))")
_IS_ESCAPED = re.compile(r' \\+"|\\u[02]0').search
# What mail and word processors make of a space and of quotes, in UTF-8 and in Windows' code page.
_TYPESET = {
    " ": re.compile("\xc2?\xa0"),
    '"': re.compile("\xe2\x80[\x9c-\x9e]|[\x93\x94\u201c-\u201e]"),
    "'": re.compile("\xe2\x80[\x98\x99]|[\x91\x92\u2018\u2019]"),
}
_CPU_TAG = re.compile(r"\[(?:cpu|core|hart) ?(\d{1,4})\]", re.IGNORECASE)
_CHANGEABLE = re.compile(r"""(?<= )(?:""?([^"]*)""?|'([^"]*)'(?!\w))|0[xX][0-9a-fA-F]+""")


@dataclass(slots=True)
class Line:
    """One of ours. A line of the log may hold any number."""

    match: re.Match[str]
    after: str  # what follows, up to the next
    cpu: int | None

    @property
    def kind(self) -> str:
        return self.match.lastgroup or "broken mark"

    @property
    def tag(self) -> str:
        return "" if self.cpu is None else f"[cpu{self.cpu}] "

    @property
    def marks(self) -> str:
        return "".join(f"  {mark[0]}" for mark in MARK.finditer(self.after))

    def text(self, group: str | int = 0) -> str:
        """As the device printed it."""
        return _CHANGEABLE.sub(
            lambda m: m[0].lower() if m.lastindex is None else f'"{m[m.lastindex]}"',
            self.match[group] or "",
        )


def _cut(text: bytes) -> int:
    """A place near the end of an overlong line that is in none of ours."""
    starts = [found.start() for found in _STARTS.finditer(text, len(text) - 2 * _LONGEST)]
    return starts[0] if starts else len(text) - _LONGEST


def split(blocks: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each line with its number, and a long one in pieces. Number 0 is the rest of a line's ending.
    Nothing waits for the next byte, or a console that ends its lines in CR would be behind."""
    number, pending, after_cr = 1, b"", False
    for block in blocks:
        for piece in block.splitlines(keepends=True):
            # Drivers that add a CR give CR CR LF, and UTF-16 has a zero in between.
            if after_cr and not piece.strip(b"\0\r\n"):
                after_cr = not piece.endswith(b"\n")
                yield 0, piece
                continue
            pending += piece
            after_cr = piece.endswith(b"\r")
            if after_cr or piece.endswith(b"\n"):
                yield number, pending
                number, pending = number + 1, b""
            elif len(pending) > BLOCK:
                at = _cut(pending)
                yield number, pending[:at]
                pending = pending[at:]
    yield number, pending


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[3] or "\n"


def _plain(text: str) -> str:
    """Our opening quotes show whether the text has been escaped."""
    for _ in range(_MAX_NESTING):
        if _IS_ESCAPED(text):
            text = _ESCAPE.sub(_unescaped, text)
    if " &quot;" in text or " &#34;" in text:
        text = html.unescape(text)
    for plain, typeset in () if text.isascii() else _TYPESET.items():
        text = typeset.sub(plain, text)
    return _COLOUR.sub("", text).rstrip()


def find(raw: bytes) -> list[Line]:
    raw = raw.replace(b"\0", b"")
    if not _HINT.search(raw) and b"\x1b" not in raw:
        return []
    text = _plain(raw.decode("latin-1"))
    matches = [*LINE.finditer(text)] or [*BROKEN_MARK.finditer(text)][:1]
    lines, cpu, start = [], None, 0
    for match, following in pairwise([*matches, None]):
        assert match
        if tag := _CPU_TAG.search(text, start, match.start()):
            cpu = int(tag[1]) % MAX_CPUS
        start = match.end()
        lines.append(Line(match, text[start : following.start() if following else None], cpu))
    return lines
