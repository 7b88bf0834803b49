"""The cures that several findings share."""

from unspool.machines import Machine

FRAGMENT = (
    "put `INCLUDE unspool.ld` in the linker script, and remove any other mention of .eh_frame"
)
GENERATE = "link through unspool_add_tables or `unspool link`"
COMPACT = f"use UNSPOOL_THIS_IMAGE_COMPACT and unspool-compact.ld, and {GENERATE}"
ANOTHER_IMAGE = (
    "list another image for it, as {UNSPOOL_THIS_IMAGE, .code = UNSPOOL_RANGE(start, end)}; or "
    f"assign unspool_code_start and unspool_code_end around all the code; or {COMPACT}"
)
DERIVE = "generate the tables without --no-derive"


def compile_with_cfi(machine: Machine, is_compact: bool = False) -> str:
    if is_compact:
        return "compile C with -g"
    if machine.name != "cortex-m":
        return "compile C with -fasynchronous-unwind-tables"
    return (
        "compile C with `-g -include unspool/gcc_eh_frame.h` for GCC, "
        "or `-fasynchronous-unwind-tables -fdwarf-exceptions` for clang"
    )


def mark_stubs(machine: Machine) -> str:
    """The start of a cure. Cortex-M has no such macros."""
    macros = (
        "from <unspool/vectors.h>, put unspool_trap_frame in a vector stub, unspool_switch_frame "
        "in a context switch, and unspool_root in start-up code. Or "
    )
    return macros * (machine.name != "cortex-m")


def stop(machine: Machine) -> str:
    return f"`.cfi_undefined {machine.arch.registers[machine.return_column]}`"
