"""The unwind table of a file according to binutils, in the notation of oracle/rows.c."""

import re
from dataclasses import dataclass

from support import run, tool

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
    columns = [return_column if c == "ra" else numbers.get(c) for c in lines[0].split()[2:]]
    for line in lines[1:]:
        location, cfa, *rules = re.sub(r" \(\w+\)", "", line).split()
        cfa = re.sub(r"^\w+(?=[-+])", lambda name: str(numbers[name[0]]), cfa)
        pairs = zip(columns, rules, strict=True)
        yield int(location, 16), cfa, {c: r for c, r in pairs if c is not None and r != "u"}


def rows(arch, path):
    dump = run(tool(arch, "readelf"), "--debug-dump=frames-interp,no-follow-links", path).stdout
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
