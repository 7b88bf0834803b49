"""C++ symbols, by the grammar of the Itanium ABI. An expression in a type is shown as "..."."""

import re
from collections.abc import Callable

from unspool.demangle.cpp_tree import Node, Part, Speller, text
from unspool.demangle.cursor import Cursor, MalformedError, table

_BUILT_IN = table(
    "v void; w wchar_t; b bool; c char; a signed char; h unsigned char; s short; t unsigned short;"
    "i int; j unsigned int; l long; m unsigned long; x long long; y unsigned long long; n __int128;"
    "o unsigned __int128; f float; d double; e long double; g __float128; z ...; Da auto;"
    "Dc decltype(auto); Dn decltype(nullptr); Di char32_t; Ds char16_t; Du char8_t; Dh half;"
    "Dd decimal64; De decimal128; Df decimal32"
)
_LITERAL_SUFFIXES = {"i": "", "j": "u", "l": "l", "m": "ul", "x": "ll", "y": "ull"}
_UNARY = table("ps +; ng -; ad &; de *; co ~; nt !; pp ++; mm --")
_BINARY = table(
    "pl +; mi -; ml *; dv /; rm %; an &; or |; eo ^; aS =; pL +=; mI -=; mL *=; dV /=; rM %=;"
    "aN &=; oR |=; eO ^=; ls <<; rs >>; lS <<=; rS >>=; eq ==; ne !=; lt <; gt >; le <=; ge >=;"
    "ss <=>; aa &&; oo ||; cm ,; pm ->*; ix []"
)
_OPERATORS = _UNARY | _BINARY | {"cl": "()", "pt": "->", "aw": " co_await"}
_OPERATORS |= {"nw": " new", "na": " new[]", "dl": " delete", "da": " delete[]"}
# What follows each code in an expression: an expression, a type, a name, or expressions up to E.
_OPERANDS = dict.fromkeys(
    [*_UNARY, "sz", "az", "sp", "tw", "nx", "te", "sZ", "dl", "da", "gs"], "e"
)
_OPERANDS |= dict.fromkeys([*_BINARY, "ds"], "ee") | dict.fromkeys(("sc", "dc", "cc", "rc"), "te")
_OPERANDS |= table("qu eee; st t; at t; ti t; dt en; pt en; cl *; il *; tl t*; di ne")
_TRAITS = "<char, std::char_traits<char>"
_STANDARD = table(
    f"Sa allocator; Sb basic_string; Ss basic_string{_TRAITS}, std::allocator<char> >;"
    f"Si basic_istream{_TRAITS} >; So basic_ostream{_TRAITS} >; Sd basic_iostream{_TRAITS} >"
)
_SPECIAL = table(
    "Th non-virtual thunk to; Tv virtual thunk to; Tc covariant return thunk to;"
    "GTt transaction clone for; TW TLS wrapper function for; TH TLS init function for"
)
_QUALIFIERS = {"K": " const", "V": " volatile", "r": " restrict"}


class _Parser(Cursor):
    def __init__(self, symbol: str) -> None:
        super().__init__(symbol, len("_Z"))
        self._seen: list[Part] = []  # what a substitution may refer to
        self._class = ""  # the name that a constructor has
        self._has_result = False  # only a template's signature has one, and not a constructor's

    def _remember(self, part: Part) -> Part:
        self._seen.append(part)
        return part

    def _until(self, end: str, read: Callable[[], Part]) -> list[Part]:
        parts = []
        while not self.take(end):
            parts.append(read())
        return parts

    def _index(self, base: int = 10) -> int:
        digits = self.need(r"[0-9A-Z]*_")[:-1]
        return int(digits, base) + 1 if digits else 0

    def _identifier(self) -> str:
        name = self.characters(int(self.need(r"\d+")))
        return "(anonymous namespace)" if name.startswith("_GLOBAL__N") else name

    def _qualifiers(self) -> str:
        return "".join(_QUALIFIERS[code] for code in reversed(self.take("r?V?K?")))

    def _parameters(self, end: str) -> list[Part]:
        types = self._until(end, self._type)
        return [] if types == ["void"] else types

    def _unqualified(self) -> Part:
        name: Part
        self._has_result = True
        self.skip("L")
        if self.text[self.at].isdigit():
            name = self._class = self._identifier()
        elif code := self.take(r"CI?\d|D\d"):
            name, self._has_result = "~" * (code[0] == "D") + self._class, False
            if "I" in code:  # it is inherited
                self._type()
        elif self.skip("Ut"):
            name = f"{{unnamed type#{self._index() + 1}}}"
        elif self.skip("Ul"):
            signature = Node("scope", (Node("function", ("", "", *self._parameters("E"))), None))
            name = text("{lambda", signature, f"#{self._index() + 1}}}")
        elif self.skip("cv"):
            name, self._has_result = text("operator ", self._type(is_converted_to=True)), False
        elif self.skip("li"):
            name = f'operator"" {self._identifier()}'
        else:
            name = "operator" + _OPERATORS[self.characters(2)]
        while self.skip("B"):
            name = text(name, f"[abi:{self._identifier()}]")
        return name

    def _substitution(self) -> Part:
        if code := self.take("S[absiod]"):
            self._class = _STANDARD[code].partition("<")[0]
            return "std::" + _STANDARD[code]
        self.need("S")
        return self._seen[self._index(36)]

    def _argument(self) -> Part:
        if self.take("[JI]"):
            return Node("pack", self._until("E", self._argument))
        if self.take("(?:Tp)?T[yn]").endswith("n"):  # clang may declare the parameter first
            self._type()
            return self._argument()
        if self.skip("X"):
            return self._until("E", self._expression)[0]
        return self._expression() if self.sees("L") else self._type()

    def _with_arguments(self, name: Part) -> Part:
        if not self.skip("I"):
            return name
        kept = self._class, self._has_result
        arguments = self._until("E", self._argument)
        self._class, self._has_result = kept
        return Node("template", (name, *arguments))

    def _nested(self) -> tuple[Part, str]:
        qualifiers = self._qualifiers() + {"R": " &", "O": " &&", "": ""}[self.take("[RO]")]
        name: Part = ""
        while not self.skip("E"):
            if self.skip("St"):
                name = "std"
            elif self.sees("S"):
                name = self._substitution()
            elif self.sees("T", "Dt", "DT"):
                name = self._type(is_converted_to=True)
            elif not self.skip("M"):
                if self.sees("I"):
                    name = self._with_arguments(name)
                else:
                    name = text(name, "::", self._unqualified()) if name else self._unqualified()
                self._seen += [name] * (not self.sees("E"))
        return name, qualifiers

    def _local(self) -> tuple[Part, str]:
        function = self.encoding(end="E", shows_result=False)
        self.take(r"d\d*_")
        name, qualifiers = ("string literal", "") if self.skip("s") else self.name()
        self.take(r"_\d|__\d+_")
        if isinstance(name, Node) and name.kind == "template":
            template, *arguments = name.parts
            return Node("template", (text(function, "::", template), *arguments)), qualifiers
        return text(function, "::", name), qualifiers

    def name(self) -> tuple[Part, str]:
        """With the qualifiers of a member function."""
        if self.skip("N"):
            return self._nested()
        if self.skip("Z"):
            return self._local()
        if self.sees("S") and not self.sees("St"):
            return self._with_arguments(self._substitution()), ""
        name = text("std::", self._unqualified()) if self.skip("St") else self._unqualified()
        return self._with_arguments(self._remember(name) if self.sees("I") else name), ""

    def _literal(self) -> Part:
        if self.take("_?Z"):
            return self.encoding(end="E")
        code, kind = self.text[self.at], self._type()
        value = self.need("[^E]*E")[:-1].replace("n", "-")
        if code == "b":
            return "false" if value == "0" else "true"
        if code in _LITERAL_SUFFIXES:
            return value + _LITERAL_SUFFIXES[code]
        return text("(", kind, ")", value) if value else kind

    def _unresolved_name(self) -> Part:
        self.take("on|dn")
        return self._with_arguments(self._unqualified())

    def _expression(self) -> Part:
        if self.skip("L"):
            return self._literal()
        if self.skip("T"):
            return Node("parameter", (self._index(),))
        if self.skip("sr"):  # a name in a scope that depends on a parameter
            if self.text[self.at].isdigit():
                self._until("E", self._unresolved_name)
            else:
                self._type()
            self._unresolved_name()
        elif self.skip("cv"):
            self._type()
            self._until("E", self._expression) if self.skip("_") else self._expression()
        elif self.text[self.at].isdigit() or self.sees("on", "dn"):
            self._unresolved_name()
        elif not self.take(r"fpT|f(?:L\d+)?p[rVK]*\d*_|tr"):
            readers = {"e": self._expression, "t": self._type, "n": self._unresolved_name}
            operands = _OPERANDS[self.characters(2)]
            self.skip("_")  # as after a ++ that comes first
            for operand in operands:
                self._until("E", self._expression) if operand == "*" else readers[operand]()
        return "..."

    def _function(self, qualifiers: str) -> Part:
        noexcept = " noexcept" * (self.need("(?:Do)?FY?")[0] == "D")
        result, parameters = self._type(), self._parameters("(?:[RO](?=E))?E")
        return Node("function", (result, qualifiers + noexcept, *parameters))

    def _compound(self) -> Part:
        qualifiers = self._qualifiers()
        if self.sees("F", "DoF"):
            return self._function(qualifiers)
        if qualifiers:
            return Node("qualified", (self._type(), qualifiers))
        if code := self.take("[PRO]"):
            return Node("pointer", (self._type(), {"P": "*", "R": "&", "O": "&&"}[code]))
        if self.skip("M"):
            owner = self._type()
            return Node("member", (self._type(), owner))
        if code := self.take("A|Dv"):
            length = self.take(r"\d+") or ("" if self.sees("_") else self._expression())
            self.need("_")
            if code == "A":
                return Node("array", (self._type(), length))
            return text(self._type(), " __vector(", length, ")")
        if self.skip("C"):
            return Node("qualified", (self._type(), " _Complex"))
        if self.skip("Dp"):
            return Node("expansion", (self._type(),))
        if self.take("D[tT]"):
            return text("decltype (", *self._until("E", self._expression), ")")
        return self._identifier() if self.skip("u") else self.name()[0]

    def _type(self, is_converted_to: bool = False) -> Part:
        """Arguments after a conversion's type are the operator's own."""
        if code := self.take("[vwbcahstijlmxynofdegz]|D[acnisuhdef]"):
            return _BUILT_IN[code]
        if code := self.take(r"DF\d+_"):
            return "_Float" + code[2:-1]
        if self.skip("T"):
            name = self._remember(Node("parameter", (self._index(),)))
        elif self.sees("S") and not self.sees("St"):
            name = self._substitution()
        else:
            return self._remember(self._compound())
        has_arguments = self.sees("I") and not (is_converted_to and self._seen[-1:] == [name])
        return self._remember(self._with_arguments(name)) if has_arguments else name

    def encoding(self, end: str, shows_result: bool = True, has_parameters: bool = True) -> Part:
        """A function or a variable, and then `end`."""
        if code := self.take(r"Thn?\d+_|Tvn?\d+_n?\d+_|Tc(?:[hv](?:n?\d+_)+){2}|GTt|T[WH]"):
            what = _SPECIAL.get(code) or _SPECIAL[code[:2]]
            return text(what, " ", self.encoding(end, shows_result))
        name, qualifiers = self.name()
        arguments = name.parts[1:] if isinstance(name, Node) and name.kind == "template" else None
        if has_parameters and not self.take(end):
            result = self._type() if arguments is not None and self._has_result else ""
            signature = Node("function", ("", qualifiers, *self._parameters(end)))
            name = text(*[result, " "] * bool(result and shows_result), name, signature)
        return name if arguments is None else Node("scope", (name, arguments))


def name(symbol: str, has_parameters: bool) -> str:
    parser = _Parser(symbol + "\0")
    try:
        tree = parser.encoding(end="\0", has_parameters=has_parameters)
        return Speller(parser.step).spell(tree)
    except (MalformedError, LookupError):
        if not has_parameters or re.match("_Z[TG]", symbol):
            raise
        return name(symbol, has_parameters=False) + "(...)"
