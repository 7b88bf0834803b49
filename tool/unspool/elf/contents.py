"""An ELF file's bytes as pyelftools can read them: in one file, with no section in zstd.

Each function appends to the file, and gives it new section headers that point there."""

from io import BytesIO
from typing import Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

MAX_FILE_SIZE = 4 << 30
_ZSTD = (2, "ELFCOMPRESS_ZSTD")  # by whether this pyelftools knows its name


def _with_headers(elf: ELFFile, pieces: list[bytes], headers: list[Any], names: int) -> bytes:
    header = elf.header.copy()
    header.e_shoff, header.e_shnum, header.e_shstrndx = sum(map(len, pieces)), len(headers), names
    start = elf.structs.Elf_Ehdr.build(header)
    table = map(elf.structs.Elf_Shdr.build, headers)
    return b"".join([start, memoryview(pieces[0])[len(start) :], *pieces[1:], *table])


def unstripped(code: bytes, debug: bytes) -> bytes:
    """A file of debug information has every section's header, but none of the loaded bytes."""
    stripped, separate = ELFFile(BytesIO(code)), ELFFile(BytesIO(debug))
    present = {(s.name, s["sh_addr"]): s.header for s in stripped.iter_sections()}
    headers = []
    for section in separate.iter_sections():
        header, own = section.header.copy(), present.get((section.name, section["sh_addr"]))
        header.sh_offset += len(code)
        if own and header.sh_flags & SH_FLAGS.SHF_ALLOC:
            header.update(
                {key: own[key] for key in ("sh_type", "sh_offset", "sh_size", "sh_flags")}
            )
        headers.append(header)
    return _with_headers(stripped, [code, debug], headers, separate["e_shstrndx"])


def decompressed(data: bytes) -> bytes:
    elf, pieces = ELFFile(BytesIO(data)), [data]
    headers = [section.header.copy() for section in elf.iter_sections()]
    for header in headers:
        if not header.sh_flags & SH_FLAGS.SHF_COMPRESSED:
            continue
        packed = memoryview(data)[header.sh_offset : header.sh_offset + header.sh_size]
        prefix = elf.structs.Elf_Chdr.sizeof()
        compression = elf.structs.Elf_Chdr.parse(bytes(packed[:prefix]))
        if compression.ch_type in _ZSTD:
            import zstandard

            header.sh_offset = sum(map(len, pieces))
            if header.sh_offset + compression.ch_size > MAX_FILE_SIZE:
                raise ValueError("unpacked, it is larger than the limit of 4 GiB")
            reader = zstandard.ZstdDecompressor().stream_reader(
                packed[prefix:], read_across_frames=True
            )
            pieces.append(reader.read(compression.ch_size))
            header.sh_size = len(pieces[-1])
            header.sh_flags &= ~SH_FLAGS.SHF_COMPRESSED
    return _with_headers(elf, pieces, headers, elf["e_shstrndx"]) if pieces[1:] else data
