"""Runs an architecture's unit tests under the sanitizers, once for all the tests that need it."""

import os
import re
import shutil

from support import THIS_RUN, build_folder, program_of, run


def assert_passed(done):
    assert int(re.search(r"PASSED  \] (\d+) test", done.stderr)[1]) > 100


def left_by_unit_tests(arch):
    """The folder with their counts for gcov, and with their inputs: see tests/unit/seeds.c."""
    program = program_of("host", f"unit-{arch}")
    with build_folder(f"unit-run-{arch}") as parent:
        folder, stamp = parent / "output", parent / "passed"
        if not stamp.exists() or stamp.read_text() != THIS_RUN:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            environment = os.environ | {"UNSPOOL_SEEDS": str(folder), "GCOV_PREFIX": str(folder)}
            assert_passed(run(program, env=environment))
            stamp.write_text(THIS_RUN)
    return folder
