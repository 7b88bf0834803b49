"""The quick run is chosen by name, so renaming a test could change it unnoticed."""

import sys

from support import ROOT, run


def collected(*options):
    listing = run(sys.executable, "-m", "pytest", "--collect-only", "-q", *options, cwd=ROOT).stdout
    return {line for line in listing.splitlines() if "::" in line}


def test_the_quick_run_has_tests_of_every_file_and_no_stale_pattern(unused_patterns):
    whole, quick = collected("--all"), collected()
    assert unused_patterns(whole) == []
    assert quick < whole
    assert {name.split("::")[0] for name in quick} == {name.split("::")[0] for name in whole}
