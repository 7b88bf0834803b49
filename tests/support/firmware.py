"""Builds small images outside CMake, as a user would, with room for a user's mistakes."""

from dataclasses import dataclass

from support import ROOT, archive_of, run, tool

SOURCE = """
#include <unspool/unspool.h>
#ifndef IMAGE
#define IMAGE UNSPOOL_THIS_IMAGE
#endif
static const unspool_image image = {IMAGE};
static const unspool_config config = {.images = &image, .image_count = 1};
volatile unsigned sink;
#define STEP(name, next) __attribute__((noinline)) unsigned name(unsigned n) \\
    { volatile char buffer[40]; buffer[n % 40] = 1; return (next) + buffer[sink] + sink * n / 7; }
STEP(third, unspool_check_config(&config))
STEP(second, third(n + 1))
STEP(first, second(n + 1))
void _start(void) { for (;;) sink = first(sink); }
"""

# The same with no unspool in it.
PLAIN_SOURCE = SOURCE.replace("unspool_check_config(&config)", "1").replace("static const", "//")


@dataclass
class Firmware:
    """The defaults are all correct."""

    arch: str = "aarch64"
    clang: bool = False
    source: str = SOURCE
    cflags: tuple = ("-fasynchronous-unwind-tables",)
    ldflags: tuple = ("-Wl,--eh-frame-hdr", "-Wl,--build-id")
    base: int = 0x10000
    before_text: str = ""
    after_text: str = "INCLUDE unspool.ld"
    last: str = "INCLUDE unspool-tables.ld"

    def link_command(self, folder):
        """Compiles the source, and gives the command that links folder/image.elf."""
        cc = (
            ["clang-19", f"--target={self.arch}-none-elf"]
            if self.clang
            else [tool(self.arch, "gcc")]
        )
        includes = [f"-I{ROOT}/core/include", f"-I{ROOT}/arch/{self.arch}/include"]
        (folder / "main.c").write_text(self.source)
        flags = [
            "-O2",
            "-ffreestanding",
            "-fno-pie",
            "-ffunction-sections",
            *self.cflags,
            *includes,
        ]
        run(*cc, *flags, "-c", folder / "main.c", "-o", folder / "main.o")
        (folder / "image.ld").write_text(
            f"""ENTRY(_start)
            SECTIONS {{
                . = {self.base:#x};
                {self.before_text}
                .text : {{ *(.text .text.*) }}
                {self.after_text}
                .rodata : {{ *(.rodata .rodata.*) }}
                .data : {{ *(.data .data.*) }}
                {self.last}
                .bss : {{ *(.bss .bss.*) }}
            }}"""
        )
        return [
            *cc,
            *["-fuse-ld=lld"] * self.clang,
            *["-nostdlib", "-static", "-Wl,--gc-sections", *self.ldflags],
            *[f"-L{ROOT}/port", f"-T{folder}/image.ld", folder / "main.o"],
            *[archive_of(self.arch), "-o", folder / "image.elf"],
        ]

    def build(self, folder):
        run(*self.link_command(folder))
        return folder / "image.elf"
