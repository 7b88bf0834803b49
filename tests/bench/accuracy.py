"""A whole walk at every instruction, against a shadow call stack: see tests/oracle."""

import os
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from support import (
    ARCHS,
    BUILD,
    CORTEX_M,
    RISCV,
    ROOT,
    build,
    elf_of,
    oracle_input,
    readelf,
    run,
)
from support.trace import functions_at

from bench.table import markdown

DERIVED = CORTEX_M + RISCV  # judged with compact tables and derived rows; the rest with .eh_frame
TARGETS = [*ARCHS, *DERIVED, "host"]
LEVELS = ["O0", "O2", "Os", "lto"]
COUNTS = ["samples", "wrong_exact", "toolchain_faults", "table_mismatches"]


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
    sp, fp = readelf.SP_AND_FP[arch]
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
    options = oracle_input.qemu_options(target, image) if target in DERIVED else []
    return run(ROOT / "scripts/qemu", target, image, *options, env=environment).stdout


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
        # Derived rows are there to mend what the toolchain got wrong, so that is no excuse.
        has_excuse = row and address in evidence and not (arch in DERIVED and wrong_exact)
        if has_excuse and row_contradicts(arch, row, evidence[address]):
            tally.counts["toolchain_faults"] += incomplete
            tally.counts["toolchain_faults_shown_exact"] += wrong_exact
            kind = "toolchain fault"
        else:
            tally.counts["wrong_exact"] += wrong_exact
            kind = "WRONG FRAME SHOWN AS EXACT" if wrong_exact else "incomplete"
        key = kind, min(functions_at(arch, image, address), default="no function")
        by_function.setdefault(key, [0, f"at {address:#x} readelf has {row or 'no FDE'}"])
        by_function[key][0] += incomplete
    tally.notes += [
        f"{kind}: {name} in {image.relative_to(BUILD)}, {count} samples; {first}"
        for (kind, name), (count, first) in by_function.items()
    ]


def sample(preset, name):
    image = elf_of(preset, name)
    output = run_oracle(preset, image)
    ((samples, complete, lost_track, mismatches),) = numbers(output, "total")
    assert lost_track == 0, f"{image}: the shadow stack lost track of the calls"
    tally = Tally(Counter(samples=samples, complete=complete, table_mismatches=mismatches))
    tally.notes += [
        f"compact tables differ: {image} at {a:#x}" for (a,) in numbers(output, "mismatch")
    ]
    ((complete, wrong_exact),) = numbers(output, "eh_frame")
    tally.counts.update(eh_frame_complete=complete, eh_frame_wrong_exact=wrong_exact)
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
    if target in DERIVED:
        figures["eh_frame_wrong_exact"] = counts["eh_frame_wrong_exact"]
        figures["eh_frame_complete_fraction"] = counts["eh_frame_complete"] / counts["samples"]
    if target == "host":
        figures["libgcc_complete_fraction"] = counts["libgcc_complete"] / counts["samples"]
        figures["libgcc_crashes"] = counts["libgcc_crashes"]
    return figures


def key_of(target, name):
    return f"{target.replace('-', '_')}_{name}"


def measure():
    return {key_of(t, name): value for t in TARGETS for name, value in measure_target(t).items()}


def describe(figures):
    def row(target, counts, fraction):
        share = figures[key_of(target, fraction)]
        return [target, *(figures[key_of(target, count)] for count in counts), f"{share:.4%}"]

    plain = [row(t, ["eh_frame_wrong_exact"], "eh_frame_complete_fraction") for t in DERIVED]
    return (
        markdown(
            ["target", *COUNTS, "complete"], [row(t, COUNTS, "complete_fraction") for t in TARGETS]
        )
        + "\n\nThe same samples with plain .eh_frame:\n\n"
        + markdown(["target", "wrong_exact", "complete"], plain)
        + "\n\nlibgcc on the host's samples:"
        + f" {figures['host_libgcc_complete_fraction']:.4%} complete,"
        + f" {figures['host_libgcc_crashes']:,} crashes"
    )
