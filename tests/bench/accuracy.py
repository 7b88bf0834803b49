"""A whole walk at every instruction, against a shadow call stack: see tests/oracle."""

import os
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from support import ARCHS, BUILD, ROOT, build, readelf, run
from support.trace import function_at

from bench.table import markdown

TARGETS = [*ARCHS, "host"]
LEVELS = ["O0", "O2", "Os", "lto"]
COUNTS = ["samples", "wrong_exact", "toolchain_faults", "table_mismatches"]
SP_AND_FP = {"aarch64": (31, 29), "x86_64": (7, 6)}


@dataclass
class Evidence:
    """A frame and its true caller, as the oracle saw them."""

    caller: dict
    registers: dict
    memory: dict  # only the words that equal the caller's PC or frame pointer

    @classmethod
    def parse(cls, line):
        pc, sp, fp = (int(word, 16) for word in line.split()[2:5])
        registers, memory = (
            {
                int(key, 16): int(value, 16)
                for key, value in re.findall(rf" {kind}(\w+)=(\w+)", line)
            }
            for kind in "rm"
        )
        return cls({"pc": pc, "sp": sp, "fp": fp}, registers, memory)


def row_contradicts(arch, row, evidence):
    """Whether readelf's row is shown to be wrong. One that cannot be judged here is not."""
    cfa_rule = re.fullmatch(r"(\d+)([-+]\d+)", row.cfa)
    if not cfa_rule or int(cfa_rule[1]) not in evidence.registers:
        return False
    cfa = evidence.registers[int(cfa_rule[1])] + int(cfa_rule[2])
    sp, fp = SP_AND_FP[arch]
    if sp not in row.rules and cfa != evidence.caller["sp"]:
        return True
    for column, truth in ((row.return_column, "pc"), (fp, "fp")):
        rule, truth = row.rules.get(column, "s"), evidence.caller[truth]
        if rule == "s" and evidence.registers.get(column, truth) != truth:
            return True
        # A slot below SP has been popped, and proves nothing.
        slot = cfa + int(rule[1:]) if rule[0] == "c" else None
        if slot and slot >= evidence.registers[sp] and evidence.memory.get(slot) != truth:
            return True
    return False


@dataclass
class Tally:
    counts: Counter = field(default_factory=Counter)
    notes: list = field(default_factory=list)

    def add(self, other):
        self.counts.update(other.counts)
        self.notes += other.notes


def run_oracle(preset, image):
    target = preset.removesuffix("-clang")
    if target == "host":
        return run(image).stderr
    environment = os.environ | {"UNSPOOL_QEMU_SECONDS": "1800"}
    return run(ROOT / "scripts/qemu", target, image, env=environment).stdout


def numbers(output, label):
    return [
        [int(n, 16) for n in line.split()] for line in re.findall(rf"^{label} (.*)", output, re.M)
    ]


def judge_sites(arch, image, output, tally):
    sites = numbers(output, "site")
    rows = list(readelf.rows(arch, image)) if sites else []
    lines = re.findall(r"^evidence .*", output, re.M)
    evidence = {int(line.split()[1], 16): Evidence.parse(line) for line in lines}
    by_function = {}
    for address, incomplete, wrong_exact in sorted(sites):
        row = next((r for r in rows if r.start <= address < r.end), None)
        if row and address in evidence and row_contradicts(arch, row, evidence[address]):
            tally.counts["toolchain_faults"] += incomplete
            tally.counts["toolchain_faults_shown_exact"] += wrong_exact
            kind = "toolchain fault"
        else:
            tally.counts["wrong_exact"] += wrong_exact
            kind = "WRONG FRAME SHOWN AS EXACT" if wrong_exact else "incomplete"
        key = kind, function_at(arch, image, address)
        by_function.setdefault(key, [0, f"at {address:#x} readelf has {row or 'no FDE'}"])
        by_function[key][0] += incomplete
    tally.notes += [
        f"{kind}: {name} in {image.relative_to(BUILD)}, {count} samples; {first}"
        for (kind, name), (count, first) in by_function.items()
    ]


def sample(preset, name):
    image = BUILD / preset / f"{name}.elf"
    output = run_oracle(preset, image)
    ((samples, complete, lost_track, mismatches),) = numbers(output, "total")
    assert lost_track == 0, f"{image}: the shadow stack lost track of the calls"
    tally = Tally(Counter(samples=samples, complete=complete, table_mismatches=mismatches))
    tally.notes += [
        f"compact tables differ: {image} at {a:#x}" for (a,) in numbers(output, "mismatch")
    ]
    for libgcc_complete, libgcc_crashes in numbers(output, "libgcc"):
        tally.counts.update(libgcc_complete=libgcc_complete, libgcc_crashes=libgcc_crashes)
    judge_sites(preset.removesuffix("-clang").replace("host", "x86_64"), image, output, tally)
    return tally


def measure_target(target):
    names = [f"oracle-{level}" for level in LEVELS]
    presets = [target, f"{target}-clang"]
    for preset in presets:
        build(preset, *names)
    total = Tally()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for tally in pool.map(lambda job: sample(*job), [(p, n) for n in names for p in presets]):
            total.add(tally)
    for note in total.notes:
        print(note, file=sys.stderr)

    counts = total.counts
    figures = {key: counts[key] for key in COUNTS}
    figures["complete_fraction"] = counts["complete"] / counts["samples"]
    if target == "host":
        figures["libgcc_complete_fraction"] = counts["libgcc_complete"] / counts["samples"]
        figures["libgcc_crashes"] = counts["libgcc_crashes"]
    return figures


def measure():
    return {f"{t}_{key}": value for t in TARGETS for key, value in measure_target(t).items()}


def describe(figures):
    rows = [
        [t, *(figures[f"{t}_{c}"] for c in COUNTS), f"{figures[f'{t}_complete_fraction']:.4%}"]
        for t in TARGETS
    ]
    return (
        markdown(["target", *COUNTS, "complete"], rows)
        + "\n\nlibgcc on the host's samples:"
        + f" {figures['host_libgcc_complete_fraction']:.4%} complete,"
        + f" {figures['host_libgcc_crashes']:,} crashes"
    )
