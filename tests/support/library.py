"""The library as a user builds it: the single files, compiled with the flags that they ask for."""

import re
import shutil
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from elftools.elf.elffile import ELFFile

from support import CORTEX_M, ROOT, arch_folder, cpu_flags, run, tool

RESERVE_STACK, OUTLINE_STACK = "unspool_reserve_stack", "unspool_outline_stack"
DESCRIPTORS = {RESERVE_STACK: "unspool_dump_reserves_", OUTLINE_STACK: "unspool_outline_reserves_"}
RTOS_OUTLINE_STACK = "unspool_rtos_outline_stack"
DESCRIPTORS[RTOS_OUTLINE_STACK] = "unspool_rtos_outline_reserves_"
ARCHIVE_OUTLINE_STACK = "unspool_archive_outline_stack"
DESCRIPTORS[ARCHIVE_OUTLINE_STACK] = "unspool_archive_outline_reserves_"
# The C functions that start at the top of the reserve stack: for a fault, and for a trigger.
FAULT_HANDLER, TRIGGER_HANDLERS = (
    "unspool_fault_handle",
    ("dump_first_event", "return_to_first_event"),
)
# What the assembly has put there by then, which no CFI describes. x86_64's entry moves the saved
# frame there, and unspool_fault_call keeps its way back in two words, or more to align SP.
FAULT_ENTRY_BYTES = {"x86_64": 24 * 8}
TRIGGER_ENTRY_BYTES = dict.fromkeys(CORTEX_M, 8)


@dataclass(frozen=True)
class Unit:
    """A compiled source file. For C, GCC has left its call graph beside the object."""

    source: Path
    code: Path
    flags: tuple


class Library:
    def __init__(self, target, level, folder, has_fault_entry=True, cpu=None, has_freertos=False):
        """Empties `folder` and builds there. `level` is a flag such as -Os, and `cpu` has flags
        to use in place of the target's."""
        self.target, self.level, self.folder = target, level, folder
        self.gcc = [tool(target, "gcc"), *(cpu or cpu_flags(target))]
        shutil.rmtree(folder, ignore_errors=True)
        arch, options = Path(arch_folder(target)).name, ["--fault"] * has_fault_entry
        options += ["--freertos"] * has_freertos
        run(sys.executable, ROOT / "scripts/amalgamate.py", arch, folder, *options)

        source = folder / "unspool.c"
        advice = re.search(r"Compile it with:(.*?)\n \*\n", source.read_text(), re.S)[1]
        self.flags = re.sub(r"\*|-Os", "", advice).split()
        self.flags += ["-g", *["-fasynchronous-unwind-tables"] * (target not in CORTEX_M)]
        self.unit = self.compile(source)
        self.objects = [self.unit.code]
        if has_fault_entry:
            self.entry = self.compile(folder / "unspool_fault.S")
            self.objects.append(self.entry.code)

    @property
    def includes(self):
        """The same headers as in unspool.h, under the names by which the boards include them."""
        return [f"-I{ROOT}/{part}/include" for part in ("core", arch_folder(self.target), "port")]

    def compile(self, source, *more_flags, name=None):
        """By default with the library's own flags."""
        code = self.folder / f"{name or source.stem}.o"
        flags = (self.level, *self.flags, *self.includes, *more_flags)
        run(*self.gcc, *flags, "-fcallgraph-info=su", "-c", source, "-o", code)
        return Unit(source, code, flags)

    @cached_property
    def whole(self):
        """An image that has all of the library and nothing else. It cannot run."""
        image = self.folder / "whole.elf"
        link = f"-Wl,-e,0,--defsym=unspool_fault={RESERVE_STACK}"
        run(*self.gcc, "-nostdlib", "-static", link, *self.objects, "-o", image)
        return image

    def size_of(self, stack):
        listing = run(tool(self.target, "nm"), "--print-size", self.unit.code).stdout
        return int(re.search(rf"^\w+ (\w+) B {stack}$", listing, re.M)[1], 16)

    def room_for_frames(self, stack):
        """The part of that which the first event's own state leaves. It is the second word of the
        stack's descriptor."""
        with self.unit.code.open("rb") as file:
            elf = ELFFile(file)
            (found,) = (
                s
                for s in elf.iter_sections("SHT_PROGBITS")
                if s.name.endswith(f".{DESCRIPTORS[stack]}")
            )
            return int.from_bytes(found.data()[elf.elfclass // 8 :], "little")
