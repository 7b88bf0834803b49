"""Runs one image of tests/oracle, and holds what it reports against readelf's rows."""

import os
import re
from collections import Counter
from dataclasses import dataclass, field

from support import CORTEX_M, RISCV, ROOT, elf_of, oracle_input, readelf, run
from support.oracle_image import OracleImage

# The manual recommends compact tables on these, and .eh_frame elsewhere.
DERIVED = [*CORTEX_M, "cortex-m55", *RISCV]
WRONG = "WRONG FRAME SHOWN AS EXACT"


@dataclass
class Evidence:
    """A frame and its true caller, as the oracle saw them."""

    caller: dict
    registers: dict
    memory: dict  # only the words that equal the caller's PC or frame pointer

    @classmethod
    def parse(cls, line):
        pc, sp, fp = (int(word, 16) for word in line.split()[3:6])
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
class Miss:
    """The samples at which the step from one place went amiss in one way."""

    image: str
    tables: str
    kind: str
    function: str
    samples: int
    place: str


@dataclass
class Tally:
    counts: Counter = field(default_factory=Counter)
    misses: list = field(default_factory=list)

    def add(self, other):
        self.counts.update(other.counts)
        self.misses += other.misses

    def listing(self, places=None):
        """The misses by function, with at most so many places in each."""
        groups, lines = {}, []
        for miss in self.misses:
            groups.setdefault((miss.image, miss.tables, miss.kind, miss.function), []).append(miss)
        for (image, tables, kind, function), misses in sorted(groups.items()):
            total = sum(miss.samples for miss in misses)
            lines.append(f"{image}, {tables}: {kind}: {function}, {total} samples")
            lines += [f"  {miss.samples:6} at {miss.place}" for miss in misses[:places]]
        return "\n".join(lines)


def run_oracle(target, image):
    if target == "host":
        return run(image.path, oracle_input.write_input(image)[0]).stderr
    environment = os.environ | {"UNSPOOL_QEMU_SECONDS": "1800"}
    options = oracle_input.qemu_options(target, *oracle_input.write_input(image))
    return run(ROOT / "scripts/qemu", target, image.path, *options, env=environment).stdout


def numbers(output, label):
    return [
        [int(n, 16) for n in line.split()] for line in re.findall(rf"^{label} (.*)", output, re.M)
    ]


def judge_sites(target, image, output, tables):
    """Gives the counts of one kind of tables, and each miss as its kind, address and samples."""
    lines = re.findall(rf"^{tables} evidence .*", output, re.M)
    evidence = {int(line.split()[2], 16): line for line in lines}
    counts, misses = Counter(), []
    for address, incomplete, wrong_exact, guessed in sorted(numbers(output, f"{tables} site")):
        row = image.row_at(address, tables)
        row_is_wrong = (
            row
            and address in evidence
            and row_contradicts(image.arch, row, Evidence.parse(evidence[address]))
        )
        needless = guessed if row and not row_is_wrong else 0
        counts.update(incomplete=incomplete, shown_exact_in_error=wrong_exact)
        counts.update(guesses=guessed, needless_guesses=needless)
        # Derived rows are there to mend what the toolchain got wrong, so that is no excuse.
        if row_is_wrong and not (target in DERIVED and wrong_exact):
            counts["toolchain_faults"] += incomplete
        else:
            counts["wrong_exact"] += wrong_exact

        misses += [(WRONG, address, wrong_exact), ("needless guess", address, needless)]
        # Without a row, a microcontroller's .eh_frame can only guess. That is all its C library.
        if row or tables == "compact" or target not in DERIVED:
            misses.append(("not whole", address, incomplete - wrong_exact))
    return counts, [miss for miss in misses if miss[2]]


def sample(preset, name):
    """Counts that start with eh_frame_ or compact_ are of those tables, and the others are of the
    tables that the manual recommends."""
    target = preset.removesuffix("-clang")
    image = OracleImage(target, elf_of(preset, name))
    output = run_oracle(target, image)
    ((samples, mismatches),) = numbers(output, "total")
    tally = Tally(Counter(samples=samples, table_mismatches=mismatches))
    for libgcc_complete, libgcc_crashes in numbers(output, "libgcc"):
        tally.counts.update(libgcc_complete=libgcc_complete, libgcc_crashes=libgcc_crashes)

    for start, visits in numbers(output, "visits"):
        tally.counts.update({f"{kind}_samples": visits for kind in image.stretches[start]})
    for tables in ("eh_frame", "compact"):
        counts, misses = judge_sites(target, image, output, tables)
        counts["complete"] = samples - counts["incomplete"]
        tally.counts.update({f"{tables}_{key}": count for key, count in counts.items()})
        if (tables == "compact") == (target in DERIVED):
            tally.counts.update(counts)
        if tables == "compact":
            misses += [("--no-derive differs", pc - 1, 1) for (pc,) in numbers(output, "mismatch")]
        for kind, address, count in misses:
            start, function, text = image.instruction_at(address)
            row = image.row_at(address, tables) or "no FDE"
            place = f"{start:#x}{'' if start == address else ', in a caller'}: {text} | {row}"
            label = f"{preset}/{name.removeprefix('oracle-')}"
            tally.misses.append(Miss(label, tables, kind, function, count, place))
    return tally
