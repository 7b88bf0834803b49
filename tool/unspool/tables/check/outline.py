"""Whether an image's outlines will hold what the host needs, and what it links for nothing."""

from collections.abc import Iterator

from unspool.elf.dies import value_of
from unspool.elf.image import STT_FILE, STT_FUNC, Image
from unspool.elf.source import SourceMap
from unspool.elf.symbols import addresses_of, source_name
from unspool.spans import Spans
from unspool.tables.check.coverage import Coverage
from unspool.tables.finding import Finding
from unspool.tables.outlined import OutlineSetup
from unspool.tables.own_code import LINK_TIME_FILE
from unspool.tables.usage import has_whole_library

FRAGMENT = "put `INCLUDE unspool-outline.ld` last in the linker script"
THIS_IMAGE = "declare the image with UNSPOOL_THIS_IMAGE_OUTLINED"
SECOND_IMAGE = (
    "list another image for it, as {.code = UNSPOOL_RANGE(start, end), .build_id = "
    "UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)}; or move it into .text"
)

# UNSPOOL_OUTLINE_ON_FAULT defines the second.
PROGRAMS_OWN = ("main", "unspool_fault_respond_")
# The calls with which a program walks its own stack.
WALKING = (
    r"unspool_(backtrace|cursor_begin|print_backtrace|print_event|record_save|trigger|dump_"
    r"|dump_fatal_|assert_failed_)"
)
# C++ exceptions, and whatever else reads .eh_frame at run time.
OTHER_UNWINDERS = r"_Unwind_(RaiseException|Backtrace|ForcedUnwind|Find_FDE)|unw_step"
# The C runtime's own sections, which a program that is under way does not return into.
RUNTIME_SECTIONS = (".init", ".fini")


def _check_build_id(image: Image, setup: OutlineSetup) -> Iterator[Finding]:
    problem = "an outline will not say which build it is from, and any other gives a wrong trace"
    if not image.build_id:
        yield Finding("error", "no-build-id", problem, f"link with -Wl,--build-id, and {FRAGMENT}")
    elif setup.code and not setup.has_build_id:
        yield Finding("error", "no-build-id", problem, THIS_IMAGE)


def _has_unit(sources: SourceMap, address: int) -> bool:
    unit = sources.unit_at(address)
    return bool(unit) and not (value_of(unit, "dwo_name") or value_of(unit, "GNU_dwo_name"))


def _check_debug_information(image: Image) -> Iterator[Finding]:
    """The library may have some of its own, so this asks about functions that are the program's."""
    sources = SourceMap(image, needs_lines=False)
    cure = "compile with -g and without -gsplit-dwarf, and keep the ELF file unstripped"
    if not image.section(".symtab"):
        problem = "the file is stripped, so the host has neither names nor all of the CFI"
        yield Finding("error", "no-debug-info", problem, cure)
        return
    own = (s for s in image.symbols if s.kind == STT_FUNC and source_name(s) in PROGRAMS_OWN)
    with image.reading("debug information"):
        has_any = image.section(".debug_info") or image.section(".zdebug_info")
        is_missing = not (has_any and all(_has_unit(sources, symbol.address) for symbol in own))
    if is_missing:
        problem = "the file lacks the program's debug information, so a trace will lack lines"
        yield Finding("warning", "no-debug-info", problem, cure)


def _check_configuration(setup: OutlineSetup) -> Iterator[Finding]:
    if setup.variables:
        yield Finding(
            "warning",
            "config-not-const",
            "the host reads the configuration from this file, and cannot rely on what may change",
            "declare these const, with static initialisers; give stacks that are made at run time "
            "through port.find_stack",
            tuple(setup.variables),
        )
    if setup.code is not None and not any(setup.code):
        problem = "the configuration lists no code, so an outline will keep no return address"
        yield Finding("error", "config-incomplete", problem, f"{THIS_IMAGE}, and set image_count")
    if setup.has_stacks is False:
        problem = "the configuration has no stack, so an outline will have only the registers"
        cure = "list the stacks and set stack_count, or supply port.find_stack"
        yield Finding("error", "config-incomplete", problem, cure)


def _check_code(image: Image, setup: OutlineSetup, coverage: Coverage) -> Iterator[Finding]:
    """Generated tables list the code for a walk on the device, but an outline does not ask them."""
    if setup.code and any(setup.code):
        runtime = filter(None, map(image.section, RUNTIME_SECTIONS))
        outside = Spans(range(code.start, code.end) for code in image.code) - Spans(setup.code)
        outside -= Spans(range(s["sh_addr"], s["sh_addr"] + s["sh_size"]) for s in runtime)
        yield from coverage.outside(outside, SECOND_IMAGE)


def is_optimised_at_link(image: Image) -> bool:
    """GCC may give its own file no name, but so does GNU ld. Then the producer's name tells."""
    files = (symbol.name for symbol in image.symbols if symbol.kind == STT_FILE)
    strings = image.section(".debug_str")
    with image.reading("debug information"):
        is_gccs = bool(strings and b"GNU GIMPLE" in strings.data())
    return is_gccs or any(map(LINK_TIME_FILE.fullmatch, files))


def _may_walk(image: Image, setup: OutlineSetup) -> bool:
    """A link-time optimiser may inline a walk, and leave no name to find."""
    is_in_doubt = setup.has_tables and is_optimised_at_link(image)
    return is_in_doubt or bool(addresses_of(image, WALKING))


def _check_unwinder(image: Image, setup: OutlineSetup) -> Iterator[Finding]:
    if has_whole_library(image):
        problem, cure = "the whole library is linked", "link with -Wl,--gc-sections"
        yield Finding("warning", "unused-unwinder", problem, cure)
    elif not _may_walk(image, setup):
        if setup.has_fallbacks:
            problem = "`fallbacks` link code that nothing runs: the host makes its own guesses"
            yield Finding("warning", "unused-unwinder", problem, "name no fallbacks")
        if setup.has_tables:
            problem = "an image's `format` links tables and their reader, which nothing uses"
            yield Finding("warning", "unused-unwinder", problem, f"{THIS_IMAGE}, and {FRAGMENT}")


def _check_eh_frame(image: Image, setup: OutlineSetup) -> Iterator[Finding]:
    sections = filter(None, map(image.section, (".eh_frame", ".eh_frame_hdr")))
    size = sum(section["sh_size"] for section in sections if image.is_loaded(section))
    is_read = addresses_of(image, OTHER_UNWINDERS) or (
        _may_walk(image, setup) and addresses_of(image, "unspool_eh_frame")
    )
    if size and not (is_read or setup.has_tables):
        problem = f".eh_frame is loaded, and takes {size:,} bytes that nothing on the device reads"
        cure = f"{FRAGMENT}, and remove any other fragment or mention of .eh_frame"
        yield Finding("warning", "unused-eh-frame", problem, cure)


def check_outline(image: Image, setup: OutlineSetup, coverage: Coverage) -> Iterator[Finding]:
    yield from _check_build_id(image, setup)
    yield from _check_debug_information(image)
    yield from _check_configuration(setup)
    yield from _check_code(image, setup, coverage)
    if image.section(".symtab"):
        yield from _check_unwinder(image, setup)
        yield from _check_eh_frame(image, setup)
