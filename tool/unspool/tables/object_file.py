"""The tables as an object file, for a linker that is run with no compiler."""

from collections.abc import Mapping
from typing import Any

from elftools.construct.lib.container import Container
from elftools.elf.constants import SH_FLAGS

from unspool.elf.image import Image
from unspool.tables.format import TableKind

_PROPERTIES = ".note.gnu.property"


def object_file(like: Image, tables: Mapping[TableKind, bytes]) -> bytes:
    """A linker refuses an object for another ABI, and drops a property such as BTI that any object
    lacks. So both come from an image that it has linked."""
    structs, word_size = like.elf.structs, like.machine.word_size
    sections = [
        (kind.section, "SHT_PROGBITS", SH_FLAGS.SHF_ALLOC, 4, t) for kind, t in tables.items()
    ]
    if properties := like.section(_PROPERTIES):
        sections += [(_PROPERTIES, "SHT_NOTE", SH_FLAGS.SHF_ALLOC, word_size, properties.data())]
    sections += [(".note.GNU-stack", "SHT_PROGBITS", 0, 1, b"")]
    names = b"".join(f"\0{section[0]}".encode() for section in sections) + b"\0.shstrtab\0"
    sections += [(".shstrtab", "SHT_STRTAB", 0, 1, names)]

    body, headers = bytes(structs.Elf_Ehdr.sizeof()), [bytes(structs.Elf_Shdr.sizeof())]
    for name, kind, flags, alignment, data in sections:
        body += bytes(-len(body) % word_size)
        fields: dict[str, Any] = dict.fromkeys(("sh_addr", "sh_link", "sh_info", "sh_entsize"), 0)
        fields |= {"sh_name": names.index(f"\0{name}\0".encode()) + 1, "sh_type": kind}
        fields |= {"sh_flags": flags, "sh_addralign": alignment}
        fields |= {"sh_offset": len(body), "sh_size": len(data)}
        headers.append(structs.Elf_Shdr.build(Container(**fields)))
        body += data
    body += bytes(-len(body) % word_size)
    header = like.elf.header.copy()
    header.update(dict.fromkeys(("e_entry", "e_phoff", "e_phnum", "e_phentsize"), 0))
    header.update({"e_type": "ET_REL", "e_shoff": len(body), "e_shnum": len(headers)})
    header.e_shstrndx = len(headers) - 1
    start: bytes = structs.Elf_Ehdr.build(header)
    return start + body[len(start) :] + b"".join(headers)
