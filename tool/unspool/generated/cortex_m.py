"""Generated from arch/cortex_m/arch.toml by scripts/generate."""

# fmt: off
# ruff: noqa: E501
from unspool.spec import Arch, Call, Choice

ARCH = Arch(
    elf_machine=40,
    unit_bytes=2,
    registers=('r0', 'r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'r7', 'r8', 'r9', 'r10', 'r11', 'r12', 'sp', 'lr', 'pc', 'xpsr', 'psp', 'fpccr', 'other_msp', 'other_psp', 'other_control', 'cfsr', 'hfsr', 'mmfar', 'bfar', 'splim', 'sfsr', 'sfar'),
    sp=13,
    fp=7,
    pc=15,
    link_register=14,
    direct_columns=16,
    columns={},
    callee_saved=(4, 5, 6, 7, 8, 9, 10, 11),
    mode=(16, 17, 18, 19, 20, 21),
    calls=(
        Call(4, ((0xf800, 0xf000), (0xd0000000, 0xd0000000),), (), None),  # BL
        Call(2, ((0xff83, 0x4780),), (), None),  # BLX, BLXNS
    ),
)

REG_R0 = 0
REG_FP = 7
REG_SP = 13
REG_LR = 14
REG_PC = 15
REG_XPSR = 16
REG_PSP = 17
REG_FPCCR = 18
REG_OTHER_MSP = 19
REG_OTHER_PSP = 20
REG_OTHER_CONTROL = 21
REG_CFSR = 22
REG_HFSR = 23
REG_MMFAR = 24
REG_BFAR = 25
REG_SPLIM = 26
REG_SFSR = 27
REG_SFAR = 28

MACHINE = 'cortex-m'
INTERRUPT = 'interrupt {decimal}'
FIRST_REASON = ': '
NEXT_REASON = '; '
AT_ADDRESS = ' at 0x{word}'
STATUS = ' (CFSR 0x{hex})'
SECURITY_STATUS = ' (SFSR 0x{hex})'

EXCEPTION = Choice({
    0: 'fault',
    2: 'NMI',
    3: 'hard fault',
    4: 'memory management fault',
    5: 'bus fault',
    6: 'usage fault',
    7: 'secure fault',
}, 'exception {decimal}')
REASON = Choice({
    0: 'fetch forbidden by the MPU',
    1: 'access forbidden by the MPU',
    3: 'MPU fault on unstacking',
    4: 'MPU fault on stacking',
    5: 'MPU fault on lazy FP stacking',
    8: 'bus error on fetch',
    9: 'bus error',
    10: 'imprecise bus error, so the PC is only near the cause',
    11: 'bus error on unstacking',
    12: 'bus error on stacking',
    13: 'bus error on lazy FP stacking',
    16: 'undefined instruction',
    17: 'jump to an address without the Thumb bit',
    18: 'invalid EXC_RETURN',
    19: 'the FPU or a coprocessor is disabled',
    20: 'stack limit reached',
    24: 'unaligned access',
    25: 'division by zero',
    26: 'bus error on reading the vector table',
    27: 'breakpoint with no debugger',
    28: 'escalated',
}, '')
SECURITY_REASON = Choice({
    0: 'call to Secure code that is no entry point',
    1: 'invalid integrity signature',
    2: 'invalid security state in EXC_RETURN',
    3: 'Non-secure access to Secure memory',
    4: 'Secure code branched to Non-secure memory',
    5: 'security fault on lazy FP stacking',
    7: 'error in lazy FP state',
}, '')

EVERY_PHRASE = (
    'cortex-m',
    'interrupt {decimal}',
    ': ',
    '; ',
    ' at 0x{word}',
    ' (CFSR 0x{hex})',
    ' (SFSR 0x{hex})',
    'fault',
    'NMI',
    'hard fault',
    'memory management fault',
    'bus fault',
    'usage fault',
    'secure fault',
    'exception {decimal}',
    'fetch forbidden by the MPU',
    'access forbidden by the MPU',
    'MPU fault on unstacking',
    'MPU fault on stacking',
    'MPU fault on lazy FP stacking',
    'bus error on fetch',
    'bus error',
    'imprecise bus error, so the PC is only near the cause',
    'bus error on unstacking',
    'bus error on stacking',
    'bus error on lazy FP stacking',
    'undefined instruction',
    'jump to an address without the Thumb bit',
    'invalid EXC_RETURN',
    'the FPU or a coprocessor is disabled',
    'stack limit reached',
    'unaligned access',
    'division by zero',
    'bus error on reading the vector table',
    'breakpoint with no debugger',
    'escalated',
    'call to Secure code that is no entry point',
    'invalid integrity signature',
    'invalid security state in EXC_RETURN',
    'Non-secure access to Secure memory',
    'Secure code branched to Non-secure memory',
    'security fault on lazy FP stacking',
    'error in lazy FP state',
)
