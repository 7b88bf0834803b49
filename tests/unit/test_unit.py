"""Runs the CMocka programs."""

import shutil

import pytest
from support import BUILD, LOGICS, ROOT, emulator, program_of, run
from support.unit import assert_passed, left_by_unit_tests


@pytest.mark.parametrize("arch", LOGICS)
def test_as_aarch64_code(arch):
    assert_passed(run(*emulator("host-aarch64"), program_of("host-aarch64", f"unit-{arch}")))


@pytest.mark.parametrize("arch", ["cortex_m", "riscv32"])
def test_as_32_bit_code(arch):
    assert_passed(run(*emulator("host-arm"), program_of("host-arm", f"unit-{arch}")))


def line_counts(arch):
    """Runs the tests under ASan and UBSan; yields each line of the library and whether it ran."""
    objects = BUILD / f"host/tests/CMakeFiles/checked-{arch}.dir"
    scratch = left_by_unit_tests(arch)
    for notes in objects.rglob("*.gcno"):
        if not (ROOT / notes.relative_to(objects / "__").with_suffix("")).exists():
            continue  # an earlier build left it
        copy = scratch / notes.relative_to("/")
        shutil.copy(notes, copy)
        source = None
        for line in run("gcov", "--stdout", copy).stdout.splitlines():
            count, number, text = (field.strip() for field in line.split(":", 2))
            if number == "0" and text.startswith("Source:"):
                source = text.removeprefix("Source:")
            elif count != "-":
                yield (source, int(number)), count != "#####"


def test_under_the_sanitizers_with_95_percent_of_lines_covered(pytestconfig):
    covered = {}
    # RISC-V's two word sizes have the same sources, so one does for the quick run.
    for arch in LOGICS if pytestconfig.getoption("--all") else set(LOGICS) - {"riscv64"}:
        for line, ran in line_counts(arch):
            covered[line] = covered.get(line, False) or ran
    missed = sorted(line for line, ran in covered.items() if not ran)
    print(f"{len(covered) - len(missed)} of {len(covered)} lines ran; not:", *missed, sep="\n")
    sources = {str(p) for folder in ("core", "arch") for p in (ROOT / folder).rglob("*.c")}
    sources.remove(str(ROOT / "arch/riscv/multiply.c"))  # assembly, which test_silicon.py runs
    assert sources <= {source for source, _ in covered}
    assert len(missed) <= 0.05 * len(covered)
