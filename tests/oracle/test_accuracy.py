"""A short run of `scripts/bench accuracy`, and proof that its oracle can fail."""

import pytest
from support import ARCHS, CORTEX_M, RISCV, oracle, readelf

PRESETS = ["aarch64", "x86_64-clang", "host", "cortex-m0", "cortex-m4-clang"]
PRESETS += ["riscv32-clang", "riscv64"]
# The level is the library's. An unoptimised walk is slow, so it runs only where no CPU is emulated.
RUNS = [(preset, "-Os") for preset in PRESETS]
RUNS += [("aarch64", "-O2"), ("cortex-m4-clang", "-O2"), ("host", "-O2"), ("host", "-O0")]


def assert_right(tally, samples):
    counts = tally.counts
    assert counts["samples"] > samples
    assert (counts["wrong_exact"], counts["table_mismatches"]) == (0, 0), tally.listing()
    assert counts["complete"] >= 0.999 * counts["samples"], tally.listing()


@pytest.mark.parametrize(("preset", "level"), RUNS)
def test_the_trace_is_right_at_every_instruction(preset, level):
    image = "oracle-Os" if level == "-Os" else f"oracle-unspool{level}"
    assert_right(oracle.sample(preset, image), 100_000)


@pytest.mark.parametrize("preset", [*ARCHS, "cortex-m4", "riscv32"])
def test_the_trace_is_right_at_every_instruction_of_awkward_frames(preset):
    assert_right(oracle.sample(preset, "oracle-brief"), 3000)


@pytest.mark.parametrize("preset", ["x86_64", "host"])
def test_a_wrong_cfi_directive_is_caught_and_counted(preset):
    tally = oracle.sample(preset, "oracle-wrong-cfi")
    # The nop and the instruction that pops the frame.
    assert tally.counts["shown_exact_in_error"] == tally.counts["toolchain_faults"] == 2
    assert tally.counts["complete"] == tally.counts["samples"] - 2
    assert {(miss.kind, miss.function) for miss in tally.misses} == {(oracle.WRONG, "lies")}


@pytest.mark.parametrize("preset", [*CORTEX_M, "cortex-m55-clang", *RISCV])
def test_derived_rows_mend_a_wrong_cfi_directive(preset):
    counts = oracle.sample(preset, "oracle-wrong-cfi").counts
    assert counts["complete"] == counts["samples"] > 5


def test_a_wrong_frame_is_ours_unless_readelfs_row_is_wrong_too(monkeypatch):
    monkeypatch.setattr(oracle, "row_contradicts", lambda *_: False)
    assert oracle.sample("host", "oracle-wrong-cfi").counts["wrong_exact"] == 2


@pytest.mark.parametrize(
    ("cfa", "rules", "is_wrong"),
    [
        ("31+32", {30: "c-8", 29: "c-16"}, False),
        ("31+48", {30: "c-8", 29: "c-16"}, True),
        ("31+32", {30: "c-16", 29: "c-16"}, True),
        ("31+32", {30: "c-8"}, True),
        ("31+32", {29: "c-16"}, True),
        ("exp", {}, False),
    ],
)
def test_a_row_is_blamed_only_on_evidence(cfa, rules, is_wrong):
    line = "eh_frame evidence 0 4000 1020 7777 r1d=1010 r1e=5000 r1f=1000 m1018=4000 m1010=7777"
    row = readelf.Row(0, 4, 30, cfa, rules)
    assert oracle.row_contradicts("aarch64", row, oracle.Evidence.parse(line)) == is_wrong
