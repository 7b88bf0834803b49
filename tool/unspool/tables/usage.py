"""Which kinds of table an image's configuration uses."""

from collections.abc import Sequence

from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.references import Reference
from unspool.tables.format import KINDS, TableKind

# No real configuration uses all of these. If they are all there, the linker dropped nothing.
_WHOLE_LIBRARY = (
    *("unspool_eh_frame", "unspool_compact_tables", "unspool_name_table"),
    *("unspool_retained_ram", "unspool_flash", "unspool_agents_print", "unspool_guess_scan"),
)


def has_whole_library(image: Image) -> bool:
    return all(image.address_of(name) is not None for name in _WHOLE_LIBRARY)


def _is_in_an_object(image: Image, words: Sequence[int]) -> bool:
    size = image.machine.word_size
    wanted = b"".join(word.to_bytes(size, "little") for word in words)
    objects = (s for s in image.symbols if s.kind == STT_OBJECT and s.size >= len(wanted))
    contents = (image.read(s.address, s.address + s.size) for s in objects)
    return any(
        data.startswith(wanted, offset)
        for data in contents
        if wanted in data
        for offset in range(0, len(data), size)
    )


def _is_declared(image: Image, reader: str, stem: str) -> bool:
    """In an unspool_image, a table's reader is followed by the table's range."""
    function, (start, end) = image.address_of(reader), image.bounds(stem)
    if function is None or start is None or end is None:
        return False
    return _is_in_an_object(image, [function | image.machine.code_bit, start, end])


def seems_used(image: Image, reader: str, stem: str) -> bool:
    """For an image that has no relocations. `stem` begins the names of the table's bounds."""
    function = image.address_of(reader)
    if function is None:
        return False
    if None not in image.bounds(stem) and _is_in_an_object(
        image, [function | image.machine.code_bit]
    ):
        return _is_declared(image, reader, stem)  # or else it reads another image's tables
    return not has_whole_library(image)


def kinds_referred_to(image: Image, references: Sequence[Reference]) -> list[TableKind]:
    """All kinds, if there are no relocations to tell."""
    names = {reference.symbol.name for reference in references}
    return [
        kind
        for kind in KINDS
        if not references
        or f"{kind.symbol}_start" in names
        or _is_declared(image, kind.reader, kind.symbol)
    ]
