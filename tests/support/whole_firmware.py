"""What a whole firmware pays for unspool. A figure comes only from an image that has booted,
crashed in an interrupt and given the true trace."""

import re
from functools import cached_property

from support import CORTEX_M, ROOT, unspool
from support.call_graph import NOT_AFTER_A_FAULT, CallGraph, total
from support.library import OUTLINE_STACK, RESERVE_STACK
from support.on_board import memory_of, values_in
from support.trace import COMPLETE, read_report, records_in, symbols_of

SOURCES = ROOT / "tests/footprint"
# For each variant: the macros that choose it, and how many times the device prints the trace.
VARIANTS = {
    "print": (["PRINTS"], 1),
    "save_print": (["PRINTS", "SAVES"], 2),
    "save": (["SAVES"], 0),
    "assert": (["PRINTS", "SAVES", "ASSERTS"], 2),
    "outline": (["SAVES", "OUTLINES"], 0),
    "smallest_outline": (["SAVES", "OUTLINES", "SMALLEST"], 0),
}
CALLERS = ["parse_packet", "uart_isr", "irq_entry", "---", "wait_for_packet", "serve", "main"]
# The firmware's own functions that unspool calls. A firmware has them anyway, so each image does.
HOOKS = ("board_write", "power_off", "reboot")
# An assert runs on the IRQ stack, and the smallest board has only 16 KiB of RAM.
SMALL_STACKS = "-Wl,--defsym=irq_stack_size=4K,--defsym=main_stack_size=2K"


def variants_of(target):
    return [name for name in VARIANTS if name != "smallest_outline" or target in CORTEX_M]


def _link(board, name, objects, symbols, *flags, **options):
    flags = [*flags, *(f"-Wl,--undefined={hook}" for hook in HOOKS)]
    flags += [f"-Wl,--defsym={symbol}={value}" for symbol, value in symbols.items()]
    flags += [SMALL_STACKS] * (board.target in CORTEX_M)
    return board.link(name, objects, *flags, **options)


def memory_without_unspool(board):
    """The flash and RAM of the same program. It has no fault handler, so it is not booted."""
    program = board.compile(SOURCES / "program.c", name="bare")
    # The board and the program mention these, so they are given an address that costs nothing.
    absent = ["unspool_fault_entry", "unspool_fault_install", "report_last_crash"]
    symbols = dict.fromkeys(absent, "main") | {"paint_start": "irq_stack", "paint_end": "irq_stack"}
    image = _link(board, "bare", [program.code], symbols, "-Wl,--build-id=none")
    return memory_of(image)


class Firmware:
    def __init__(self, board, variant):
        self.board, self.library, self.variant = board, board.library, variant
        macros, self.printed_traces = VARIANTS[variant]
        self.saves, self.asserts = "SAVES" in macros, "ASSERTS" in macros
        defines = [f"-D{macro}" for macro in macros]
        self.program = board.compile(SOURCES / "program.c", *defines, name=f"{variant}-program")
        self.setup = board.compile(SOURCES / "crash.c", *defines, name=f"{variant}-crash")

        stack = OUTLINE_STACK if "OUTLINES" in macros else RESERVE_STACK
        start = "irq_stack" if self.asserts else stack
        end = "irq_stack_end" if self.asserts else f"{start}+{self.library.room_for_frames(stack)}"
        tables = ["--unwind", *["--names"] * ("PRINTS" in macros)]
        self.image = _link(
            board,
            variant,
            [self.program.code, self.setup.code, *self.library.objects],
            {"paint_start": start, "paint_end": end},
            tables=() if "OUTLINES" in macros else tables,
        )
        self.log = board.boot(self.image, "-action", "reboot=reset")
        stacks = {RESERVE_STACK, OUTLINE_STACK} & symbols_of(board.target, self.image).keys()
        assert stacks == {stack}, f"{self.image} has {stacks}"
        self._check_traces()
        self._check_stack()

    def _check_traces(self):
        expected = ["fail_assertion" if self.asserts else "read_device", *CALLERS]
        expected += ["Reset_Handler"] * (self.variant == "smallest_outline")  # which has no root
        texts = re.findall(r"^#0 .*?^end: .*?$", self.log, re.M | re.S)
        assert len(texts) == self.printed_traces, self.log
        for text in set(texts):
            report = read_report(self.board.target, self.image, text)
            assert (report.trace, report.end) == (expected, COMPLETE), self.log
        assert len(records_in(self.log)) == self.saves, self.log
        if not self.printed_traces:
            decoded = unspool("decode", "--elf", self.image, input=self.log).stdout
            lines = re.findall(r"^(?!.*\(inlined\))(?:#\d+ +0x\w+ +(\S+)|(---))", decoded, re.M)
            assert ["".join(line) for line in lines] == expected, decoded
            assert f"end: {COMPLETE}" in decoded and "guess" not in decoded, decoded

    def _check_stack(self):
        """Paint also sees the hooks' frames, which the bound leaves out."""
        graph = CallGraph(self.library, self.image, self.program, *self.board.c_units)
        hooks = max(map(graph.bound, HOOKS))
        assert 0 < self.stack <= self.stack_bound + hooks, (
            f"{self.image} took {self.stack} bytes of stack, but the bound is {self.deepest}"
        )

    @property
    def memory(self):
        return memory_of(self.image)

    @property
    def record_size(self):
        return len(records_in(self.log)[0])

    @cached_property
    def stack(self):
        values = values_in(self.log)
        symbols, (lowest,) = symbols_of(self.board.target, self.image), values["lowest_used"]
        assert lowest > symbols["paint_start"], f"{self.image} overflowed the painted stack"
        return (values["assert_sp"][0] if self.asserts else symbols["paint_end"]) - lowest

    @cached_property
    def deepest(self):
        skipped = () if self.asserts else NOT_AFTER_A_FAULT
        graph = CallGraph(self.library, self.image, self.setup, never_called=skipped)
        return graph.deepest("fail_assertion") if self.asserts else graph.deepest_after_fault()

    @property
    def stack_bound(self):
        return total(self.deepest)
