"""A linked image, as the commands see it."""

import struct
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import ARMAttributesSection, NoteSection, Section, SymbolTableSection

from unspool.elf.contents import MAX_FILE_SIZE, decompressed, unstripped
from unspool.errors import UserError
from unspool.machines import MACHINES

MAX_CODE_SIZE = 1 << 30
LONGEST_ALIGNMENT = 64  # of a function

STT_NOTYPE, STT_OBJECT, STT_FUNC, STT_SECTION, STT_FILE, STT_GNU_IFUNC = 0, 1, 2, 3, 4, 10
STB_LOCAL, STB_GLOBAL, STB_WEAK = 0, 1, 2
MAX_TEXT = 500  # bytes of a string


@dataclass(frozen=True)
class CodeRange:
    start: int
    data: bytes

    @property
    def end(self) -> int:
        return self.start + len(self.data)


class Symbol(NamedTuple):
    name: str
    address: int
    size: int
    kind: int
    binding: int
    section: int


def _advancing(subsections: Iterator[Any]) -> Iterator[Any]:
    """pyelftools yields a subsection whose length is zero for ever."""
    offset = -1
    for subsection in subsections:
        if subsection.offset <= offset:
            raise ValueError("a subsection has no length")
        offset = subsection.offset
        yield subsection


def _code_among_variables(
    symbols: list[Symbol], whole: range, labels_are_code: bool
) -> list[range]:
    """Each function, and what follows a mapping symbol for code, up to the next sign of data."""

    def is_code(symbol: Symbol) -> bool:
        if symbol.name.startswith("$"):
            return symbol.name.startswith(("$t", "$x"))
        return symbol.kind == STT_FUNC or (labels_are_code and symbol.kind == STT_NOTYPE)

    data = [s.address for s in symbols if s.kind == STT_OBJECT or s.name.startswith("$d")]
    data = sorted([*data, whole.stop])
    named = sorted(
        [*(s.address for s in symbols if s.name[0] != "$" and not is_code(s)), whole.stop]
    )
    runs: list[range] = []
    for symbol in sorted(filter(is_code, symbols), key=lambda s: (s.address, -s.size)):
        start, end = symbol.address, min(symbol.address + symbol.size, whole.stop)
        last = runs[-1] if runs else range(0)
        if not symbol.size:
            end = last.stop if start in last else data[bisect_left(data, start)]
        is_next = start - last.stop < LONGEST_ALIGNMENT
        if runs and is_next and named[bisect_left(named, last.stop)] >= start:
            runs[-1] = range(last.start, max(end, last.stop))
        elif start < end:
            runs.append(range(start, end))
    return runs


class Image:
    def __init__(self, path: Path, debug: "Image | None" = None) -> None:
        """`debug` is a file of the same build, with the symbols and the debug information."""
        self.path = path
        with path.open("rb") as file:
            if file.read(4) != b"\x7fELF":
                raise self.error("not an ELF file")
        if path.stat().st_size > MAX_FILE_SIZE:
            raise self.error("larger than the limit of 4 GiB")
        self._load(path.read_bytes())
        self._check_profile()
        if debug:
            with self.reading("section header"):
                self._load(unstripped(self._data, debug._data))
        if any(section["sh_flags"] & SH_FLAGS.SHF_COMPRESSED for section in self.sections):
            with self.reading("compressed debug information"):
                self._load(decompressed(self._data))

    def _load(self, data: bytes) -> None:
        self._data = data
        with self.reading("ELF header"):
            self.elf = ELFFile(BytesIO(data))
            self._check_header()
            self.machine = MACHINES[self.elf["e_machine"], self.elf.elfclass]
            self.sections: list[Section] = list(self.elf.iter_sections())
        for section in self.sections:
            if section["sh_type"] != "SHT_NOBITS":
                self._require_bytes(section["sh_offset"] + section["sh_size"])

    def error(self, text: str) -> UserError:
        return UserError(f"{self.path}: {text}")

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        """pyelftools meets a damaged file with exceptions of every type."""
        try:
            yield
        except UserError:
            raise
        except Exception as error:
            detail = ascii(" ".join(str(error).split())[:100] or type(error).__name__)
            raise self.error(f"the {part} is damaged or cut short ({detail})") from error

    def _require_bytes(self, end: int) -> None:
        if end > len(self._data):
            raise self.error(f"cut short: it has {len(self._data):,} bytes and needs {end:,}")

    def _check_header(self) -> None:
        elf = self.elf
        if not elf.little_endian:
            raise self.error("big-endian images are not supported")
        if (elf["e_machine"], elf.elfclass) not in MACHINES:
            supported = ", ".join(machine.name for machine in MACHINES.values())
            raise self.error(
                f"{elf.elfclass}-bit {elf['e_machine']} is not a supported machine ({supported})"
            )
        if elf["e_type"] not in ("ET_EXEC", "ET_DYN"):
            raise self.error("not a linked image; give the linker's output")
        self._require_bytes(elf["e_shoff"] + elf["e_shnum"] * elf["e_shentsize"])

    def _check_profile(self) -> None:
        with self.reading("attributes section"):
            profiles = {
                attribute.value
                for section in self.sections
                if isinstance(section, ARMAttributesSection)
                for vendor in _advancing(section.iter_subsections())
                if vendor["vendor_name"] == "aeabi"
                for scope in _advancing(vendor.iter_subsubsections())
                for attribute in scope.iter_attributes("TAG_CPU_ARCH_PROFILE")
            }
        if profiles & {ord("A"), ord("R")}:
            raise self.error("of 32-bit Arm, only Cortex-M is supported")

    def section(self, name: str) -> Section | None:
        """The section, if it has any bytes in the file."""
        present = (s for s in self.sections if s["sh_size"] and s["sh_type"] != "SHT_NOBITS")
        return next((s for s in present if s.name == name), None)

    def is_loaded(self, section: Section) -> bool:
        with self.reading("program header"):
            return bool(section["sh_flags"] & SH_FLAGS.SHF_ALLOC) and any(
                segment.section_in_segment(section) for segment in self.elf.iter_segments("PT_LOAD")
            )

    def read(self, start: int, end: int) -> bytes:
        """The bytes between two addresses of one loaded section, or none."""
        for section in self.sections:
            offset = start - section["sh_addr"]
            if (
                section["sh_flags"] & SH_FLAGS.SHF_ALLOC
                and section["sh_type"] != "SHT_NOBITS"
                and 0 <= offset <= offset + end - start <= section["sh_size"]
            ):
                first = section["sh_offset"] + offset
                return self._data[first : first + end - start]
        return b""

    def constant_text(self, address: int, is_literal: bool) -> str | None:
        """None if the program may have changed it. One constant that needs relocating makes all of
        .rodata writable, and a literal may be placed among variables."""
        for section in self.sections:
            end = section["sh_addr"] + section["sh_size"]
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_addr"] <= address < end:
                is_writable = section["sh_flags"] & SH_FLAGS.SHF_WRITE
                is_constant = is_literal or not is_writable or "rodata" in section.name
                if is_constant and (data := self.read(address, min(end, address + MAX_TEXT + 1))):
                    text, terminator, _ = data.partition(b"\0")
                    shown = text[:MAX_TEXT].decode(errors="backslashreplace")
                    return shown if terminator else shown + "..."
        return None

    @cached_property
    def code(self) -> list[CodeRange]:
        """The executable sections, in order. Of one that has variables too, only the code."""
        spans = [
            (span, section)
            for number, section in enumerate(self.sections)
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_type"] != "SHT_NOBITS"
            for span in self._code_in(number, section)
            if span
        ]
        if not spans:
            raise self.error("no section holds code; it may have only debug information")
        if sum(span.stop - span.start for span, _ in spans) > MAX_CODE_SIZE:
            raise self.error("more code than the limit of 1 GiB")
        ranges: list[CodeRange] = []
        for span, section in sorted(spans, key=lambda pair: pair[0].start):
            if ranges and ranges[-1].end > span.start:
                raise self.error(
                    f"{section.name!a} overlaps other code; overlays are not supported"
                )
            shift = section["sh_offset"] - section["sh_addr"]
            ranges.append(CodeRange(span.start, self._data[span.start + shift : span.stop + shift]))
        return ranges

    def _code_in(self, number: int, section: Section) -> list[range]:
        """Vendors' scripts put functions that run from RAM in .data. A table's fingerprint of the
        code must leave out the variables around them, which change."""
        whole = range(section["sh_addr"], section["sh_addr"] + section["sh_size"])
        is_executable = bool(section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR)
        if not self._may_hold_variables(section) or not self.section(".symtab"):
            return [whole] * is_executable
        symbols = [s for s in self.symbols if s.section == number and s.address in whole]
        is_data = ".data" in section.name or any(s.kind == STT_OBJECT for s in symbols)
        if is_executable and not is_data:
            return [whole]
        return _code_among_variables(symbols, whole, labels_are_code=".text" in section.name)

    def _may_hold_variables(self, section: Section) -> bool:
        """GNU ld for Arm marks a section as read-only once it has put a veneer there. What then
        tells of variables is that start-up code copies it."""
        if section["sh_flags"] & SH_FLAGS.SHF_WRITE or ".data" in section.name:
            return True
        if ".text" in section.name or not section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR:
            return False
        with self.reading("program header"):
            return any(
                segment["p_paddr"] != segment["p_vaddr"] and segment.section_in_segment(section)
                for segment in self.elf.iter_segments("PT_LOAD")
            )

    @cached_property
    def has_code(self) -> bool:
        """A file of debug information says only where the code was."""
        return has_code(self.sections)

    @cached_property
    def extents(self) -> list[range]:
        """Of the code, in order."""
        spans = [
            range(s["sh_addr"], s["sh_addr"] + s["sh_size"])
            for s in self.sections
            if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR and s["sh_size"] and not self.has_code
        ]
        return sorted(spans, key=attrgetter("start")) or [range(r.start, r.end) for r in self.code]

    def holds_code(self, start: int, end: int) -> bool:
        return any(r.start <= start < end <= r.stop for r in self.extents)

    def read_code(self, start: int, end: int) -> bytes:
        inside = (
            r for r in (self.code if self.has_code else ()) if r.start <= start < end <= r.end
        )
        return next((r.data[start - r.start : end - r.start] for r in inside), b"")

    @cached_property
    def symbol_table(self) -> list[Symbol]:
        """Every entry of .symtab, or in a stripped file of .dynsym."""
        table = self.section(".symtab") or self.section(".dynsym")
        if not isinstance(table, SymbolTableSection):
            return []
        # pyelftools takes longer over a symbol table than the linker takes over the whole image.
        with self.reading("symbol table"):
            strings = table.stringtable.data()
            return [
                Symbol(
                    strings[name : strings.index(0, name)].decode(errors="replace"),
                    address & ~self.machine.code_bit if info & 15 == STT_FUNC else address,
                    size,
                    info & 15,
                    info >> 4,
                    section,
                )
                for name, info, _, section, address, size in self._symbol_fields(table.data())
            ]

    @cached_property
    def symbols(self) -> list[Symbol]:
        """Those that are defined and have a name."""
        # A debug section's symbols are offsets, which pass for addresses if flash starts at 0.
        unloaded = {
            n for n, s in enumerate(self.sections) if not s["sh_flags"] & SH_FLAGS.SHF_ALLOC
        }
        return [s for s in self.symbol_table if s.name and s.section not in unloaded]

    def _symbol_fields(self, data: bytes) -> Iterator[tuple[int, ...]]:
        """In the order of Elf64_Sym."""
        if self.elf.elfclass == 64:
            return struct.iter_unpack("<IBBHQQ", data)
        return map(itemgetter(0, 3, 4, 5, 1, 2), struct.iter_unpack("<IIIBBH", data))

    def address_of(self, name: str) -> int | None:
        return next((s.address for s in self.symbols if s.name == name), None)

    def bounds(self, stem: str) -> tuple[int | None, int | None]:
        """A linker fragment's pair of symbols."""
        return self.address_of(f"{stem}_start"), self.address_of(f"{stem}_end")

    @cached_property
    def build_id(self) -> str | None:
        with self.reading("note section"):
            return build_id_of(self.elf)


def has_code(sections: Iterable[Section]) -> bool:
    loaded = (s for s in sections if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s["sh_size"])
    return any(s["sh_type"] == "SHT_PROGBITS" for s in loaded)


def build_id_of(elf: ELFFile) -> str | None:
    sections = (s for s in elf.iter_sections() if isinstance(s, NoteSection))
    notes = (note for section in sections for note in section.iter_notes())
    # A note's type means something only with its owner. Xen has one with this number too.
    own = (note for note in notes if (note["n_name"], note["n_type"]) == ("GNU", "NT_GNU_BUILD_ID"))
    return next((note["n_desc"] for note in own), None)
