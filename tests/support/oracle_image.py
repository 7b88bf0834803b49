"""What binutils say of one of the oracle's images."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from functools import cached_property

from support import CORTEX_M, readelf, run, section_range, tool

# Targets that binutils, and our tables of their notation, treat as another.
ALIKE = {"host": "x86_64", "cortex-m55": "cortex-m33"}
# Kinds of code in which samples must fall: by the function's name, and by the instruction.
FUNCTIONS = {
    "outlined": r"OUTLINED_FUNCTION_\d+",
    "assembly": r"asm_\w+|(fill|series)_(loop|test|done)|add_term",
    "veneer": r"__.*_veneer|__\w+Thunk_.*",
}
M55_INSTRUCTIONS = {"mve": r"v.* q\d.*", "low_overhead_loop": r"(dls|wls|le)(tp\S*)? .*"}


class OracleImage:
    def __init__(self, target, path):
        self.target, self.arch, self.path = target, ALIKE.get(target, target), path
        self.rows_by_tables = {}

    @cached_property
    def instructions(self):
        """The address, function and text of each, in order."""
        cpu = ["-marmv8.1-m.main"] if self.target == "cortex-m55" else []
        listing = run(tool(self.arch, "objdump"), "-dz", "--no-show-raw-insn", *cpu, self.path)
        found, function = [], "no function"
        for label, at, text in re.findall(
            r"^\w+ <(.*)>:$|^ *([0-9a-f]+):\t(.*)", listing.stdout, re.M
        ):
            if label:
                function = label
            else:
                found.append((int(at, 16), function, " ".join(text.split())))
        return sorted(found)

    def instruction_at(self, address):
        return self.instructions[bisect_right(self.instructions, (address + 1,)) - 1]

    def rows(self, tables):
        """Compact tables are made from .debug_frame too."""
        if tables not in self.rows_by_tables:
            rows = readelf.rows(self.arch, self.path, only_eh_frame=tables == "eh_frame")
            self.rows_by_tables[tables] = sorted(rows, key=lambda row: row.start)
        return self.rows_by_tables[tables]

    def row_at(self, address, tables):
        rows = self.rows(tables)
        after = bisect_right(rows, address, key=lambda row: row.start)
        return rows[after - 1] if after and address < rows[after - 1].end else None

    @cached_property
    def functions(self):
        """The name and addresses of each that has a size."""
        listing = run(tool(self.arch, "nm"), "-S", self.path).stdout
        symbols = re.findall(r"^(\w+) (\w+) [tTW] (.*)", listing, re.M)
        return [
            (name, range(int(at, 16), int(at, 16) + int(size, 16))) for at, size, name in symbols
        ]

    def far_jumps(self):
        """Each of Thumb's BL whose target is inside its own function."""
        entries = {code.start for _, code in self.functions}
        for site, _, text in self.instructions if self.arch in CORTEX_M else ():
            if call := re.match(r"bl(?:[a-z][a-z])? (\w+) <", text):
                goal = int(call[1], 16)
                if goal not in entries and any(site in f and goal in f for _, f in self.functions):
                    yield site

    def kinds_of_code(self):
        """Each kind, with a range of addresses that is of it."""
        yield from (("fde", range(row.start, row.end)) for row in self.rows("eh_frame"))
        yield from (("far_jump", range(site, site + 4)) for site in self.far_jumps())
        yield "ram_code", section_range(self.path, ".ram_code")
        kind_of = {
            function: kind
            for function in {function for _, function, _ in self.instructions}
            for kind, pattern in FUNCTIONS.items()
            if re.fullmatch(pattern, function)
        }
        patterns = M55_INSTRUCTIONS if self.target == "cortex-m55" else {}
        for at, function, text in self.instructions:
            if function in kind_of:
                yield kind_of[function], range(at, at + 1)
            for kind, pattern in patterns.items():
                if re.fullmatch(pattern, text):
                    yield kind, range(at, at + 1)

    @cached_property
    def stretches(self):
        """The kinds that hold from each address at which they change, by its low 32 bits."""
        changes = defaultdict(Counter, {0: Counter()})
        for kind, code in self.kinds_of_code():
            changes[code.start % 2**32][kind] += 1
            changes[code.stop % 2**32][kind] -= 1
        stretches, depths, last = {}, Counter(), None
        for address, change in sorted(changes.items()):
            depths.update(change)
            if (kinds := set(+depths)) != last:
                stretches[address] = last = kinds
        return stretches
