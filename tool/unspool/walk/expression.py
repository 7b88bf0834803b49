"""DWARF expressions (DWARF 5, 2.5.1), with the limits and errors of core/dwarf/expression.c."""

import operator
from collections.abc import Callable

from elftools.dwarf.dwarf_expr import DW_OP_opcode2name

from unspool import leb128
from unspool.walk import stop
from unspool.walk.cpus import Registers
from unspool.walk.state import Walk
from unspool.walk.stop import Stop

MAX_DEPTH, MAX_OPERATIONS = 16, 1024
INVALID, UNSUPPORTED = "ERR_EXPRESSION_INVALID", "ERR_EXPRESSION_UNSUPPORTED"
BAD_DEPTH = "ERR_EXPRESSION_STACK"
LIT0, REG0, BREG0, REGX, LO_USER = 0x30, 0x50, 0x70, 0x90, 0xE0

_Binary = Callable[[int, int], int]
_UNSIGNED: dict[str, _Binary] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "plus": operator.add,
    "minus": operator.sub,
    "mul": operator.mul,
    "mod": operator.mod,
    "shl": lambda a, b: a << min(b, 64),
    "shr": operator.rshift,
}
# As in libgcc, comparisons are signed.
_SIGNED: dict[str, _Binary] = {
    "div": lambda a, b: abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1),
    "shra": lambda a, b: a >> (b if b >= 0 else 64),
    **{name: getattr(operator, name) for name in ("eq", "ge", "gt", "le", "lt", "ne")},
}
_UNARY: dict[str, Callable[[int], int]] = {"abs": abs, "neg": operator.neg, "not": operator.invert}


class _Machine:
    def __init__(self, walk: Walk, registers: Registers, code: bytes) -> None:
        self._walk, self._registers, self._code = walk, registers, code
        self._mask, self._word = walk.cpu.mask, walk.cpu.word_size
        self.at = 0
        self.stack: list[int] = []

    def _number(self, size: int, is_signed: bool = False) -> int:
        self.at += size
        if self.at > len(self._code):
            raise Stop(INVALID)
        return int.from_bytes(self._code[self.at - size : self.at], "little", signed=is_signed)

    def _leb128(self, is_signed: bool) -> int:
        start = self.at
        value, self.at = leb128.read(self._code, start, is_signed)
        if self.at == start or self._code[self.at - 1] & 0x80:
            raise Stop(INVALID)
        return value

    def pick(self, index: int) -> int:
        if index >= len(self.stack):
            raise Stop(BAD_DEPTH)
        return self.stack[-1 - index]

    def _pop(self) -> int:
        self.pick(0)
        return self.stack.pop()

    def _signed(self, value: int) -> int:
        return value - self._mask - 1 if value > self._mask >> 1 else value

    def _register(self, column: int) -> int:
        register = self._walk.cpu.machine.register(column)
        if register is None or register not in self._registers:
            raise Stop(stop.UNKNOWN_REGISTER)
        return self._registers[register]

    def _dereference(self, name: str) -> int:
        size = self._number(1) if name.endswith("_size") else self._word
        address = self._pop()
        if name.startswith("x") and self._pop():  # every target has a single address space
            raise Stop(UNSUPPORTED)
        if not 0 < size <= self._word:
            raise Stop(INVALID)
        value = self._walk.memory.read(address, size)
        if value is None:
            raise Stop(stop.MEMORY_READ, address, unread=address)
        return value

    def _calculate(self, name: str) -> int:
        b, a = self._pop(), self._pop()
        if b == 0 and name in ("div", "mod"):
            raise Stop("ERR_EXPRESSION_DIVIDE_BY_ZERO")
        if name in _UNSIGNED:
            return _UNSIGNED[name](a, b)
        return _SIGNED[name](self._signed(a), self._signed(b))

    def _branch(self, is_conditional: bool) -> None:
        distance = self._number(2, is_signed=True)
        if not is_conditional or self._pop():
            self.at += distance
            if not 0 <= self.at <= len(self._code):
                raise Stop(INVALID)

    def _results(self, opcode: int) -> list[int]:
        """What it pushes."""
        if LIT0 <= opcode < REG0:
            return [opcode - LIT0]
        if REG0 <= opcode < BREG0:
            return [self._register(opcode - REG0)]
        if BREG0 <= opcode < REGX:
            return [self._leb128(True) + self._register(opcode - BREG0)]
        match name := DW_OP_opcode2name.get(opcode, "").removeprefix("DW_OP_"):
            case "addr":
                code = self._walk.frame.site.code
                return [self._number(self._word) + (code.bias if code else 0)]
            case "constu" | "consts":
                return [self._leb128(name == "consts")]
            case _ if name[:5] == "const" and name[5].isdigit():
                return [self._number(int(name[5]), is_signed=name[6] == "s")]
            case "regx":
                return [self._register(self._leb128(False))]
            case "bregx":
                return [self._register(self._leb128(False)) + self._leb128(True)]
            case "deref" | "deref_size" | "xderef" | "xderef_size":
                return [self._dereference(name)]
            case "dup" | "over" | "pick":
                return [self.pick(self._number(1) if name == "pick" else int(name == "over"))]
            case "swap":
                return [self._pop(), self._pop()]
            case "rot":
                top, second, third = self._pop(), self._pop(), self._pop()
                return [top, third, second]
            case "plus_uconst":
                return [self._leb128(False) + self._pop()]
            case _ if name in _UNARY:
                return [_UNARY[name](self._signed(self._pop()))]
            case _ if name in _UNSIGNED or name in _SIGNED:
                return [self._calculate(name)]
            case "drop":
                self._pop()
            case "skip" | "bra":
                self._branch(is_conditional=name == "bra")
            case "nop":
                pass
            case _:  # those that are defined need debug information or a thread
                raise Stop(UNSUPPORTED if name or opcode >= LO_USER else INVALID)
        return []

    def execute_operation(self) -> None:
        results = self._results(self._number(1))
        self.stack += (value & self._mask for value in results)
        if len(self.stack) > MAX_DEPTH:
            raise Stop(BAD_DEPTH)


def evaluate(walk: Walk, registers: Registers, code: bytes, cfa: int | None = None) -> int:
    machine = _Machine(walk, registers, code)
    machine.stack = [] if cfa is None else [cfa]
    for _ in range(MAX_OPERATIONS + 1):
        if machine.at == len(code):
            return machine.pick(0)
        machine.execute_operation()
    raise Stop("ERR_EXPRESSION_TOO_LONG")
