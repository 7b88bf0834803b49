"""The size of generated tables, on the machine's own libraries."""

from support import ARCHS, BUILD, section_range, system_library
from support.c_library import link_c_library
from unspool.generate import Generator
from unspool.image import Image
from unspool.tables import NAMES, UNWIND

from bench.table import markdown

LIBRARIES = {"libc": "libc.so.6", "libstdcxx": "libstdc++.so.6"}


def measure_newlib(folder):
    """All of its libc, with derived rows."""
    path = link_c_library("cortex-m4", folder)
    dwarf = len(section_range(path, ".debug_frame"))
    return {
        "cortex_m4_debug_frame_bytes": dwarf,
        "cortex_m4_table_fraction": len(Generator(Image(path)).table(UNWIND)) / dwarf,
    }


def measure():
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
