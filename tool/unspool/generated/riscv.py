"""Generated from arch/riscv/arch.toml by scripts/generate."""

# fmt: off
# ruff: noqa: E501
from unspool.spec import Arch, Call, Choice

ARCH = Arch(
    elf_machine=243,
    unit_bytes=2,
    registers=('zero', 'ra', 'sp', 'gp', 'tp', 't0', 't1', 't2', 's0', 's1', 'a0', 'a1', 'a2', 'a3', 'a4', 'a5', 'a6', 'a7', 's2', 's3', 's4', 's5', 's6', 's7', 's8', 's9', 's10', 's11', 't3', 't4', 't5', 't6', 'pc', 'mstatus', 'sstatus', 'cause', 'tval'),
    sp=2,
    fp=8,
    pc=32,
    link_register=1,
    direct_columns=32,
    columns={64: 32, 4929: 32, 4417: 32, 4864: 33, 4352: 34},
    callee_saved=(8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27),
    mode=(33, 34),
    calls=(
        Call(4, ((0xdff, 0xef),), (), None),  # JAL
        Call(4, ((0x7dff, 0xe7),), (), None),  # JALR
        Call(2, ((0xf07f, 0x9002),), ((0xf80, 0x0),), None),  # C.JALR
        Call(2, ((0xe003, 0x2001),), (), 4),  # C.JAL
        Call(2, ((0xfc03, 0xa002),), ((0x380, 0x0),), None, ("zcmt", "d")),  # CM.JALT
    ),
)

REG_X0 = 0
REG_RA = 1
REG_SP = 2
REG_FP = 8
REG_PC = 32
REG_MSTATUS = 33
REG_SSTATUS = 34
REG_CAUSE = 35
REG_TVAL = 36

MACHINE = 'riscv{decimal}'
INTERRUPT = 'interrupt {decimal}'
INSTRUCTION = ': 0x{hex}'
UNREPORTED = ' or an unreported address'
CAUSE_REGISTER = ' (cause 0x{hex})'

EXCEPTION = Choice({
    0: 'misaligned address',
    4: 'misaligned address',
    6: 'misaligned address',
    1: 'access fault',
    5: 'access fault',
    7: 'access fault',
    2: 'illegal instruction',
    3: 'breakpoint',
    8: 'environment call',
    9: 'environment call',
    10: 'environment call',
    11: 'environment call',
    12: 'page fault',
    13: 'page fault',
    15: 'page fault',
    18: 'software check',
    19: 'hardware error',
}, 'exception')
ACCESS = Choice({
    0: ': fetch from 0x{word}',
    1: ': fetch from 0x{word}',
    12: ': fetch from 0x{word}',
    4: ': read of 0x{word}',
    5: ': read of 0x{word}',
    13: ': read of 0x{word}',
    6: ': write to 0x{word}',
    7: ': write to 0x{word}',
    15: ': write to 0x{word}',
}, '')

EVERY_PHRASE = (
    'riscv{decimal}',
    'interrupt {decimal}',
    ': 0x{hex}',
    ' or an unreported address',
    ' (cause 0x{hex})',
    'misaligned address',
    'access fault',
    'illegal instruction',
    'breakpoint',
    'environment call',
    'page fault',
    'software check',
    'hardware error',
    'exception',
    ': fetch from 0x{word}',
    ': read of 0x{word}',
    ': write to 0x{word}',
)
