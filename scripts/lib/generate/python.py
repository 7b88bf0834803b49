"""The host tool's copy of the items and of each architecture, as Python."""

from collections.abc import Iterable, Iterator

from lib.generate.spec import (
    ARCHS,
    CHOICES,
    KEYWORDS,
    OUTLINE,
    PARTS,
    PHRASES,
    TIMELINE,
    Arch,
    Bits,
    Call,
    Choice,
)
from lib.generate.text import notice

FOLDER = "tool/unspool/generated"


def _module(source: str, types: str, *blocks: Iterable[str]) -> str:
    head = f'"""{notice(source)}"""\n\n# fmt: off\n# ruff: noqa: E501\n'
    imports = f"from unspool.spec import {types}"
    return head + "\n\n".join([imports, *("\n".join(block) for block in blocks)]) + "\n"


def _phrases(phrases: dict[str, str]) -> Iterator[str]:
    return (f"{name.upper()} = {text!r}" for name, text in phrases.items())


def _choices(choices: dict[str, Choice]) -> Iterator[str]:
    for name, choice in choices.items():
        yield f"{name.upper()} = Choice({{"
        yield from (f"    {number}: {text!r}," for number, text in choice.phrases.items())
        yield f"}}, {choice.other!r})"


def _parts() -> Iterator[str]:
    yield "PARTS = {"
    for p in PARTS:
        yield f"    {p.tag}: Part({p.name!r}, {tuple(p.numbers)}, {p.bytes!r}, {tuple(p.texts)}),"
    yield "}"


def _items() -> str:
    keywords = (f"{name.upper()}_KEYWORDS = {tuple(words)}" for name, words in KEYWORDS.items())
    numbers = (
        f"{name}_{group} = {number}".upper()
        for group, members in (OUTLINE | TIMELINE).items()
        for name, number in members.items()
    )
    blocks = _parts(), numbers, _phrases(PHRASES), _choices(CHOICES), keywords
    return _module("spec/items.toml", "Choice, Part", *blocks)


def _call(arch: Arch, call: Call) -> str:
    def bits(index: int, pattern: Bits) -> str:
        shift = 8 * arch.unit_bytes * index
        return f"({pattern.mask << shift:#x}, {pattern.value << shift:#x}), "

    wanted = "".join(bits(i, unit.bits) for i, unit in enumerate(call.units))
    refused = "".join(bits(i, unit.but_not) for i, unit in enumerate(call.units) if unit.but_not)
    fields = f"{call.length * arch.unit_bytes}, ({wanted.strip()}), ({refused.strip()})"
    extensions = ', ("{}", "{}")'.format(*call.extensions) if call.extensions else ""
    return f"        Call({fields}, {call.word_bytes}{extensions}),  # {call.name}"


def _architecture(arch: Arch) -> str:
    facts = [
        "ARCH = Arch(",
        f"    elf_machine={arch.elf_machine},",
        f"    unit_bytes={arch.unit_bytes},",
        f"    registers={tuple(arch.registers)},",
        *(f"    {name.lower()}={arch.constants[name][0]}," for name in ("SP", "FP", "PC")),
        f"    link_register={arch.link_register},",
        f"    direct_columns={arch.direct_columns},",
        f"    columns={arch.columns},",
        *(f"    {name}={tuple(arch.sets[name])}," for name in ("callee_saved", "mode")),
        "    calls=(",
        *(_call(arch, call) for call in arch.calls),
        "    ),",
        ")",
    ]
    registers = (f"REG_{name} = {number}" for name, (number, _) in arch.constants.items())
    texts = [*arch.phrases.values()]
    texts += [text for c in arch.choices.values() for text in (*c.phrases.values(), c.other)]
    every = ["EVERY_PHRASE = (", *(f"    {t!r}," for t in dict.fromkeys(texts) if t), ")"]
    blocks = facts, registers, _phrases(arch.phrases), _choices(arch.choices), every
    return _module(arch.source, "Arch, Call, Choice", *blocks)


def files() -> dict[str, str]:
    return {
        f"{FOLDER}/__init__.py": '"""What scripts/generate writes. See spec/README.md."""\n',
        f"{FOLDER}/items.py": _items(),
        **{f"{FOLDER}/{arch.name}.py": _architecture(arch) for arch in ARCHS},
    }
