"""Links a small program for any target with the real library, as the manual says to."""

import json
import re
from dataclasses import dataclass, replace

from support import CORTEX_M, RISCV, ROOT, arch_folder, archive_of, cpu_flags, run, tool, unspool

PRELUDE = """#include <unspool/unspool.h>
#define KEEP __attribute__((noipa))
extern const char fast_start[], fast_end[], data_start[], data_end[];
int main(void);
volatile int sink = 1;
"""
CONFIGURATION = """
static const unspool_image images[] = {{{images}}};
static const unspool_region regions[] = {{UNSPOOL_ROOT(main), {regions}}};
static const unspool_config config = {{
    .images = images, .image_count = {image_count},
    .regions = {region_count} ? regions : 0, .region_count = {region_count}}};
KEEP int main(void) {{ unspool_check_config(&config); {calls}; for (;;) sink++; }}
"""
SCRIPT = """ENTRY({entry})
MEMORY {{
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 512K
    RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 64K
    FAST (rx) : ORIGIN = {fast_at:#x}, LENGTH = 64K
}}
REGION_ALIAS("UNSPOOL_FLASH", FLASH);
SECTIONS {{
    .text : {{ *(.text .text.*) {in_text} }} > FLASH
    .rodata : {{ *(.rodata .rodata.* .srodata*) }} > FLASH
    .fast : {{ fast_start = .; {before_fast} *(.fast) fast_end = .; }} > FAST AT> FLASH
    {data} : {{ data_start = .; *(.data .data.* .sdata*) *(.ramfunc) *(.late) data_end = .; }}
        > RAM AT> FLASH
    .bss (NOLOAD) : {{ *(.bss .bss.* .sbss*) }} > RAM AT> RAM
    /DISCARD/ : {{ *(.ARM.exidx*) }}
    INCLUDE flash/{fragment}
}}
{assignments}"""


def eh_frame_flags(target):
    if target in CORTEX_M:
        return "-g", "-include", "unspool/gcc_eh_frame.h"
    return ("-fasynchronous-unwind-tables",)


@dataclass(frozen=True)
class SmallImage:
    """The defaults are all correct. `replace` makes a mistake, or follows a cure."""

    target: str = "cortex-m4"
    compact: bool = False
    source: str = ""
    assembly: str = ""
    calls: str = ""
    images: str = "{THIS_IMAGE}"
    image_count: str = "UNSPOOL_COUNT(images)"
    regions: str = ""
    region_count: str = "UNSPOOL_COUNT(regions)"
    cflags: tuple | None = None  # by default, the manual's for the kind of table
    ldflags: tuple = ()
    tool_flags: tuple = ()
    entry: str = "main"
    in_text: str = ""
    data: str = ".data"
    fast_at: int = 0x20010000
    before_fast: str = ""
    assignments: str = ""

    replace = replace

    def build(self, folder):
        target, image = self.target, folder / "image.elf"
        this_image = "UNSPOOL_THIS_IMAGE" + "_COMPACT" * self.compact
        tail = CONFIGURATION.format(**vars(self))
        (folder / "main.c").write_text(PRELUDE + self.source + tail)
        syntax = ".syntax unified\n.thumb\n" * (target in CORTEX_M)
        (folder / "more.S").write_text(f"{syntax}.text\n{self.assembly}\n")
        fragment = "unspool-compact.ld" if self.compact else "unspool.ld"
        (folder / "image.ld").write_text(SCRIPT.format(fragment=fragment, **vars(self)))

        cflags = ("-g",) if self.compact else eh_frame_flags(target)
        cc = [tool(target, "gcc"), *cpu_flags(target), "-Os", "-ffreestanding", "-fno-pie"]
        cc += [f"-I{ROOT}/{part}/include" for part in ("core", arch_folder(target))]
        cc += ["-ffunction-sections", "-fdata-sections", f"-DTHIS_IMAGE={this_image}"]
        cc += cflags if self.cflags is None else self.cflags
        run(*cc, "-c", "main.c", "more.S", cwd=folder)
        cc += ["-nostdlib", "-static", f"-L{ROOT}/port", "-Timage.ld", "-Wl,--build-id"]
        cc += ["-Wl,--gc-sections"]
        cc += ["-Wl,--eh-frame-hdr"] * (target not in RISCV)
        cc += [f"-Wl,-u,{name}" for name in re.findall(r"\.global (\w+)", self.assembly)]
        cc += ["main.o", "more.o", archive_of(target), *self.ldflags, "-lgcc", "-o", image]
        if self.compact or "NAMES" in self.images:
            unspool("link", *self.tool_flags, "--", *cc, cwd=folder)
        else:
            run(*cc, cwd=folder)
        return image


def checked(image, *options):
    """The report of `unspool check`, and its findings by their IDs."""
    done = unspool("check", "--json", image, *options, check=False)
    assert done.stderr == ""
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["ok"] else 1)
    return report, {finding["id"]: finding for finding in report["findings"]}
