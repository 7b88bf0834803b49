"""Runs tests/qemu/four_cpus.c, and counts the dumps that are whole."""

import os
import re

from support import ROOT, elf_of, run
from support.trace import COMPLETE, read_traces, symbol

TRUE_TRACES = [["crash_together", "main"], *[["crash_together", "other_cpu"]] * 3]


def crash_four_cpus(preset, name, rounds, *options):
    """Gives each round's output. A round in which a trace is missing or wrong gives None."""
    rounds_at = symbol(preset, name, "retained_ram")
    options += ("-smp", "4", "-device", f"loader,addr={rounds_at},data={rounds},data-len=4")
    command = ROOT / "scripts/qemu", preset.removesuffix("-clang"), elf_of(preset, name), *options
    output = run(*command, env=os.environ | {"UNSPOOL_QEMU_SECONDS": str(60 + rounds)}).stdout
    *logs, rest = re.split(r"^reset\n", output, flags=re.M)
    assert len(logs) == rounds and not rest, output[-4000:]
    expected = [(trace, COMPLETE) for trace in TRUE_TRACES]
    return [log if sorted(read_traces(preset, name, log)) == expected else None for log in logs]
