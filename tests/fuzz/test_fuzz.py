"""Each fuzzer replays the unit tests' inputs, then makes a brief, seeded run. For a long one:

UNSPOOL_FUZZ_SECONDS=900 scripts/test --all tests/fuzz
"""

import os
import re

import pytest
from support import BUILD, LOGICS, elf_of, program_of, run, unspool
from support.unit import left_by_unit_tests

SEEDS = {
    "cfi": "snapshots",
    "expression": "expressions",
    "table": "tables",
    "walk": "snapshots",
    "record": "records",
    "options": "options",
    "outline": "snapshots",
    "tasks": "options",  # any bytes serve
    "user": "snapshots",
}
# Two parsers differ only by the size of a word, and only 64-bit targets walk user programs.
ONLY_FOR = dict.fromkeys(("options", "tasks"), ("cortex_m", "x86_64"))
ONLY_FOR["user"] = [arch for arch in LOGICS if "64" in arch]
PAIRS = [(arch, part) for arch in LOGICS for part in SEEDS if arch in ONLY_FOR.get(part, LOGICS)]


@pytest.mark.parametrize(("arch", "part"), PAIRS)
def test_fuzz(arch, part, tmp_path, pytestconfig):
    seeds = left_by_unit_tests(arch) / SEEDS[part]
    assert len(list(seeds.iterdir())) > (40 if SEEDS[part] == "options" else 100)
    for kind in ("unwind", "names") if part == "table" else ():
        image = elf_of(arch.replace("cortex_m", "cortex-m4"), "demo-irq")
        unspool(kind, image, "-o", tmp_path / f"{kind}.bin")

    seconds = os.environ.get("UNSPOOL_FUZZ_SECONDS")
    options = pytestconfig.option
    runs = 10_000 if options.ci else 30_000 if options.all else 5000
    budget = [f"-max_total_time={seconds}"] if seconds else ["-seed=1", f"-runs={runs}"]
    fuzzer = program_of("host-clang", f"fuzz-{part}-{arch}")
    # It reads both folders and adds to the first, so the shared seeds stay as they are.
    log = run(fuzzer, *budget, "-timeout=20", f"-artifact_prefix={BUILD}/", tmp_path, seeds).stderr
    print(log.splitlines()[-1])
    assert int(re.findall(r"cov: (\d+)", log)[-1]) > (60 if part == "tasks" else 100)
