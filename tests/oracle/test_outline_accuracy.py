"""Parts of `scripts/bench outlines`, held to its targets, and proof that its oracle can fail."""

from dataclasses import replace
from functools import cache

import pytest
from bench import outlines
from bench.table import cells_of, tables_in
from support import ARCHS, CORTEX_M, ROOT, TARGETS, elf_of
from support.crashes import decoded, functions, save
from support.oracle import WRONG
from support.oracle_image import OracleImage
from support.oracle_outlines import PLACES, WRITERS, Judge, decode, sample, take_samples, unfolded
from unspool.crash import record
from unspool.crash.builds import Builds
from unspool.crash.resolve import Resolver

WHOLE, SAMPLES = 0.999, 20_000
# These runs have a twentieth of those samples or fewer, so each miss weighs more.
WHOLE_IN_A_SMALL_RUN = 0.995


def counts_by_way(tally, name):
    ways = (f"{writer}_{place}" for writer in WRITERS for place in PLACES)
    return {way: tally.counts[f"{way}_{name}"] for way in ways if tally.counts[f"{way}_samples"]}


def assert_nothing_false(tally):
    assert set(counts_by_way(tally, "shown_exact_in_error").values()) == {0}, tally.listing()


def assert_targets_hold(tally, samples):
    assert tally.counts["general_fault_samples"] > samples
    assert_nothing_false(tally)
    for way, count in counts_by_way(tally, "samples").items():
        assert tally.counts[f"{way}_complete"] >= WHOLE_IN_A_SMALL_RUN * count, tally.listing()


@pytest.mark.parametrize("target", TARGETS)
def test_the_trace_is_right_in_compiled_code_and_libraries(target):
    tally = sample(target, "outline-Os", 160)
    assert_targets_hold(tally, 1000)
    assert len(counts_by_way(tally, "samples")) == (4 if target in CORTEX_M else 2)


@pytest.mark.parametrize("preset", [f"{t}-clang" for t in [*ARCHS, "cortex-m4", "riscv32"]])
def test_the_trace_is_right_in_outlined_code(preset):
    assert_targets_hold(sample(preset, "outline-Oz", 80), 1000)


@pytest.mark.parametrize("target", TARGETS)
def test_the_trace_is_right_in_awkward_frames_that_are_partly_in_ram(target):
    assert_targets_hold(sample(target, "outline-ram", 20), 250)


@pytest.mark.parametrize("target", TARGETS)
def test_nothing_false_is_shown_at_any_instruction_of_the_assembly(target):
    tally = sample(target, "outline-assembly", 1)
    assert tally.counts["general_fault_samples"] > 1000
    assert_nothing_false(tally)
    # asm_size trusts its callee with a register that the ABI does not preserve.
    assert {miss.function for miss in tally.misses} <= {"asm_size"}, tally.listing()


@cache
def awkward_samples():
    image = OracleImage("cortex-m4", elf_of("cortex-m4", "outline-ram"))
    return image, take_samples(image, 40)


def resolver_of(image):
    return Resolver(Builds([image.path], force=False), needs_lines=False)


@pytest.mark.parametrize(
    ("preset", "name", "interval", "before"),
    [
        ("riscv64", "ram", 4, "add sp,sp,t1"),
        ("riscv64-clang", "ram", 4, "add sp,sp,t1"),
        ("riscv64-clang", "Oz", 80, "add sp,sp,"),
    ],
)
def test_the_return_of_a_helper_that_has_moved_sp_is_exact(preset, name, interval, before):
    """GCC's image has a row there that needs T1, which is dropped from a trap frame. Clang's have
    no row."""
    image = OracleImage("riscv64", elf_of(preset, f"outline-{name}"))
    judge = Judge(image)
    entries = [
        entry
        for entry in take_samples(image, interval)
        if image.instruction_at(entry.words[0])[2] == "jr t0"
        and image.instruction_at(entry.words[0] - 1)[2].startswith(before)
    ]
    assert {PLACES[entry.label] for entry in entries} == set(PLACES)
    with resolver_of(image) as resolver:
        for entry in entries:
            trace = decode(resolver, entry.record)
            assert (judge.miss_in(trace, entry), trace.end.verdict) == (None, "complete")


def test_the_command_gives_the_same_trace_and_names_the_code_in_ram(tmp_path):
    """That code is a second image, with no build ID of its own."""
    image, entries = awkward_samples()
    entries = [entry for entry in entries if PLACES[entry.label] == "fault"]
    result = decoded(save(tmp_path, b"".join(entry.record for entry in entries)), image.path)
    assert not result["problems"]
    names = set()
    for entry, crash in zip(entries, result["crashes"], strict=True):
        (trace,) = crash["traces"]
        pcs = [int(frame["pc"], 16) for frame in trace["frames"]]
        assert tuple(pcs[: len(entry.words)]) == entry.words
        names.update(functions(trace))
    assert {"many_exits", "over_aligned", "with_alloca"} <= names


def test_the_outlines_hold_stale_return_addresses():
    _, entries = awkward_samples()
    return_addresses = {pc | 1 for entry in entries for pc in entry.words[1:]}
    stale = [
        return_addresses.intersection(record.parse(entry.record, "")[0].outline.words.values())
        - {pc | 1 for pc in entry.words}
        for entry in entries
    ]
    assert sum(map(bool, stale)) > len(entries) / 2


def test_a_trace_that_differs_from_the_shadow_stack_is_counted():
    image, entries = awkward_samples()
    judge = Judge(image)
    with resolver_of(image) as resolver:
        for entry in entries[:50]:
            trace, pcs = decode(resolver, entry.record), entry.words
            assert judge.miss_in(trace, entry) is None
            for other in pcs[:-1], (*pcs, pcs[-1]), (pcs[0] + 2, *pcs[1:]):
                assert judge.miss_in(trace, replace(entry, words=other))[0] == WRONG

            # A false frame that is marked as a guess is a miss of the lesser kind.
            for frame in unfolded(trace)[1:]:
                frame.is_uncertain = True
            trace.end.verdict = "recovered"
            kind, _ = judge.miss_in(trace, replace(entry, words=(*pcs, pcs[-1])))
            assert kind != WRONG


@pytest.mark.parametrize("title", ["Outline at a fault", "Outline from a handler"])
def test_the_manuals_figures_from_a_whole_run_meet_the_targets(title):
    _, *rows = cells_of(tables_in((ROOT / "docs/measurements.md").read_text())[title])
    assert [row[0] for row in rows] == [
        outlines.label_of(target, writer)
        for target in TARGETS
        for writer in (WRITERS if target in CORTEX_M else WRITERS[:1])
    ]
    for _, samples, wrong, whole, _ in rows:
        assert int(samples.replace(",", "")) >= SAMPLES or title != "Outline at a fault"
        assert wrong == "0"
        assert float(whole.removesuffix("%")) >= 100 * WHOLE
