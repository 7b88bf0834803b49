"""Tells, from a linked image, whether a crash in it will unwind. See docs/check.md."""

from collections.abc import Iterator
from dataclasses import dataclass

from unspool.elf import cfi
from unspool.elf.image import Image
from unspool.errors import UserError
from unspool.spans import Spans
from unspool.tables.check.coverage import Coverage
from unspool.tables.check.device import Device
from unspool.tables.check.freertos import check_freertos
from unspool.tables.check.host import Host
from unspool.tables.check.outline import check_outline
from unspool.tables.check.rows import Outcome, WrongRow, check_losses, check_wrong_rows, wrong_rows
from unspool.tables.check.tables import check_eh_frame, check_generated
from unspool.tables.check.timelines import check_timelines
from unspool.tables.check.trap_frames import check_trap_frames
from unspool.tables.configuration import Role
from unspool.tables.faults import check_faults
from unspool.tables.finding import Finding
from unspool.tables.format import NAMES, UNWIND, TableKind
from unspool.tables.generate import Generator
from unspool.tables.linked import fresh_table
from unspool.tables.outlined import is_outlined, read_setup
from unspool.tables.stores import check_room_for_outline, check_stores
from unspool.tables.usage import seems_used


@dataclass(frozen=True)
class Report:
    machine: str
    build_id: str | None
    is_for_host: bool  # the image has no tables on purpose, and the rows are the host's
    coverage: float
    has_derived_rows: bool
    derived: dict[str, list[str]]  # functions whose rows are added, mended or still unknown
    wrong_rows: list[WrongRow]
    flash_bytes: dict[str, int | None]
    findings: list[Finding]

    def passes(self, is_strict: bool) -> bool:
        return not any(is_strict or finding.severity == "error" for finding in self.findings)


def _check_identity(image: Image) -> Iterator[Finding]:
    if not image.build_id:
        cure = "link with -Wl,--build-id, and keep .note.gnu.build-id as unspool.ld does"
        yield Finding("warning", "no-build-id", "a report will not say which build crashed", cure)


def _check_roots(device: Device) -> Iterator[Finding]:
    """The entry point often has two names, but nothing calls it."""
    image = device.image
    roots = {r.code.start for r in device.configuration.regions if r.role == Role.ROOT}
    roots.discard(image.elf["e_entry"] & ~image.machine.code_bit)
    shared = [named for named in device.generator.named if named.start in roots and named.others]
    if shared:
        yield Finding(
            "warning",
            "root-folded",
            "a root shares its code with another function, so a trace will end in that one too",
            'give the root code of its own, as with __asm__("nop"), or link with --icf=safe',
            tuple("|".join((named.name, *named.others)) for named in shared),
        )


def _table_size(generator: Generator, kind: TableKind) -> int | None:
    if generator.image.section(".symtab") and (table := fresh_table(generator.image, kind)):
        return len(table)
    try:
        return len(generator.table(kind))
    except UserError:  # that such a table cannot be made is no fault of an image that has none
        return None


def _flash_bytes(device: Device) -> dict[str, int | None]:
    """What each kind of table costs, or would."""
    image, generator = device.image, device.generator
    size = sum(len(code.data) for code in image.code)
    if device.is_host:
        return {"code": size, "eh_frame": None, "compact": None, "names": None}
    source = cfi.source(image, ".eh_frame")
    return {
        "code": size,
        "eh_frame": len(source.data) + 12 + 8 * len(cfi.fde_addresses(image, source))
        if source
        else None,
        "compact": _table_size(generator, UNWIND),
        "names": _table_size(generator, NAMES) if generator.named else None,
    }


def _derived(device: Device, coverage: Coverage) -> dict[str, list[str]]:
    found, has_rows = device.generator.derivation, device.generator.left_out.has_rows
    unknown = [start for start in found.unknown if start not in device.declared]
    groups = {"added": found.added, "mended": found.mended, "unknown": unknown}
    return {
        group: list(filter(None, map(coverage.name_at, filter(has_rows, starts))))
        for group, starts in groups.items()
    }


def _check_tables(device: Device) -> tuple[list[Finding], bool]:
    """Also tells whether the device has lost its .eh_frame."""
    image = device.image
    of_eh_frame = list(check_eh_frame(image)) if device.uses_eh_frame else []
    findings = [
        *check_generated(image, UNWIND, device.uses_compact),
        *check_generated(image, NAMES, seems_used(image, NAMES.reader, NAMES.symbol)),
        *of_eh_frame,
    ]
    return findings, any(finding.severity == "error" for finding in of_eh_frame)


def check(image: Image, minimum_coverage: float) -> Report:
    setup = read_setup(image) if is_outlined(image) else None
    # One that names tables too is held to them as well.
    device = Host(image, setup) if setup and not setup.has_tables else Device(image)
    findings, is_eh_frame_lost = ([], False) if device.is_host else _check_tables(device)
    eh_frame_rows = Spans() if is_eh_frame_lost else device.eh_frame_rows
    coverage, wrong = Coverage(device, eh_frame_rows | device.compact_rows), wrong_rows(device)
    # While a whole table is missing, to list each function that it would cover helps nobody.
    has_rows = image.section(".symtab") if device.is_host else device.compact
    if not is_eh_frame_lost and (has_rows or not device.uses_compact):
        handlers = {row.cfi.function for row in wrong if row.outcome == Outcome.NEEDS_LAYOUT}
        findings += coverage.findings(minimum_coverage, handlers)
        findings += check_wrong_rows(device, wrong)
        findings += check_losses(device)
        findings += check_trap_frames(device)
    findings += _check_roots(device)
    if setup:
        of_outlines = list(check_outline(image, setup, coverage))
        if any(finding.id == "code-outside" for finding in of_outlines):
            # The cures of the device's own finding would not all serve an outline.
            findings = [finding for finding in findings if finding.id != "code-outside"]
        findings += [*of_outlines, *check_room_for_outline(image)]
    else:
        findings += _check_identity(image)
    findings += check_freertos(image, coverage)
    findings += check_timelines(image)
    findings += check_stores(image)
    findings += check_faults(image)
    return Report(
        machine=image.machine.name,
        build_id=image.build_id,
        is_for_host=device.is_host,
        coverage=coverage.share,
        has_derived_rows=bool(device.compact_rows) and device.has_derived_rows,
        derived=_derived(device, coverage),
        wrong_rows=wrong,
        flash_bytes=_flash_bytes(device),
        findings=findings,
    )
