"""An item's tags and fields, for the device."""

from lib.generate.spec import OUTLINE, PARTS, TIMELINE, Part
from lib.generate.text import c_header


def _tag(part: Part) -> str:
    return f"UNSPOOL_ITEM_{part.name.upper()}"


def _described_tag(part: Part) -> str:
    notes = [f"bytes: {part.bytes}"] * bool(part.bytes)
    notes += [f"text[{i}]: {name}" for i, name in enumerate(part.texts)]
    return f"    {_tag(part)} = {part.tag}," + f" /* {'; '.join(notes)} */" * bool(notes)


def _shape(part: Part) -> str:
    fields = f"{len(part.numbers)}, {int(bool(part.bytes))}, {len(part.texts)}"
    return f"    [{_tag(part)}] = {{{fields}}}, \\"


def _enums(guard: str, groups: dict[str, dict[str, int]], suffix: str = "") -> str:
    def enum(prefix: str, members: dict[str, int]) -> str:
        names = (f"UNSPOOL_{prefix}_{name}{suffix} = {n}".upper() for name, n in members.items())
        return "enum {\n" + "".join(f"    {name},\n" for name in names) + "};"

    return c_header("spec/items.toml", guard, "\n\n".join(enum(*each) for each in groups.items()))


def files() -> dict[str, str]:
    numbered = [part for part in PARTS if part.numbers]
    header = c_header(
        "spec/items.toml",
        "UNSPOOL_DUMP_FIELDS_H",
        "typedef enum {",
        *map(_described_tag, PARTS),
        "    UNSPOOL_ITEM_TAGS",
        "} unspool_item_tag;\n",
        "/* An item's numbers: in the order of a record's part, and by name. */",
        "#define UNSPOOL_ITEM_NUMBERS \\",
        f"    unspool_word number[{max(len(part.numbers) for part in PARTS)}]; \\",
        " \\\n".join(
            f"    struct {{ unspool_word {', '.join(p.numbers)}; }} {p.name};" for p in numbered
        ),
        "\n/* By tag: how many numbers a part has, whether it has bytes, and how many texts. */",
        "#define UNSPOOL_PART_SHAPES { \\",
        *map(_shape, PARTS),
        "}",
    )
    return {
        "core/dump/fields.h": header,
        "core/record/outline.h": _enums("UNSPOOL_RECORD_OUTLINE_H", OUTLINE),
        "core/include/unspool/private_cells.h": _enums("UNSPOOL_PRIVATE_CELLS_H", TIMELINE, "_"),
    }
