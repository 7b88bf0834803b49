"""Sizes are deterministic, so the manual's figures are held to the code."""

from functools import cache

import pytest
from bench.size import LEVELS, TABLES, measure_library
from bench.table import cells_of, markdown, replace_tables, tables_in
from support import CORTEX_M, RISCV, ROOT, TARGETS, rtos_size
from support.call_graph import total
from support.footprint import SECOND_EVENT, OutlineStack, deepest_on_reserve_stack
from support.library import OUTLINE_STACK, RESERVE_STACK, RTOS_OUTLINE_STACK, Library
from support.on_board import Board
from support.timeline_cost import measure_timeline

# Another release of GCC moves them a little.
TOLERANCE = 0.02
# What a firmware may pay at -Os, however the manual's figures move.
OUTLINE_BUDGET = {"smallest_outline_flash": 2560, "smallest_outline_ram": 512}
BUDGETS = {
    "cortex-m0": OUTLINE_BUDGET,
    "cortex-m4": OUTLINE_BUDGET
    | {"print_flash": 12816, "save_flash": 11472, "print_ram": 2176}
    | {"rtos_port_flash": 1536, "timeline_bytes": 1536},
    "aarch64": {"cfi_painted": 1856},
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return cache(lambda target, level: Library(target, level, tmp_path_factory.mktemp(target)))


def documented(target):
    tables, figures = tables_in((ROOT / "docs/measurements.md").read_text()), {}
    for title, lines in TABLES.items():
        head, *rows = cells_of(tables[title])
        cells = {row[0]: row[head.index(target)].replace(",", "") for row in rows}
        figures |= {key: int(cells[label]) for label, key in lines.items() if cells[label]}
    return figures


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("target", TARGETS)
def test_flash_ram_and_stack_are_what_the_manual_says(library, target, level):
    measured, manual = measure_library(library(target, level)), documented(target)
    expected = {key: manual.get(key) for key in measured}
    assert measured == pytest.approx(expected, rel=TOLERANCE), "run `scripts/bench size --update`"
    budget = BUDGETS.get(target, {}) if level == "-Os" else {}
    assert {key: measured[key] for key in budget if measured[key] > budget[key]} == {}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("target", TARGETS)
def test_the_default_reserve_stack_leaves_room_for_hooks(library, target, level):
    built = library(target, level)
    deepest = deepest_on_reserve_stack(built)
    needed, chain = total(deepest), ", ".join(f"{f} {n}" for f, n in deepest)
    assert needed <= built.room_for_frames(RESERVE_STACK), f"the deepest chain is {chain}"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("target", TARGETS)
def test_the_default_stack_of_an_outline_holds_any_configuration(library, target, level):
    stack = OutlineStack(library(target, level))
    assert total(stack.deepest()) <= stack.room, stack.deepest()
    assert stack.left_for_hooks >= 32, stack.deepest(stack.room)  # a hook that calls nothing
    # An RTOS's outline goes deeper by as much as its own stack is larger.
    built, with_archive = stack.library, OutlineStack(stack.library, to_archive=True)
    for_rtos = built.room_for_frames(RTOS_OUTLINE_STACK) - built.room_for_frames(OUTLINE_STACK)
    assert with_archive.left_for_hooks >= 32 + for_rtos, with_archive.deepest(with_archive.room)


@pytest.mark.parametrize(("level", "kernel"), [("-Os", "-Os"), ("-O0", "-O0"), ("-Os", "-O0")])
@pytest.mark.parametrize("target", CORTEX_M + RISCV)
def test_the_default_stacks_hold_the_freertos_port(target, level, kernel, tmp_path):
    built = Library(target, level, tmp_path, has_freertos=True)
    built.level = kernel  # for all that is compiled from here on
    for way, stack in {"save": RESERVE_STACK, "outline": RTOS_OUTLINE_STACK}.items():
        deepest = rtos_size.deepest_on_reserve_stack(Board(built), way)
        room = built.room_for_frames(stack) - SECOND_EVENT.get(target, 0)
        assert total(deepest) <= room, deepest


def test_a_timelines_calls_keep_to_their_instructions(library):
    """A count of instructions is as deterministic as a size."""
    counts = measure_timeline(library("cortex-m4", "-Os"))
    assert counts.pop("sample") <= 7000 and max(counts.values()) <= 60


def test_an_update_replaces_only_its_own_table():
    page = "Text\n\n| A | n |\n| --- | --: |\n| x | 1 |\n\n| B | n |\n| --- | --: |\n| x | 1 |\n"
    updated = replace_tables(page, markdown(["B", "n"], [["longer", 1234]]))
    assert updated == page.removesuffix("| x | 1 |\n") + "| longer | 1,234 |\n"
    with pytest.raises(LookupError):
        replace_tables(page, markdown(["C", "n"], []))
