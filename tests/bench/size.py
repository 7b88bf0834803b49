"""What a firmware pays in flash, RAM and stack; the library's parts; and generated tables."""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

from support import ARCHS, BUILD, TARGETS, footprint, section_range, system_library
from support.c_library import link_c_library
from support.call_graph import total
from support.library import OUTLINE_STACK, RESERVE_STACK, Library
from support.on_board import Board, ChainOnBoard
from support.rtos_size import measure_port
from support.whole_firmware import Firmware, memory_without_unspool, variants_of
from unspool.elf.image import Image
from unspool.tables.format import NAMES, UNWIND
from unspool.tables.generate import Generator

from bench.table import markdown

LIBRARIES = {"libc": "libc.so.6", "libstdcxx": "libstdc++.so.6"}
LIBRARY_NAMES = {"libc": "glibc", "libstdcxx": "libstdc++"}
# What follows a key for each build of the library. The headline build has nothing.
LEVELS = {"-Os": "", "-O2": "_o2", "-O0": "_o0"}
# The targets on which the walk alone is painted, and from which tables.
PAINTED_WALKS = {"aarch64": "cfi", "x86_64": "cfi", "cortex-m4": "table"}

FIRMWARES = {"print": "Prints", "save_print": "Saves and prints", "save": "Only saves"}
FIRMWARES |= {"outline": "Outlines", "smallest_outline": "Outlines, smallest"}
DUMPS = {"print": "Report", "save_print": "Record and report", "save": "Record", "assert": "Assert"}
WALKS = {"cfi": "Walk, .eh_frame", "table": "Walk, compact tables"}
OUTLINE_STACK_LINES = {"bound": "bound", "default": "default", "hooks": "left for a hook"}


def stack_lines(suffix):
    kinds = {"painted": "stack", "bound": "stack_bound"}
    return {f"{DUMPS[d]}: {kind}": f"{d}_{kinds[kind]}{suffix}" for d in DUMPS for kind in kinds}


# The tables that have a column for each target. Each has its rows' labels and keys.
TABLES = {
    "Flash added": {label: f"{name}_flash" for name, label in FIRMWARES.items()},
    "RAM added": {label: f"{name}_ram" for name, label in FIRMWARES.items()},
    "Stack at -Os": stack_lines(LEVELS["-Os"]),
    "Stack at -O0": stack_lines(LEVELS["-O0"]),
    "Reserve stack": {
        f"{level}: {label}": f"reserve_{kind}{suffix}"
        for level, suffix in LEVELS.items()
        for kind, label in {"bound": "bound, with hooks", "default": "default"}.items()
    },
    "Outline's stack": {
        "-Os: painted": "outline_stack",
        "-Os: painted, smallest": "smallest_outline_stack",
    }
    | {
        f"{level}: {label}": f"any_outline_{kind}{suffix}"
        for level, suffix in LEVELS.items()
        for kind, label in OUTLINE_STACK_LINES.items()
    },
    "Record's bytes": {
        label: f"{name}_record" for name, label in FIRMWARES.items() if name != "print"
    },
    "With FreeRTOS": {"Flash: the port alone": "rtos_port_flash"}
    | {
        f"{memory}: {label}": f"rtos_{way}_{memory.lower()}"
        for memory in ("Flash", "RAM")
        for way, label in {"print": "prints", "save": "saves", "outline": "outlines"}.items()
    },
    "Library's flash": {label: f"{name}_bytes" for name, label in WALKS.items()}
    | {f"+ {name.replace('_', '-')}": f"{name}_bytes" for name in footprint.FEATURES}
    | {"libgcc": "libgcc_bytes"},
    "Walk's stack": {f"{label}: bound": f"{name}_memory" for name, label in WALKS.items()}
    | {f"{label}: painted": f"{name}_painted" for name, label in WALKS.items()}
    | {"libgcc: painted": "libgcc_painted"},
}


def measure_reserve(library):
    outline = footprint.OutlineStack(library)
    return {
        "reserve_bound": total(footprint.deepest_on_reserve_stack(library)),
        "reserve_default": library.size_of(RESERVE_STACK),
        "any_outline_bound": total(outline.deepest()),
        "any_outline_default": library.size_of(OUTLINE_STACK),
        "any_outline_hooks": outline.left_for_hooks,
    }


def measure_firmware(board):
    figures, (bare_flash, bare_ram) = {}, memory_without_unspool(board)
    is_headline = board.library.level == "-Os"
    for variant in variants_of(board.target) if is_headline else DUMPS:
        firmware = Firmware(board, variant)
        figures[f"{variant}_stack"] = firmware.stack
        if variant in DUMPS:
            figures[f"{variant}_stack_bound"] = firmware.stack_bound
        if variant in FIRMWARES and is_headline:
            flash, ram = firmware.memory
            figures |= {f"{variant}_flash": flash - bare_flash, f"{variant}_ram": ram - bare_ram}
            if firmware.saves:
                figures[f"{variant}_record"] = firmware.record_size
    return figures


def measure_parts(board):
    library, figures = board.library, {}
    for source, features in footprint.SOURCES.items():
        walk = footprint.Parts(library, *features)
        figures |= {f"{source}_bytes": walk.bytes, f"{source}_memory": walk.memory}
    features = footprint.FEATURES
    totals = [footprint.Parts(library, *features[: n + 1]).bytes for n in range(len(features))]
    steps = pairwise([figures["cfi_bytes"], *totals])
    for feature, (without, added) in zip(features, steps, strict=True):
        figures[f"{feature}_bytes"] = added - without
    if source := PAINTED_WALKS.get(library.target):
        painted = ChainOnBoard(board, source, 40, walk_alone=True).stack
        assert painted <= figures[f"{source}_memory"], "the bound on the stack does not hold"
        figures[f"{source}_painted"] = painted
    return figures


def measure_library(library):
    """Every figure of one build, by its key without the target."""
    figures = measure_reserve(library)
    if library.level != "-O2":
        board = Board(library)
        figures |= measure_firmware(board)
        if library.level == "-Os":
            figures |= measure_parts(board)
        if library.level == "-Os" and library.target not in ARCHS:
            figures |= measure_port(library.target, library.folder / "rtos")
    return {name + LEVELS[library.level]: value for name, value in figures.items()}


def measure_target(target):
    folder, figures = BUILD / "size" / target, {}
    for level in LEVELS:
        figures |= measure_library(Library(target, level, folder / level[1:]))
    figures["libgcc_bytes"] = footprint.libgcc_bytes(target, folder)
    if target in footprint.LINUX:
        figures["libgcc_painted"] = footprint.libgcc_memory(target, folder)
    return {key_of(target, name): value for name, value in figures.items()}


def key_of(target, name):
    return f"{target.replace('-', '_')}_{name}"


def measure():
    BUILD.mkdir(exist_ok=True)
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(measure_generated_tables)]
        jobs += [pool.submit(measure_target, target) for target in TARGETS]
        return {key: value for job in jobs for key, value in job.result().items()}


def measure_newlib(folder):
    """All of its libc, with derived rows."""
    path = link_c_library("cortex-m4", folder)
    dwarf = len(section_range(path, ".debug_frame"))
    return {
        "cortex_m4_debug_frame_bytes": dwarf,
        "cortex_m4_table_fraction": len(Generator(Image(path)).table(UNWIND)) / dwarf,
    }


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
    def table(title, lines):
        rows = [
            [label, *(figures.get(key_of(target, name), "") for target in TARGETS)]
            for label, name in lines.items()
        ]
        return markdown([title, *TARGETS], rows)

    tables = [table(title, lines) for title, lines in TABLES.items()]
    return "\n\n".join([*tables, describe_generated_tables(figures)])


def describe_generated_tables(figures):
    rows = [
        [
            f"{LIBRARY_NAMES[key]}, {arch}",
            figures[f"{arch}_{key}_eh_frame_bytes"],
            *(f"{figures[f'{arch}_{key}_{kind}_fraction']:.1%}" for kind in ("table", "names")),
        ]
        for arch in ARCHS
        for key in LIBRARIES
    ]
    newlib = figures["cortex_m4_debug_frame_bytes"], f"{figures['cortex_m4_table_fraction']:.1%}"
    rows.append(["newlib, Cortex-M4, with derived rows", *newlib, ""])
    return markdown(["Library", "Bytes of CFI", "Compact tables", "Names"], rows)
