"""Reading the entries of .debug_info."""

from collections.abc import Iterable, Iterator
from typing import Any

from elftools.dwarf.descriptions import describe_form_class
from elftools.dwarf.ranges import BaseAddressEntry

from unspool.elf.aliases import canonical

DISCARDED = 1  # or 0: in a list of ranges, 0 would end the list
CALL_TAGS = "DW_TAG_call_site", "DW_TAG_GNU_call_site"
_QUALIFIERS = "DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_volatile_type", "DW_TAG_restrict_type"
_MAX_QUALIFIERS = 64


def value_of(die: Any, name: str, default: Any = None) -> Any:
    attribute = die.attributes.get(f"DW_AT_{name}")
    return attribute.value if attribute else default


def _end_of(die: Any) -> int:
    """The offset after its children. pyelftools would follow a damaged sibling back for ever."""
    depth = 0
    while True:
        offset = die.offset + die.size
        if die.has_children and (sibling := value_of(die, "sibling")):
            is_absolute = die.attributes["DW_AT_sibling"].form == "DW_FORM_ref_addr"
            offset = sibling + (0 if is_absolute else die.cu.cu_offset)
            if offset <= die.offset:
                raise ValueError("a sibling lies before its entry")
        else:
            depth += -1 if die.is_null() else bool(die.has_children)
        if depth <= 0:
            return int(offset)
        die = die.cu.get_DIE_from_refaddr(offset)


def children(die: Any) -> Iterator[Any]:
    offset = die.offset + die.size
    while die.has_children and not (child := die.cu.get_DIE_from_refaddr(offset)).is_null():
        yield child
        offset = _end_of(child)


def entries(unit: Any) -> Iterator[Any]:
    """All those of a compilation unit, in order."""
    offset, depth = unit.cu_die_offset, 0
    while depth > 0 or offset == unit.cu_die_offset:
        die = unit.get_DIE_from_refaddr(offset)
        depth += -1 if die.is_null() else bool(die.has_children)
        offset += die.size
        yield die


def ranges(die: Any) -> Iterator[range]:
    low, high = value_of(die, "low_pc"), die.attributes.get("DW_AT_high_pc")
    if high:
        is_length = describe_form_class(high.form) == "constant"
        yield range(low, low + high.value if is_length else high.value)
    elif value_of(die, "ranges") is not None:
        base = value_of(die.cu.get_top_DIE(), "low_pc", 0)
        lists = die.dwarfinfo.range_lists()
        for entry in lists.get_range_list_at_offset(value_of(die, "ranges"), die.cu):
            if isinstance(entry, BaseAddressEntry):
                base = entry.base_address
            else:
                start = 0 if entry.is_absolute else base
                yield range(start + entry.begin_offset, start + entry.end_offset)


def scopes(dies: Iterable[Any]) -> Iterator[tuple[range, Any]]:
    """The code that each has and that was not discarded."""
    for die in dies:
        spans = list(ranges(die))
        if not spans and die.tag in ("DW_TAG_namespace", "DW_TAG_lexical_block"):
            yield from scopes(children(die))
        # A piece of a function is only asked about if the function is live.
        is_piece = die.tag in ("DW_TAG_inlined_subroutine", "DW_TAG_lexical_block")
        yield from ((span, die) for span in spans if is_piece or span.start > DISCARDED)


def origins(die: Any) -> list[Any]:
    """The entry, and then those from which it takes the attributes that it lacks."""
    chain = [die]
    for link in ("abstract_origin", "abstract_origin", "specification"):
        if value_of(chain[-1], link):
            chain.append(chain[-1].get_DIE_from_attribute(f"DW_AT_{link}"))
    return chain


def name_of(die: Any) -> str:
    """The mangled one, if it has that."""
    chain = origins(die)
    mangled = (value_of(d, key) for key in ("linkage_name", "MIPS_linkage_name") for d in chain)
    names = [name for name in mangled if name and name.startswith((b"_Z", b"_R"))]
    names += filter(None, (value_of(d, "name") for d in chain))
    return str(names[0].decode(errors="replace")) if names else ""


def has_symbol(die: Any, symbol: str) -> bool:
    """GCC leaves out a static function's mangled name."""
    name, stem = name_of(die), symbol.partition(".")[0]
    return canonical(name) == canonical(stem) or (
        stem.startswith("_Z") and f"{len(name)}{name}" in stem
    )


def callee(call: Any) -> Any:
    """Of a call site or an inlined call. None for a call through a pointer."""
    links = (f"DW_AT_{name}" for name in ("call_origin", "abstract_origin"))
    return next((call.get_DIE_from_attribute(a) for a in links if a in call.attributes), None)


def has_code(die: Any) -> bool:
    """Whether the compiler gave it any. The linker may have discarded that."""
    return "DW_AT_low_pc" in die.attributes or "DW_AT_ranges" in die.attributes


def functions(die: Any) -> Iterator[Any]:
    """All those of a unit. GCC describes a lambda within its class, and that within a function."""
    return (each for each in entries(die.cu) if each.tag == "DW_TAG_subprogram")


def within(function: Any) -> Iterator[Any]:
    """The entries of its body, each before its children."""
    for die in children(function):
        if die.tag != "DW_TAG_subprogram":
            yield die
            yield from within(die)


def call_sites(function: Any) -> list[Any]:
    return [die for die in within(function) if die.tag in CALL_TAGS]


def return_address(site: Any) -> Any:
    """Of a call site. GNU's extension, from before DWARF 5, has it in another attribute."""
    return value_of(site, "call_return_pc", value_of(site, "low_pc"))


def is_tail_call(site: Any) -> bool:
    return bool(value_of(site, "call_tail_call") or value_of(site, "GNU_tail_call"))


def plain_type(die: Any) -> tuple[str, int] | None:
    """The kind and the size of its type. None stands for void."""
    for _ in range(_MAX_QUALIFIERS):
        if "DW_AT_type" not in die.attributes:
            break
        die = die.get_DIE_from_attribute("DW_AT_type")
        if die.tag not in _QUALIFIERS:
            return die.tag, value_of(die, "byte_size", 0)
    return None
