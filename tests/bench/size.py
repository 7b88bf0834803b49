"""The size of generated tables, on the machine's own libraries."""

from support import ARCHS, section_range, system_library
from unspool.generate import Generator
from unspool.image import Image
from unspool.tables import NAMES, UNWIND

from bench.table import markdown

LIBRARIES = {"libc": "libc.so.6", "libstdcxx": "libstdc++.so.6"}


def measure():
    figures = {}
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
    return markdown(["library", ".eh_frame and header", "compact tables", "names"], rows)
