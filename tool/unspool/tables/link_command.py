"""What a user's link command is, and how to give it the tables."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from unspool.errors import UserError

MAX_NESTING = 16  # of response files

_LINKER = re.compile(r"(?:.*-)?(?:ld|lld|mold)(?:\.(?:bfd|gold|lld|mold))?(?:-[\d.]+)?(?:\.exe)?")
_JOINED_OUTPUT = re.compile(r"(?:--output=|-o(?!format|magic|rphan-|pt-remarks|bjc|bject$))(.+)")


def _expanded(words: Sequence[str], depth: int = 0) -> Iterator[str]:
    """As GNU's tools do, this leaves a word alone if it names no file."""
    for word in words:
        path = Path(word[1:])
        if not word.startswith("@") or not path.is_file():
            yield word
            continue
        if depth == MAX_NESTING:
            raise UserError(f"{path}: response files include one another without end")
        try:
            inner = shlex.split(path.read_text("utf-8-sig", "surrogateescape"))
        except ValueError as error:
            raise UserError(f"{path}: {error}") from error
        yield from _expanded(inner, depth + 1)


class LinkCommand:
    def __init__(self, words: Sequence[str]) -> None:
        self.words, self._expanded = words, list(_expanded(words))
        # The first may be a launcher, such as ccache.
        self._programs = [Path(word).name for word in words[:2] if not word.startswith(("-", "@"))]
        self.is_linker = any(map(_LINKER.fullmatch, self._programs))
        outputs = [name for flag, name in pairwise(self._expanded) if flag in ("-o", "--output")]
        outputs = outputs or [m[1] for m in map(_JOINED_OUTPUT.fullmatch, self._expanded) if m]
        if not outputs:
            raise UserError("the link command must name its output with -o FILE")
        self.output = Path(outputs[-1])
        if self.output.exists() and not self.output.is_file():  # such as /dev/null
            raise UserError(f"{self.output}: the output would replace what is not a plain file")

    def for_linker(self, flag: str) -> str:
        return flag if self.is_linker else f"-Wl,{flag}"

    @property
    def language(self) -> str:
        """A driver compiles the tables too, so they must be in the language that its flags suit."""
        standards = [word for word in self._expanded if word.startswith("-std=")]
        is_cpp = any("++" in word for word in self._programs + standards)
        return "c++" if is_cpp or "-fno-rtti" in self._expanded else "c"

    def files_named_by(self, option: str) -> list[Path]:
        """That option of the linker's, which is given without its dashes."""
        words = (w.split(",") if w.startswith("-Wl,") else [w] for w in self._expanded)
        flags = "\n".join(flag for each in words for flag in each if flag != "-Xlinker")
        names = re.findall(rf"^--?{option}[=\n](.+)", flags, re.MULTILINE)
        return [path for path in map(Path, names) if path.is_file()]
