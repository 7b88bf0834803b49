"""The host's DWARF expressions, by DWARF 5, 2.5.1, and its folding, by docs/report.md."""

import pytest
from elftools.dwarf.dwarf_expr import DW_OP_name2opcode
from unspool.crash.fold import Folder
from unspool.crash.model import Frame
from unspool.machines import MACHINES
from unspool.walk.configuration import Configuration
from unspool.walk.expression import evaluate
from unspool.walk.memory import Memory
from unspool.walk.program import Program
from unspool.walk.state import Walk
from unspool.walk.stop import Stop


def value_of(text):
    """On a 32-bit CPU. A word is an operation, or else a byte."""
    code = bytes(DW_OP_name2opcode.get(f"DW_OP_{w}") or int(w) & 0xFF for w in text.split())
    program = Program(MACHINES["EM_RISCV", 32], [], Configuration())
    try:
        return evaluate(Walk(program, Memory(4, {16: 0x44332211, 20: 0x55}, [])), {2: 24}, code)
    except Stop as failure:
        return failure.code.removeprefix("ERR_").removeprefix("EXPRESSION_")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("const1s -2", 0xFFFFFFFE),
        ("const2u 1 2", 0x201),
        ("const8u 1 0 0 0 9 0 0 0", 1),
        ("consts 126", 0xFFFFFFFE),
        ("constu 128 1", 128),
        ("addr 4 3 2 1", 0x01020304),
        ("breg2 120 deref", 0x44332211),
        ("bregx 2 121 deref", 0x55443322),
        ("lit17 deref_size 2", 0x3322),
        ("lit0 lit20 xderef", 0x55),
        ("reg2 regx 2 plus plus_uconst 2", 50),
        ("lit7 lit2 minus", 5),
        ("const1s -7 lit2 div", 0xFFFFFFFD),
        ("lit7 lit4 mod lit3 mul", 9),
        ("const1s -8 lit1 shra", 0xFFFFFFFC),
        ("const1s -8 lit1 shr", 0x7FFFFFFC),
        ("lit3 lit31 shl", 0x80000000),
        ("lit12 lit10 and lit1 or lit3 xor", 10),
        ("lit5 neg abs not", 0xFFFFFFFA),
        ("const1s -1 lit0 lt", 1),
        ("lit1 lit2 ge", 0),
        ("lit1 lit2 swap minus", 1),
        ("lit1 lit2 over", 1),
        ("lit1 lit2 lit3 pick 2", 1),
        ("lit1 lit2 lit3 rot", 2),
        ("lit1 lit2 lit3 rot drop drop nop", 3),
        ("lit4 skip 1 0 lit5", 4),
        ("lit3 lit1 minus dup bra -6 -1", 0),
        ("skip -3 -1", "TOO_LONG"),
        ("lit0 skip 9 0", "INVALID"),
        ("const4u 1", "INVALID"),
        ("1", "INVALID"),
        ("lit1 plus", "STACK"),
        ("lit1 " * 17, "STACK"),
        ("lit1 lit0 div", "DIVIDE_BY_ZERO"),
        ("fbreg 0", "UNSUPPORTED"),
        ("breg8 0", "UNKNOWN_REGISTER"),
        ("lit24 deref", "MEMORY_READ"),
    ],
)
def test_an_expression(text, value):
    assert value_of(text) == value


def folded(pcs):
    lines = []
    folder = Folder(lines)
    for number, pc in enumerate(pcs):
        folder.add(Frame(number, pc, True, "table", False))
    folder.flush()
    return [line.number if isinstance(line, Frame) else line.text for line in lines]


def test_a_cycle_is_shown_once_and_a_short_one_in_full():
    cycle = "the cycle from #1 to #3 repeats 9 times"
    assert folded([9, *[1, 2, 3] * 10, 1, 8]) == [0, 1, 2, 3, cycle, 31, 32]
    assert folded([1] * 9) == list(range(9))


def test_a_long_trace_keeps_its_first_128_frames_and_its_last_8():
    assert folded(range(1000)) == [*range(128), "frames left out: 864", *range(992, 1000)]
