"""Rust symbols as paths, from the legacy scheme and from v0."""

import re
from collections.abc import Callable
from string import ascii_letters, digits

from unspool.demangle.cursor import Cursor, table

_LEGACY = re.compile(r"_ZN(.+)17h[0-9a-f]{16}E(?:\..*)?")
_ESCAPES = {"SP": "@", "BP": "*", "RF": "&", "LT": "<", "GT": ">", "LP": "(", "RP": ")", "C": ","}
_BASIC = table(
    "a i8; b bool; c char; d f64; e str; f f32; h u8; i isize; j usize; l i32; m u32; n i128;"
    "o u128; s i16; t u16; u (); v ...; x i64; y u64; z !; p _"
)
_POINTERS = {"R": "&", "Q": "&mut ", "P": "*const ", "O": "*mut "}


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[2], 16)) if escape[2] else _ESCAPES[escape[1]]


def legacy_path(symbol: str) -> str | None:
    """It is a C++ name whose last part is a hash."""
    if not (found := _LEGACY.fullmatch(symbol)):
        return None
    cursor, parts = Cursor(found[1], 0), []
    while length := cursor.take(r"\d+"):
        part = re.sub(r"^_(?=\$)", "", cursor.characters(int(length))).replace("..", "::")
        parts.append(re.sub(r"\$(?:([A-Z]+)|u([0-9a-f]{1,5}))\$", _unescaped, part))
    return "::".join(parts) if cursor.at == len(found[1]) else None


class _Parser(Cursor):
    """Lifetimes are left out."""

    def __init__(self, symbol: str, is_brief: bool) -> None:
        super().__init__(symbol[len("_R") :], 0)
        self._is_brief = is_brief

    def _number(self) -> int:
        spelt, value = self.need("[0-9a-zA-Z]*_")[:-1], 0
        for digit in spelt:
            value = 62 * value + (digits + ascii_letters).index(digit)
        return value + bool(spelt)

    def _optional(self, tag: str) -> int:
        return self._number() + 1 if self.skip(tag) else 0

    def _identifier(self) -> str:
        is_punycode, length = self.skip("u"), int(self.need(r"0|\d+"))
        self.skip("_")
        name = self.characters(length)
        return "-".join(name.rsplit("_", 1)).encode().decode("punycode") if is_punycode else name

    def _earlier(self, read: Callable[[], str]) -> str:
        offset = self._number()
        resume, self.at = self.at, offset
        spelt = read()
        self.at = resume
        return spelt

    def _list(self, read: Callable[[], str]) -> list[str]:
        spelt = []
        while not self.skip("E"):
            spelt.append(read())
        return [*filter(None, spelt)]

    def _constant(self) -> str:
        if self.skip("B"):
            return self._earlier(self._constant)
        if (kind := self.need("[abchijlmnostxyp]")) == "p":
            return "_"
        value = int(self.need("n?[0-9a-f]*_")[:-1].replace("n", "-") or "0", 16)
        if kind == "b":
            return "true" if value else "false"
        return repr(chr(value)) if kind == "c" else str(value)

    def _argument(self) -> str:
        return "" if self._optional("L") else self._constant() if self.skip("K") else self._type()

    def _trait(self) -> str:
        trait = self.path(is_type=True)
        while self.skip("p"):
            start = trait[:-1] + ", " if trait.endswith(">") else trait + "<"
            trait = f"{start}{self._identifier()} = {self._type()}>"
        return trait

    def _function(self) -> str:
        self._optional("G")
        start = "unsafe " * self.skip("U")
        if self.skip("K"):
            start += f'extern "{self.take("C") or self._identifier().replace("_", "-")}" '
        parameters, result = ", ".join(self._list(self._type)), self._type()
        return f"{start}fn({parameters})" + f" -> {result}" * (result != "()")

    def _type(self) -> str:
        code = self.take("[a-zRQPOASTFDB]")
        if code in _POINTERS:
            self._optional("L")
            return _POINTERS[code] + self._type()
        if code in ("A", "S"):
            return f"[{self._type()}; {self._constant()}]" if code == "A" else f"[{self._type()}]"
        if code == "T":
            types = self._list(self._type)
            return f"({', '.join(types)}{',' * (len(types) == 1)})"
        if code == "D":
            self._optional("G")
            traits = self._list(self._trait)
            self._optional("L")
            return "dyn " + " + ".join(traits)
        if code == "B":
            return self._earlier(self._type)
        return (
            self._function() if code == "F" else _BASIC[code] if code else self.path(is_type=True)
        )

    def path(self, is_type: bool = False) -> str:
        code = self.need("[CMXYIB]|N[a-zA-Z]")
        if code == "B":
            return self._earlier(lambda: self.path(is_type))
        if code == "I":
            name, arguments = self.path(is_type), ", ".join(self._list(self._argument))
            is_shown = arguments and not self._is_brief
            return f"{name}{'::' * (not is_type)}<{arguments}>" if is_shown else name
        if code in "MXY":
            if code != "Y":  # where the impl is, which is not shown
                self._optional("s")
                self.path()
            return f"<{self._type()}" + (">" if code == "M" else f" as {self.path(is_type=True)}>")
        outer = self.path(is_type) + "::" if code != "C" else ""
        number, name = self._optional("s"), self._identifier()
        if code[1:].isupper():
            kind = {"C": "closure", "S": "shim"}.get(code[1], code[1])
            return f"{outer}{{{kind}{':' * bool(name)}{name}#{number}}}"
        return outer + name if name else outer.removesuffix("::")


def path(symbol: str, is_brief: bool) -> str:
    return _Parser(symbol, is_brief).path()
