"""Chooses the tests of the quick run, and those of CI. `scripts/test --all` leaves nothing out."""

import re
from fnmatch import fnmatchcase

import pytest
from support import COMPILERS, LOGICS, TARGETS, built

# The matrix is every value that these parameters of a test can have.
MATRIX = {target + compiler for target in TARGETS for compiler in COMPILERS}
MATRIX |= {"cortex-m55-clang", *COMPILERS, *LOGICS, "-O0", "-O2", "-Os"}
# The quick run keeps one target of each architecture, from GCC, with the library as users ship it.
QUICK = {"aarch64", "x86_64", "cortex-m4", "cortex_m", "riscv32", "", "-Os"}

# Patterns of test names. These are inside that part of the matrix, but take too long.
SLOW = [
    "tests/fuzz/*",
    "tests/packaging/*",
    "*/test_accuracy.py::*_at_every_instruction(*",
    "*/test_audit.py::test_a_mistake_planted_*",
    "*/test_audit.py::test_debians_libraries_*",
    "*/test_check_coverage.py::test_a_region_covers_*",
    "*/test_check_coverage.py::test_derived_rows_count_*",
    "*/test_check_cures.py::test_a_mistake_*",
    "*/test_check_outline.py::test_a_finding_goes_*",
    "*/test_check_rows.py::test_the_outcome_*",
    "*/test_derive*.py::*_that_has_lost_its_cfi_*",
    "*/test_footprint.py::*",
    "*/test_library.py::*_every_image_build(*",
    "*/test_library.py::test_every_hosted_program_builds(*",
    "*/test_logs.py::*_of_the_unit_tests_*",
    "*/test_outline_accuracy.py::*_in_compiled_code_*",
    "*/test_outline_accuracy.py::*_in_outlined_code(*",
    "*/test_outline_accuracy.py::*_of_a_helper_*",
    "*/test_outline_accuracy.py::*_partly_in_ram(*",
    "*/test_outline_leaks.py::*_arithmetic_allows(*",
    "*/test_own_code.py::*",
    "*/test_stress.py::*compact_32bit-*",
    "*/test_triage.py::test_real_crashes_from_two_compilers(*",
    "*/test_unit.py::test_as_*",
]
# These run whatever the rules above say. They keep every kind of test, and clang, in the quick run.
KEPT = [
    "*/test_accuracy.py::*_at_every_instruction(host--Os)",
    "*/test_audit.py::test_a_mistake_planted_*(x86_64)",
    "*/test_check_coverage.py::test_derived_rows_count_*(cortex-m4)",
    "*/test_check_cures.py::test_a_mistake_in_the_link(dropped-*",
    "*/test_check_cures.py::test_a_mistake_in_the_program(wrong-cfi: correct*",
    "*/test_check_rows.py::test_the_outcome_*(late_prologue-*",
    "*/test_compatibility.py::*--Os-cortex-m0-clang)",
    "tests/packaging/test_fleet.py::*",
    "*/test_footprint.py::*(cortex-m4--Os)",
    "*/test_footprint.py::test_an_update_*",
    "*/test_freertos.py::test_the_manual_*",
    "*/test_fuzz.py::*(cortex_m-*",
    "*/test_host_fuzz.py::test_mangled_names",
    "*/test_host_tool.py::*_decodes_their_crash(wheel)",
    "*/test_images.py::test_the_exact_sequence_of_functions(cortex-m0-clang-*",
    "*/test_library.py::test_no_undefined_symbol_*(cortex-m0-clang--Os)",
    "*/test_logs.py::*_of_the_unit_tests_*(cortex_m)",
    "*/test_outline_macros.py::test_asserts_share_no_call(True)",
    "*/test_outline_leaks.py::*_arithmetic_allows(cortex-m4)",
    "*/test_own_code.py::*(cortex-m4)",
    "*/test_start_pages.py::test_a_kernel",
    "*/test_tiny.py::test_it_runs_as_its_readme_says",
    "*/test_unit.py::test_as_32_bit_code(cortex_m)",
    "*/test_update.py::*(pinned)",
    "*/test_ways_in.py::test_an_example_runs_as_its_readme_says(firmware)",
    "*/test_ways_in.py::test_a_single_file(kernel)",
    "*/test_ways_in.py::test_the_version_*",
]

# CI has to end within 90 minutes on two slow cores. The targets of a pair have much the same
# instructions, so what is slow or uses clang runs on the second alone, if it can run there.
TWINS = {"cortex-m33": "cortex-m4", "riscv64": "riscv32"}

# A test builds what it runs by asking `support` for its path. These name a path in build/
# directly, so their targets are listed here. A word in braces is a parameter of the test.
NEEDS = {
    "*/test_check.py::test_real_images_pass(*": ["{arch} compact-irq"],
    "*/test_derive.py::*": ["host rows-cortex_m rows-riscv32"],
    "*/test_generate.py::*": ["host rows-aarch64 rows-x86_64", "aarch64 demo-irq"],
    "*/test_layers.py::test_a_layer_calls_*": ["host checked-{logic}"],
    "*/test_logs.py::*_of_the_unit_tests_*": ["host unit-{arch}"],
    "*/test_own_code.py::*": ["host rows-aarch64 rows-x86_64 rows-cortex_m rows-riscv32"],
}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the whole matrix and the slow tests")
    parser.addoption(
        "--ci", action="store_true", help="the same, with less on two targets and less fuzzing"
    )


def pytest_configure(config):
    config.option.all |= config.option.ci


def matches(name, patterns):
    """A pattern has round brackets where a name has square ones, which fnmatch would misread."""
    name = name.replace("[", "(").replace("]", ")")
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def parameters(test):
    return test.callspec.params if hasattr(test, "callspec") else {}


def is_quick(test):
    if matches(test.nodeid, KEPT):
        return True
    places = {value for value in parameters(test).values() if isinstance(value, str)} & MATRIX
    return places <= QUICK and not matches(test.nodeid, SLOW)


def is_wanted_whole(config):
    """A test that is asked for by name, as in FILE::TEST, always runs."""
    return config.getoption("--all") or any("::" in argument for argument in config.args)


def is_left_to_twin(test, names):
    twin = re.sub("|".join(TWINS), lambda target: TWINS[target[0]], test.nodeid)
    # Each target has a size and default stacks of its own.
    is_slow = matches(test.nodeid, SLOW) and test.path.name != "test_footprint.py"
    uses_clang = "clang" in test.name.partition("[")[2]
    return (is_slow or uses_clang) and twin != test.nodeid and twin in names


def pytest_collection_modifyitems(config, items):
    left_out = set()
    if config.getoption("--ci"):
        names = {test.nodeid for test in items}
        left_out = {test for test in items if is_left_to_twin(test, names)}
    elif not is_wanted_whole(config):
        left_out = {test for test in items if not is_quick(test)}
    config.hook.pytest_deselected(items=[*left_out])
    items[:] = (test for test in items if test not in left_out)


def pytest_terminal_summary(terminalreporter, config):
    if not is_wanted_whole(config):
        terminalreporter.line("This was the quick run. `scripts/test --all` has the whole matrix.")


@pytest.fixture(autouse=True)
def listed_targets(request):
    for pattern, needs in NEEDS.items():
        if matches(request.node.nodeid, [pattern]):
            for need in needs:
                built(*need.format(**parameters(request.node)).split())


@pytest.fixture
def unused_patterns():
    """Given the names of all the tests, gives the patterns above that match none."""
    patterns = [*SLOW, *KEPT, *NEEDS]
    return lambda names: [p for p in patterns if not any(matches(name, [p]) for name in names)]
