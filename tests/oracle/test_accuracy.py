"""Parts of `scripts/bench accuracy`, held to its targets, and proof that its oracle can fail."""

import pytest
from bench import accuracy
from bench.table import cells_of, tables_in
from support import ARCHS, CORTEX_M, RISCV, ROOT, oracle, readelf

# The targets, as shares of the samples of all of a CPU's images.
WHOLE, NEEDLESS_GUESSES = 0.999, 0.03
# The images of hard cases have about a tenth of those samples, so this allows half of the misses.
WHOLE_IN_HARD_CODE = 0.995

BOARDS = [preset for preset in accuracy.PRESETS if not preset.startswith("host")]
PRESETS = ["aarch64", "x86_64-clang", "host", "cortex-m0", "cortex-m4-clang"]
PRESETS += ["cortex-m55-clang", "riscv32-clang", "riscv64"]
# The level is the library's. An unoptimised walk is slow, so it runs only where no CPU is emulated.
RUNS = [(preset, "-Os") for preset in PRESETS]
RUNS += [("aarch64", "-O2"), ("cortex-m4-clang", "-O2"), ("host", "-O2"), ("host", "-O0")]


def assert_nothing_false(tally):
    keys = ["eh_frame_shown_exact_in_error", "compact_shown_exact_in_error", "table_mismatches"]
    assert {key: tally.counts[key] for key in keys} == dict.fromkeys(keys, 0), tally.listing()


def assert_targets_hold(tally, samples, whole=WHOLE):
    counts = tally.counts
    assert counts["samples"] > samples
    assert_nothing_false(tally)
    assert counts["complete"] >= whole * counts["samples"], tally.listing()
    assert counts["eh_frame_needless_guesses"] <= NEEDLESS_GUESSES * counts["samples"], (
        tally.listing()
    )


@pytest.mark.parametrize(("preset", "level"), RUNS)
def test_the_trace_is_right_at_every_instruction(preset, level):
    image = "oracle-Os" if level == "-Os" else f"oracle-unspool{level}"
    assert_targets_hold(accuracy.measure_image(preset, image), 100_000)


@pytest.mark.parametrize("preset", [f"{t}-clang" for t in [*ARCHS, "cortex-m4", "riscv32"]])
def test_the_trace_is_right_in_outlined_code(preset):
    assert_targets_hold(accuracy.measure_image(preset, "oracle-Oz"), 100_000, WHOLE_IN_HARD_CODE)


@pytest.mark.parametrize("preset", BOARDS)
def test_the_trace_is_right_in_awkward_frames_that_are_partly_in_ram(preset):
    assert_targets_hold(accuracy.measure_image(preset, "oracle-ram"), 3000, WHOLE_IN_HARD_CODE)


@pytest.mark.parametrize("preset", BOARDS)
def test_nothing_false_is_shown_in_assembly_and_derived_rows_cover_it(preset):
    """Where there is no CFI, .eh_frame can only guess, so only compact tables have whole traces."""
    tally = accuracy.measure_image(preset, "oracle-assembly")
    assert_nothing_false(tally)
    assert tally.counts["eh_frame_needless_guesses"] <= NEEDLESS_GUESSES * tally.counts["samples"]
    # asm_size trusts its callee with a register that the ABI does not preserve.
    missed = {miss.function for miss in tally.misses if miss.tables == "compact"}
    assert missed <= {"asm_size"}, tally.listing()


@pytest.mark.parametrize("preset", [*ARCHS, *CORTEX_M, "cortex-m55-clang", *RISCV])
def test_derived_rows_mend_a_wrong_cfi_directive(preset):
    counts = oracle.sample(preset, "oracle-wrong-cfi").counts
    assert counts["compact_complete"] == counts["samples"] > 5


@pytest.mark.parametrize("preset", ["x86_64", *(p for p in BOARDS if p.endswith("-clang"))])
def test_a_trace_that_is_complete_without_a_caller_is_counted(preset):
    tally = oracle.sample(preset, "oracle-forged")
    # Only the instruction that puts the return address back sees the false one.
    assert tally.counts["shown_exact_in_error"] == 1
    assert tally.counts["complete"] == tally.counts["samples"] - 1
    assert {(miss.tables, miss.function) for miss in tally.misses if miss.kind == oracle.WRONG} == {
        ("eh_frame", "victim"),
        ("compact", "victim"),
    }


@pytest.mark.parametrize("row_is_wrong", [False, True])
def test_a_wrong_frame_is_counted_whoever_is_to_blame(row_is_wrong, monkeypatch):
    monkeypatch.setattr(oracle, "row_contradicts", lambda *_: row_is_wrong)
    counts = oracle.sample("x86_64", "oracle-forged").counts
    assert counts["shown_exact_in_error"] == counts["eh_frame_shown_exact_in_error"] == 1
    assert (counts["toolchain_faults"], counts["wrong_exact"]) == (row_is_wrong, not row_is_wrong)


def test_a_guess_is_needless_only_if_readelf_has_a_row(monkeypatch):
    counts = oracle.sample("x86_64", "oracle-assembly").counts
    assert counts["eh_frame_guesses"] > 100
    assert counts["eh_frame_needless_guesses"] < 10

    monkeypatch.setattr(oracle.OracleImage, "row_at", lambda *_: readelf.Row(0, 0, 16, "exp", {}))
    counts = oracle.sample("x86_64", "oracle-assembly").counts
    assert counts["eh_frame_needless_guesses"] == counts["eh_frame_guesses"]


def test_the_manual_has_each_table_that_an_update_rewrites():
    counts = oracle.sample("x86_64", "oracle-forged").counts
    figures = {f"host_{key}": value for key, value in accuracy.figures_of("host", counts).items()}
    manual = tables_in((ROOT / "docs/measurements.md").read_text())
    for title, table in tables_in(accuracy.describe(figures)).items():
        assert cells_of(manual[title])[0] == cells_of(table)[0]


def test_the_manuals_figures_from_a_whole_run_meet_the_targets():
    manual = tables_in((ROOT / "docs/measurements.md").read_text())

    def column(title, heading):
        head, *rows = cells_of(manual[title])
        assert [row[0] for row in rows] == accuracy.TARGETS, "run scripts/bench accuracy --update"
        return [row[head.index(heading)] for row in rows]

    def shares(title, heading):
        return [float(cell.removesuffix("%")) / 100 for cell in column(title, heading)]

    for title in ("Recommended tables", "Plain .eh_frame", "Compact tables"):
        assert set(column(title, "Wrong frame shown as exact")) == {"0"}, title
    assert min(shares("Recommended tables", "Whole")) >= WHOLE
    assert max(shares("Plain .eh_frame", "Needless guesses")) <= NEEDLESS_GUESSES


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
