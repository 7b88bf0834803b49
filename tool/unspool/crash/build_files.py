"""The files of one build. Its code and its debug information may be in different ones."""

import os
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile

from unspool.elf.image import Image, build_id_of, has_code
from unspool.errors import UserError


@dataclass(frozen=True)
class BuildFile:
    path: Path
    build_id: str | None
    has_code: bool
    detail: int  # 2 with debug information, 1 with only symbols


def names_under(paths: Iterable[Path]) -> Iterator[str]:
    """As text, which for a fleet's files is quicker and smaller than a Path for each."""
    for path in paths:
        if not path.is_dir():
            yield str(path)
        for folder, subfolders, names in os.walk(path):
            subfolders.sort()
            prefix = str(Path(folder, "_"))[:-1]
            yield from filter(os.path.isfile, (prefix + name for name in sorted(names)))


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    return map(Path, names_under(paths))


def glance_at(path: Path) -> BuildFile | None:
    """Reads only the headers, since a folder may hold years of builds."""
    try:
        with path.open("rb") as file:
            elf = ELFFile(file)
            sections = list(elf.iter_sections())
            names = {section.name for section in sections if section["sh_type"] != "SHT_NOBITS"}
            detail = 2 if names & {".debug_info", ".zdebug_info"} else int(".symtab" in names)
            return BuildFile(path, build_id_of(elf), has_code(sections), detail)
    except Exception:  # pyelftools meets other files with exceptions of every type
        return None


def _linked_to(image: Image) -> Image | None:
    """The file that `objcopy --add-gnu-debuglink` has named, where GDB would look for it."""
    if not (section := image.section(".gnu_debuglink")):
        return None
    link, folder = section.data(), image.path.parent
    name = os.path.basename(link.partition(b"\0")[0].decode(errors="replace"))
    for path in filter(os.path.isfile, (folder / name, folder / ".debug" / name)):
        if zlib.crc32(path.read_bytes()) == int.from_bytes(link[-4:], "little"):
            return Image(path)
    return None


def _first_whole(files: Iterable[BuildFile]) -> tuple[BuildFile, Image]:
    """A copy may have been cut short."""
    errors = []
    for file in files:
        try:
            return file, Image(file.path)
        except (UserError, OSError) as error:
            errors.append(str(error))
    raise UserError(errors[0])


def load(files: list[BuildFile]) -> Image:
    ranked = sorted(files, key=lambda file: (-file.detail, -file.has_code))
    best, image = _first_whole(ranked)
    if best.has_code:
        debug = _linked_to(image) if best.detail < 2 else None
        return Image(best.path, debug) if debug else image
    _, code = _first_whole([*(file for file in ranked if file.has_code), best])
    return Image(code.path, image) if code.has_code else image
