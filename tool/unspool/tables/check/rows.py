"""The rows that the device has but that are wrong, or that compact tables could not keep."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from unspool.elf import symbols
from unspool.tables.audit import WrongCfi, wrong_cfi
from unspool.tables.check import cures
from unspool.tables.check.device import Device
from unspool.tables.configuration import Region
from unspool.tables.finding import Finding

# Elsewhere the walk reads the code at an exact PC, to see whether an epilogue has begun.
TRUSTS_EPILOGUE_ROWS = ("x86_64",)
# libgcc's CFI for these is wrong in a way that the walk knows.
SAVE_HELPER = "__riscv_save_"


class Outcome(Enum):
    """What becomes of a wrong row."""

    MENDED = "mended"  # compact tables have a derived row in its place, or none
    CAUGHT = "caught"  # the walk mends it from the code, or marks the frame as a guess
    BELIEVED = "believed"
    NEEDS_LAYOUT = "needs-layout"  # it takes a trap for a call, and no plain row could be right


@dataclass(frozen=True)
class WrongRow:
    function: str
    cfi: WrongCfi
    outcome: Outcome

    def __str__(self) -> str:
        cfi = self.cfi
        place = f"{self.function}+{cfi.address - cfi.function:#x}, at `{cfi.instruction}`"
        return f"{place}: the CFI says {cfi.said}, but the code shows {cfi.shown}"


def _outcome(device: Device, function: str, wrong: WrongCfi) -> Outcome | None:
    """None if no walk uses the row."""
    if wrong.address in device.declared or not device.generator.left_out.has_rows(wrong.address):
        return None
    if wrong.address not in device.by_compact and wrong.address not in device.eh_frame_rows:
        return None
    if wrong.is_trap_handler:
        return Outcome.NEEDS_LAYOUT
    if wrong.address in device.by_compact:
        return Outcome.MENDED if device.has_derived_rows else Outcome.BELIEVED
    reads_code = device.image.machine.name not in TRUSTS_EPILOGUE_ROWS
    is_known = wrong.is_epilogue or function.startswith(SAVE_HELPER)
    is_caught = is_known and reads_code and wrong.address not in device.execute_only
    return Outcome.CAUGHT if is_caught else Outcome.BELIEVED


def wrong_rows(device: Device) -> list[WrongRow]:
    rows = []
    for wrong in wrong_cfi(device.generator):
        function = symbols.describe(device.generator.named, wrong.function)
        if outcome := _outcome(device, function, wrong):
            rows.append(WrongRow(function, wrong, outcome))
    return rows


def _finding(name: str, problem: str, cure: str, rows: list[WrongRow]) -> Iterator[Finding]:
    if rows:
        functions = tuple(row.function for row in rows)
        yield Finding("warning", name, problem, cure, functions, tuple(map(str, rows)))


def check_wrong_rows(device: Device, rows: list[WrongRow]) -> Iterator[Finding]:
    believed = [row for row in rows if row.outcome == Outcome.BELIEVED]
    tables = cures.COMPACT if device.uses_eh_frame else cures.DERIVE
    yield from _finding(
        "wrong-cfi",
        "some CFI does not match its code, so a trace through it may be wrong",
        "correct its .cfi directives; an asm statement that moves SP needs .cfi_adjust_cfa_offset. "
        f"Or stop the walk with {cures.stop(device.image.machine)}; or {tables}",
        [row for row in believed if not row.cfi.is_epilogue],
    )
    yield from _finding(
        "no-epilogue-cfi",
        "the CFI is wrong in some epilogues, so an interrupt there may not unwind",
        f"add the .cfi directives that assembly lacks there; or {tables}",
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
