"""Generated from arch/x86_64/arch.toml by scripts/generate."""

# fmt: off
# ruff: noqa: E501
from unspool.spec import Arch, Call, Choice

ARCH = Arch(
    elf_machine=62,
    unit_bytes=1,
    registers=('rax', 'rdx', 'rcx', 'rbx', 'rsi', 'rdi', 'rbp', 'rsp', 'r8', 'r9', 'r10', 'r11', 'r12', 'r13', 'r14', 'r15', 'rip', 'cs', 'rflags', 'vector', 'error_code', 'cr2'),
    sp=7,
    fp=6,
    pc=16,
    link_register=None,
    direct_columns=17,
    columns={51: 17},
    callee_saved=(3, 6, 12, 13, 14, 15),
    mode=(17,),
    calls=(
        Call(5, ((0xff, 0xe8),), (), None),  # call rel32
        Call(2, ((0xff, 0xff), (0xf800, 0xd000),), (), None),  # call reg
        Call(2, ((0xff, 0xff), (0xf800, 0x1000),), ((0x600, 0x400),), None),  # call [reg]
        Call(3, ((0xff, 0xff), (0xff00, 0x1400), (0x0, 0x0),), ((0x70000, 0x50000),), None),  # call [sib]
        Call(3, ((0xff, 0xff), (0xf800, 0x5000),), ((0x700, 0x400),), None),  # call [reg + disp8]
        Call(4, ((0xff, 0xff), (0xff00, 0x5400),), (), None),  # call [sib + disp8]
        Call(6, ((0xff, 0xff), (0xff00, 0x1500),), (), None),  # call [rip + disp32]
        Call(6, ((0xff, 0xff), (0xf800, 0x9000),), ((0x700, 0x400),), None),  # call [reg + disp32]
        Call(7, ((0xff, 0xff), (0xff00, 0x9400),), (), None),  # call [sib + disp32]
        Call(7, ((0xff, 0xff), (0xff00, 0x1400), (0x70000, 0x50000),), (), None),  # call [index + disp32]
    ),
)

REG_RAX = 0
REG_RDX = 1
REG_RCX = 2
REG_RBX = 3
REG_RSI = 4
REG_RDI = 5
REG_RBP = 6
REG_RSP = 7
REG_R8 = 8
REG_R9 = 9
REG_R10 = 10
REG_R11 = 11
REG_R12 = 12
REG_R13 = 13
REG_R14 = 14
REG_R15 = 15
REG_RIP = 16
REG_CS = 17
REG_RFLAGS = 18
REG_VECTOR = 19
REG_ERROR_CODE = 20
REG_CR2 = 21
REG_FP = 6
REG_SP = 7
REG_PC = 16

MACHINE = 'x86_64'
INTERRUPT = 'interrupt'
READ_OF = ': read of 0x{word}'
WRITE_TO = ': write to 0x{word}'
FETCH_FROM = ': fetch from 0x{word}'
CR2_IS = ': CR2 is 0x{word}'
DETAILS = ' ('
RESERVED_BIT = 'reserved bit set, '
NOT_PERMITTED = 'not permitted, '
NOT_PRESENT = 'not present, '
VECTOR = 'vector {decimal}'
ERROR_CODE = ', error code 0x{hex}'
DETAILS_END = ')'

EXCEPTION = Choice({
    0: 'divide error',
    1: 'debug exception',
    2: 'non-maskable interrupt',
    3: 'breakpoint',
    4: 'arithmetic overflow',
    5: 'bound range exceeded',
    6: 'invalid opcode',
    7: 'FP or SIMD is disabled',
    8: 'double fault',
    10: 'invalid TSS',
    11: 'segment not present',
    12: 'stack-segment fault',
    13: 'general protection fault',
    14: 'page fault',
    16: 'floating-point exception',
    19: 'floating-point exception',
    17: 'alignment check',
    18: 'machine check',
    21: 'control protection fault',
}, 'exception')

EVERY_PHRASE = (
    'x86_64',
    'interrupt',
    ': read of 0x{word}',
    ': write to 0x{word}',
    ': fetch from 0x{word}',
    ': CR2 is 0x{word}',
    ' (',
    'reserved bit set, ',
    'not permitted, ',
    'not present, ',
    'vector {decimal}',
    ', error code 0x{hex}',
    ')',
    'divide error',
    'debug exception',
    'non-maskable interrupt',
    'breakpoint',
    'arithmetic overflow',
    'bound range exceeded',
    'invalid opcode',
    'FP or SIMD is disabled',
    'double fault',
    'invalid TSS',
    'segment not present',
    'stack-segment fault',
    'general protection fault',
    'page fault',
    'floating-point exception',
    'alignment check',
    'machine check',
    'control protection fault',
    'exception',
)
