"""The rows that the device has but that are wrong, or that compact tables could not keep."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from unspool.elf import symbols
from unspool.elf.cfi import Function
from unspool.tables.audit import WrongCfi, wrong_cfi
from unspool.tables.check import cures
from unspool.tables.check.device import Device
from unspool.tables.configuration import Region
from unspool.tables.derive.rows import row_at
from unspool.tables.errata import is_save_helper
from unspool.tables.finding import Finding

# Elsewhere the walk reads the code at an exact PC, and holds a row of .eh_frame against it.
TRUSTS_ROWS = ("x86_64",)


class Outcome(Enum):
    """What becomes of a wrong row."""

    MENDED = "mended"  # compact tables have a derived row in its place, or none
    CAUGHT = "caught"  # the walk mends it from the code, or marks the frame as a guess
    HARMLESS = "harmless"  # it is wrong about a register that the trace does not need
    BELIEVED = "believed"
    NEEDS_LAYOUT = "needs-layout"  # it takes a trap for a call, and no plain row could be right


@dataclass(frozen=True)
class WrongRow:
    function: str
    cfi: WrongCfi
    outcome: Outcome
    is_mendable: bool  # compact tables with derived rows would not have it

    def __str__(self) -> str:
        cfi = self.cfi
        place = f"{self.function}+{cfi.address - cfi.function:#x}, at `{cfi.instruction}`"
        return f"{place}: the CFI says {cfi.said}, but the code shows {cfi.shown}"


def _is_replaced(written: Function, derived: Function, address: int) -> bool:
    old, new = ((f.return_column, row_at(f, address)) for f in (written, derived))
    return old != new


def _is_caught(device: Device, function: Function, wrong: WrongCfi) -> bool:
    """The walk must read the code for it. core/dwarf/check_row.c leaves unusual rows alone."""
    machine, row = device.image.machine, row_at(function, wrong.address)
    if wrong.address in device.execute_only:
        return False
    if wrong.is_erratum:
        return True
    return (
        wrong.address not in device.by_compact
        and machine.name not in TRUSTS_ROWS
        and (wrong.is_epilogue or wrong.is_prologue or wrong.is_outlined)
        and not (function.is_signal_frame or row.rule(machine.sp))
        and function.return_column == machine.return_column
        and row.cfa_column in (machine.sp, machine.fp)
    )


def _outcome(device: Device, function: Function, wrong: WrongCfi, is_replaced: bool) -> Outcome:
    is_compact = wrong.address in device.by_compact
    if wrong.is_trap_handler:
        return Outcome.NEEDS_LAYOUT
    if is_compact and is_replaced and device.has_derived_rows:
        return Outcome.MENDED
    if _is_caught(device, function, wrong):
        return Outcome.CAUGHT
    # Compilers base no frame on the registers that a save helper has wrong.
    if wrong.is_minor and (is_compact or is_save_helper(device.image.machine, function)):
        return Outcome.HARMLESS
    return Outcome.BELIEVED


def _is_used(device: Device, address: int) -> bool:
    if address in device.declared or not device.generator.left_out.has_rows(address):
        return False
    return address in device.by_compact or address in device.eh_frame_rows


def wrong_rows(device: Device) -> list[WrongRow]:
    generator, rows = device.generator, []
    written = {function.start: function for function in generator.functions}
    derived = {function.start: function for function in generator.derivation.functions}
    for wrong in wrong_cfi(generator):
        if _is_used(device, wrong.address):
            function = written[wrong.function]
            is_replaced = _is_replaced(function, derived[wrong.function], wrong.address)
            outcome = _outcome(device, function, wrong, is_replaced)
            name = symbols.describe(generator.named, wrong.function)
            rows.append(WrongRow(name, wrong, outcome, is_replaced or wrong.is_minor))
    return rows


def _finding(
    name: str, problem: str, cure: str, device: Device, rows: list[WrongRow]
) -> Iterator[Finding]:
    """Compact tables are a cure only if they would leave none of the rows."""
    if not rows:
        return
    if all(row.is_mendable for row in rows) and not device.is_host:
        cure += f"; or {cures.COMPACT if device.uses_eh_frame else cures.DERIVE}"
    functions = tuple(row.function for row in rows)
    yield Finding("warning", name, problem, cure, functions, tuple(map(str, rows)))


def check_wrong_rows(device: Device, rows: list[WrongRow]) -> Iterator[Finding]:
    believed = [row for row in rows if row.outcome == Outcome.BELIEVED]
    yield from _finding(
        "wrong-cfi",
        "some CFI does not match its code, so a trace through it may be wrong",
        "correct its .cfi directives; an asm statement that moves SP needs .cfi_adjust_cfa_offset. "
        f"Or stop the walk with {cures.stop(device.image.machine)}",
        device,
        [row for row in believed if not row.cfi.is_epilogue],
    )
    yield from _finding(
        "no-epilogue-cfi",
        "the CFI is wrong in some epilogues, so an interrupt there may not unwind",
        "add the .cfi directives that assembly lacks there",
        device,
        [row for row in believed if row.cfi.is_epilogue],
    )


def _dropped_register(device: Device, region: Region) -> Iterator[str]:
    machine, register = device.image.machine, region.frame_register
    is_kept = not device.compact or device.compact.kept_mask >> register & 1
    if register in machine.callee_saved and not is_kept:
        stub = symbols.describe(device.generator.named, region.code.start)
        name = machine.arch.registers[register]
        yield f"{stub}: its layout needs {name}, which is dropped without --keep {name}"


def check_losses(device: Device) -> Iterator[Finding]:
    generator = device.generator
    if not device.uses_compact or not device.compact:
        return
    losses = [
        f"{symbols.describe(generator.named, start)}: {why}"
        for start, why in (generator.unwind.caveats.items() if generator.functions else ())
        if start in device.by_compact and start not in device.declared
    ]
    for region in device.configuration.regions:
        losses += _dropped_register(device, region)
    if losses:
        problem = "with compact tables, a walk may stop in some functions"
        cure = "generate them with --keep for a register that is named; otherwise use .eh_frame"
        yield Finding("warning", "compact-loses", problem, cure, tuple(losses))
