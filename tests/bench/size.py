"""What the library costs in flash and stack, and the size of generated tables."""

from itertools import pairwise

from support import ARCHS, BUILD, TARGETS, build, footprint, section_range, system_library
from support.c_library import link_c_library
from support.on_board import BOARDS, walk_on_board
from unspool.elf.image import Image
from unspool.tables.format import NAMES, UNWIND
from unspool.tables.generate import Generator

from bench.table import markdown

LIBRARIES = {"libc": "libc.so.6", "libstdcxx": "libstdc++.so.6"}
WALKS = [("Walk, .eh_frame", "cfi"), ("Walk, compact tables", "table")]
EXTRAS = [(f"+ {name.replace('_', '-')}", name) for name in footprint.FEATURES]
FLASH_LINES = [(label, f"{key}_bytes") for label, key in WALKS + EXTRAS]
STACK_LINES = [(f"{label}: bound", f"{key}_memory") for label, key in WALKS]
SIZE_LINES = FLASH_LINES + STACK_LINES


def measure_newlib(folder):
    """All of its libc, with derived rows."""
    path = link_c_library("cortex-m4", folder)
    dwarf = len(section_range(path, ".debug_frame"))
    return {
        "cortex_m4_debug_frame_bytes": dwarf,
        "cortex_m4_table_fraction": len(Generator(Image(path)).table(UNWIND)) / dwarf,
    }


def measure_library(target, folder):
    """Needs the target's fault entry built."""

    library, figures = footprint.Library(target, folder), {}
    for source, features in footprint.SOURCES.items():
        figures[f"{source}_bytes"] = library.bytes(*features)
        figures[f"{source}_memory"] = library.memory(*features)
    totals = [library.bytes(*footprint.FEATURES[:n]) for n in range(len(footprint.FEATURES) + 1)]
    for feature, (without, added) in zip(footprint.FEATURES, pairwise(totals), strict=True):
        figures[f"{feature}_bytes"] = added - without
    figures["libgcc_bytes"] = footprint.libgcc_bytes(target, folder)
    if target in BOARDS:
        source = "table" if target == "cortex-m4" else "cfi"
        walk = walk_on_board(target, library.archive, source == "table", 40, folder)
        assert walk.stack <= figures[f"{source}_memory"], "the bound on the stack does not hold"
        figures[f"{source}_painted"] = walk.stack
        figures["libgcc_painted"] = footprint.libgcc_memory(target, folder)
    return {key_of(target, name): value for name, value in figures.items()}


def key_of(target, name):
    return f"{target.replace('-', '_')}_{name}"


def measure():
    figures = measure_generated_tables()
    for target in TARGETS:
        build(target, "unspool_fault")
        figures |= measure_library(target, BUILD / "size" / target)
    return figures


def measure_generated_tables():
    figures = measure_newlib(BUILD)
    for arch in ARCHS:
        for key, library in LIBRARIES.items():
            path = system_library(arch, library)
            generator = Generator(Image(path))
            dwarf = sum(len(section_range(path, s)) for s in (".eh_frame", ".eh_frame_hdr"))
            plain = sum(len(function.name) + 4 for function in generator.named)
            figures |= {
                f"{arch}_{key}_eh_frame_bytes": dwarf,
                f"{arch}_{key}_table_fraction": len(generator.table(UNWIND)) / dwarf,
                f"{arch}_{key}_names_fraction": len(generator.table(NAMES)) / plain,
            }
    return figures


def describe(figures):
    def table(heading, lines):
        rows = [[label, *(figures.get(key_of(t, k), "") for t in TARGETS)] for label, k in lines]
        return markdown([heading, *TARGETS], rows)

    flash = [*FLASH_LINES, ("libgcc", "libgcc_bytes")]
    painted = [*WALKS, ("libgcc", "libgcc")]
    memory = [*STACK_LINES, *((f"{label}: painted", f"{key}_painted") for label, key in painted)]
    parts = table("Flash", flash), table("Stack", memory), describe_generated_tables(figures)
    return "\n\n".join(parts)


def describe_generated_tables(figures):
    rows = [
        [
            f"{library}, {arch}",
            figures[f"{arch}_{key}_eh_frame_bytes"],
            *(f"{figures[f'{arch}_{key}_{kind}_fraction']:.1%}" for kind in ("table", "names")),
        ]
        for arch in ARCHS
        for key, library in LIBRARIES.items()
    ]
    newlib = figures["cortex_m4_debug_frame_bytes"], f"{figures['cortex_m4_table_fraction']:.1%}"
    rows.append(["newlib, cortex-m4", *newlib, ""])
    return markdown(["library", "CFI", "compact tables", "names"], rows)
