"""An architecture's registers and call instructions, for the device."""

from collections.abc import Sequence

from lib.generate.spec import ARCHS, CODES, Arch, Bits, Call
from lib.generate.text import c_comment, c_header

FEW_CALLS = 5


def _public_registers(arch: Arch) -> str:
    lines = []
    for name, (number, comment) in arch.constants.items():
        lines += [c_comment(comment, "    ")] * bool(comment)
        lines += [f"    UNSPOOL_REG_{name} = {number},"]
    last = arch.registers[arch.direct_columns - 1].upper()
    return c_header(
        arch.source,
        "UNSPOOL_REGISTERS_H",
        f"/* The indexes of an unspool_regs. Up to {last} they are the DWARF numbers. */",
        "enum {",
        *lines,
        f"    UNSPOOL_REG_COUNT = {len(arch.registers)}",
        "};",
    )


def _set(arch: Arch, name: str, numbers: list[int]) -> str:
    members = c_comment(" ".join(arch.registers[number] for number in sorted(numbers)))
    mask = sum(1 << number for number in numbers)
    return f"{members}\n#define UNSPOOL_ARCH_{name} ((unspool_regmask){mask:#x})"


def _register_of_column(arch: Arch) -> str:
    others = "".join(
        f"    if (column == {column})\n        return {number}; /* {arch.registers[number]} */\n"
        for column, number in arch.columns.items()
    )
    return f"""
/* The register that a DWARF column stands for, or UNSPOOL_NO_REGISTER. */
static inline unsigned unspool_arch_register(unspool_word column)
{{
    if (column < UNSPOOL_ARCH_DIRECT_COLUMNS)
        return (unsigned)column;
{others}    return UNSPOOL_NO_REGISTER;
}}"""


def _is_call(arch: Arch, call: Call) -> str:
    def masked(index: int, bits: Bits) -> str:
        unit, is_whole = f"end[{index - call.length}]", bits.mask == 256**arch.unit_bytes - 1
        return unit if is_whole else f"({unit} & {bits.mask:#x})"

    tests = [f"sizeof(unspool_word) == {call.word_bytes}"] * bool(call.word_bytes)
    for i, unit in enumerate(call.units):
        if unit.bits.mask:
            tests.append(f"{masked(i, unit.bits)} == {unit.bits.value:#x}")
        if unit.but_not:
            tests.append(f"{masked(i, unit.but_not)} != {unit.but_not.value:#x}")
    test = f"    if ({' && '.join(tests)}) /* {call.name} */\n        return true;\n"
    if not call.extensions:
        return test
    own, other = (f"defined(__{arch.name}_{name})" for name in call.extensions)
    return f"#if {own} || !{other}\n{test}#endif\n"


def _ends_in_call(arch: Arch) -> str:
    def function(head: str, calls: Sequence[Call], otherwise: str) -> str:
        tests = "".join(_is_call(arch, call) for call in calls)
        return f"{head}(const unspool_code_unit *end)\n{{\n{tests}    return {otherwise};\n}}"

    # Where the list is long, its first and commonest form is worth testing without a call.
    public, rest = "bool unspool_arch_ends_in_call", "unspool_ends_in_rarer_call"
    if len(arch.calls) > FEW_CALLS:
        helper = "\n" + function(f"static inline bool {rest}", arch.calls[1:], "false") + "\n"
        test = function(f"static UNSPOOL_ALWAYS_INLINE {public}", arch.calls[:1], f"{rest}(end)")
    else:
        helper, test = "", function(f"static inline {public}", arch.calls, "false")
    return f"""
/* The smallest piece of an instruction, and how many of them the longest call has. */
typedef uint{8 * arch.unit_bytes}_t __attribute__((may_alias)) unspool_code_unit;
#define UNSPOOL_ARCH_CALL_UNITS {max(call.length for call in arch.calls)}u
{helper}
/* Whether the units before `end` could be a call instruction. */
{test}"""


def _errors(arch: Arch) -> str:
    never = [f"(code) != UNSPOOL_{c.name}" for c in CODES if not c.is_given_on(arch.name)]
    return (
        "\n/* Whether a walk on this architecture can end with `code`. */\n"
        "#define UNSPOOL_ARCH_CAN_GIVE(code) ( \\\n    " + " && \\\n    ".join(never) + ")"
    )


def _private_facts(arch: Arch) -> str:
    link = [] if arch.link_register is None else [arch.link_register]
    sets = arch.sets
    control = {*link, *sets["status"], *(arch.constants[name][0] for name in ("PC", "SP"))}
    return c_header(
        arch.source,
        "UNSPOOL_MACHINE_H",
        '#include "base/base.h"\n',
        f"#define UNSPOOL_ARCH_ELF_MACHINE {arch.elf_machine}u",
        f"#define UNSPOOL_ARCH_UNIT_SHIFT {arch.unit_bytes.bit_length() - 1}",
        f"#define UNSPOOL_ARCH_DIRECT_COLUMNS {arch.direct_columns}u",
        f"#define UNSPOOL_ARCH_LINK_REGISTER {f'{link[0]}u' if link else 'UNSPOOL_NO_REGISTER'}\n",
        _set(arch, "PRESERVED", sets["callee_saved"] + link + sets["mode"] + sets["unchanged"]),
        _set(arch, "MODE_REGISTERS", sets["mode"]),
        _set(arch, "CAUSE_REGISTERS", sets["cause"]),
        _set(arch, "DUMPED", sets["dumped"]),
        _set(arch, "DATA_REGISTERS", [n for n in sets["dumped"] if n not in control]),
        _errors(arch),
        _register_of_column(arch),
        _ends_in_call(arch),
    )


def files() -> dict[str, str]:
    return {
        path: text
        for arch in ARCHS
        for path, text in (
            (f"arch/{arch.name}/include/unspool/registers.h", _public_registers(arch)),
            (f"arch/{arch.name}/machine.h", _private_facts(arch)),
        )
    }
