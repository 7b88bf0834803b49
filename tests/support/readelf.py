"""The unwind table of a file according to binutils, in the notation of oracle/rows.c."""

import re
from dataclasses import dataclass

from support import CORTEX_M, RISCV, run, tool

NUMBERS = {
    "x86_64": {
        name: number
        for number, name in enumerate(
            ["rax", "rdx", "rcx", "rbx", "rsi", "rdi", "rbp", "rsp"]
            + [f"r{n}" for n in range(8, 16)]
            + ["rip"]
        )
    },
    "aarch64": {f"x{n}": n for n in range(31)} | {"sp": 31},
}
NUMBERS |= {target: {f"r{n}": n for n in range(16)} for target in CORTEX_M}
_RISCV_NAMES = (
    "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11"
)
NUMBERS |= {target: {name: n for n, name in enumerate(_RISCV_NAMES.split())} for target in RISCV}
SP_AND_FP = {"aarch64": (31, 29), "x86_64": (7, 6)}
SP_AND_FP |= dict.fromkeys(CORTEX_M, (13, 7)) | dict.fromkeys(RISCV, (2, 8))


@dataclass
class Row:
    start: int
    end: int
    return_column: int
    cfa: str
    rules: dict
    is_signal: bool = False

    def __str__(self):
        rules = "".join(f" {number}={rule}" for number, rule in sorted(self.rules.items()))
        return f"ra={self.return_column} cfa={self.cfa}{rules}"


def _parse_table(lines, numbers, return_column):
    """Yields the location, CFA and rules of each line. Vector registers are left out."""
    names = lines[0].split()[2:]
    columns = [return_column if name == "ra" else numbers.get(name) for name in names]
    # On RISC-V it is also the name of x1, which the save helpers store. They return through t0.
    if "ra" in names and numbers.get("ra", return_column) != return_column:
        columns[names.index("ra")] = numbers["ra"]
    for line in lines[1:]:
        location, cfa, *rules = re.sub(r" \(\w+\)", "", line).split()
        cfa = re.sub(r"^\w+(?=[-+])", lambda name: str(numbers[name[0]]), cfa)
        pairs = zip(columns, rules, strict=True)
        yield int(location, 16), cfa, {c: r for c, r in pairs if c is not None and r != "u"}


def rows(arch, path, with_discarded=False, only_eh_frame=False):
    """The linker moves the FDE of a function that it discards to address 0."""
    dump = run(tool(arch, "readelf"), "--debug-dump=frames-interp,no-follow-links", path).stdout
    if only_eh_frame:
        dump = "".join(
            re.findall(r"^Contents of the .eh_frame .*?(?=^Contents|\Z)", dump, re.M | re.S)
        )
    cies, signal_cies = {}, set()
    for entry in dump.split("\n\n"):
        head, *table = entry.strip("\n").split("\n")
        if cie := re.match(r"(\w+) \w+ \w+ CIE .* ra=(\d+)", head):
            column = int(cie[2])
            signal_cies |= {cie[1]} if re.search(r'"\w*S\w*"', head) else set()
            cies[cie[1]] = column, list(_parse_table(table, NUMBERS[arch], column)) if table else []
        elif fde := re.match(r"\w+ \w+ \w+ FDE cie=(\w+) pc=(\w+)\.\.(\w+)", head):
            column, initial = cies[fde[1]]
            start, end = int(fde[2], 16), int(fde[3], 16)
            if start == 0 and not with_discarded:
                continue
            if table:
                own = list(_parse_table(table, NUMBERS[arch], column))
            else:
                own = [(start, *initial[0][1:])]
            ends = [location for location, _, _ in own[1:]] + [end]
            for (location, cfa, rules), row_end in zip(own, ends, strict=True):
                if location < min(row_end, end):
                    yield Row(
                        location, min(row_end, end), column, cfa, rules, fde[1] in signal_cies
                    )
