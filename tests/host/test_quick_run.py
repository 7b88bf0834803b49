"""The quick run and CI's are chosen by name, so renaming a test could change them unnoticed."""

import re
import sys
from functools import cache

from support import ROOT, run


@cache
def collected(*options):
    listing = run(sys.executable, "-m", "pytest", "--collect-only", "-q", *options, cwd=ROOT).stdout
    return {line for line in listing.splitlines() if "::" in line}


def test_the_quick_run_has_tests_of_every_file_and_no_stale_pattern(unused_patterns):
    whole, quick = collected("--all"), collected()
    assert unused_patterns(whole) == []
    assert quick < whole
    assert {name.split("::")[0] for name in quick} == {name.split("::")[0] for name in whole}


def test_ci_runs_every_test_and_leaves_out_cases_of_only_two_targets():
    whole, ci = collected("--all"), collected("--ci")
    assert ci < whole
    assert {name.split("[")[0] for name in ci} == {name.split("[")[0] for name in whole}
    assert all(re.search("cortex-m33|riscv64", name) for name in whole - ci)
