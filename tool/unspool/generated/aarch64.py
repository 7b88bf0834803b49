"""Generated from arch/aarch64/arch.toml by scripts/generate."""

# fmt: off
# ruff: noqa: E501
from unspool.spec import Arch, Call, Choice

ARCH = Arch(
    elf_machine=183,
    unit_bytes=4,
    registers=('x0', 'x1', 'x2', 'x3', 'x4', 'x5', 'x6', 'x7', 'x8', 'x9', 'x10', 'x11', 'x12', 'x13', 'x14', 'x15', 'x16', 'x17', 'x18', 'x19', 'x20', 'x21', 'x22', 'x23', 'x24', 'x25', 'x26', 'x27', 'x28', 'x29', 'x30', 'sp', 'pc', 'elr', 'ra_sign_state', 'vg', 'spsr', 'sp_el0', 'sp_el1', 'sp_el2', 'esr', 'far'),
    sp=31,
    fp=29,
    pc=32,
    link_register=30,
    direct_columns=35,
    columns={46: 35, 254: 37, 255: 36},
    callee_saved=(19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29),
    mode=(36,),
    calls=(
        Call(4, ((0xfc000000, 0x94000000),), (), None),  # BL
        Call(4, ((0xfffffc1f, 0xd63f0000),), (), None),  # BLR
        Call(4, ((0xfefff800, 0xd63f0800),), (), None),  # BLRAA, BLRAB, BLRAAZ, BLRABZ
    ),
)

REG_X0 = 0
REG_FP = 29
REG_LR = 30
REG_SP = 31
REG_PC = 32
REG_ELR_MODE = 33
REG_RA_SIGN_STATE = 34
REG_VG = 35
REG_SPSR = 36
REG_SP_EL0 = 37
REG_SP_EL1 = 38
REG_SP_EL2 = 39
REG_ESR = 40
REG_FAR = 41

MACHINE = 'aarch64'
READ_OF = ': read of 0x{word}'
WRITE_TO = ': write to 0x{word}'
FETCH_FROM = ': fetch from 0x{word}'
MAINTENANCE_OF = ': cache maintenance of 0x{word}'
DETAILS = ' ('
SYNDROME = 'ESR 0x{hex})'

EXCEPTION_CLASS = Choice({
    0: 'undefined instruction',
    1: 'trapped WFI or WFE',
    7: 'FP or SIMD is disabled',
    13: 'branch target exception',
    14: 'illegal execution state',
    17: 'supervisor call',
    21: 'supervisor call',
    18: 'hypervisor call',
    22: 'hypervisor call',
    19: 'secure monitor call',
    23: 'secure monitor call',
    24: 'trapped system register access',
    25: 'SVE is disabled',
    28: 'pointer authentication failure',
    32: 'instruction abort',
    33: 'instruction abort',
    34: 'PC alignment fault',
    36: 'data abort',
    37: 'data abort',
    38: 'SP alignment fault',
    40: 'floating-point exception',
    44: 'floating-point exception',
    47: 'SError, so the PC may be past the cause',
    48: 'breakpoint',
    49: 'breakpoint',
    56: 'breakpoint',
    60: 'breakpoint',
    50: 'single step',
    51: 'single step',
    52: 'watchpoint',
    53: 'watchpoint',
}, 'exception')
ABORT_STATUS = Choice({
    0: 'address size fault, ',
    1: 'address size fault, ',
    2: 'address size fault, ',
    3: 'address size fault, ',
    4: 'translation fault, ',
    5: 'translation fault, ',
    6: 'translation fault, ',
    7: 'translation fault, ',
    8: 'access flag fault, ',
    9: 'access flag fault, ',
    10: 'access flag fault, ',
    11: 'access flag fault, ',
    12: 'permission fault, ',
    13: 'permission fault, ',
    14: 'permission fault, ',
    15: 'permission fault, ',
    16: 'external abort, ',
    17: 'tag check fault, ',
    24: 'parity or ECC error, ',
    33: 'alignment fault, ',
}, '')

EVERY_PHRASE = (
    'aarch64',
    ': read of 0x{word}',
    ': write to 0x{word}',
    ': fetch from 0x{word}',
    ': cache maintenance of 0x{word}',
    ' (',
    'ESR 0x{hex})',
    'undefined instruction',
    'trapped WFI or WFE',
    'FP or SIMD is disabled',
    'branch target exception',
    'illegal execution state',
    'supervisor call',
    'hypervisor call',
    'secure monitor call',
    'trapped system register access',
    'SVE is disabled',
    'pointer authentication failure',
    'instruction abort',
    'PC alignment fault',
    'data abort',
    'SP alignment fault',
    'floating-point exception',
    'SError, so the PC may be past the cause',
    'breakpoint',
    'single step',
    'watchpoint',
    'exception',
    'address size fault, ',
    'translation fault, ',
    'access flag fault, ',
    'permission fault, ',
    'external abort, ',
    'tag check fault, ',
    'parity or ECC error, ',
    'alignment fault, ',
)
