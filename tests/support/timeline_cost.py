"""The instructions that a timeline's calls take on Cortex-M4, from QEMU's log of each one."""

from collections import Counter
from itertools import groupby

from support import ROOT, chain, unspool
from support.on_board import Board

ENTRIES = "switch", "interrupt", "span", "counter", "message"
FRAMES, FUNCTIONS = 15, 1000
CLOCK = "read_counter"


def _calls(log):
    """Of each call into the timeline: its instructions by function."""
    functions = (line.split()[-1] for line in log.read_text().splitlines())
    for is_caller, run in groupby(functions, lambda name: name in ("main", "irq_entry")):
        names = [*run]
        if not is_caller and names[0] in ("unspool_timeline_add_", "unspool_timeline_sample_"):
            yield Counter(names)


def measure_timeline(library):
    folder = library.folder
    board = Board(library, ROOT / "tests/speed/timeline.c", "-O2", "-DBOARD_COMPACT_TABLES")
    depth = FRAMES - 2
    (folder / "chain.c").write_text(chain.program(FUNCTIONS, depth, chain.SAVED[library.target]))
    objects = [library.compile(folder / "chain.c", "-O2").code, *library.objects]
    # Nothing calls most of the functions, but they are there to be searched.
    image = board.link("timeline", objects, "-Wl,--no-gc-sections", tables=["--unwind"])
    drained, executed, stacks = (folder / name for name in ("drained", "executed", "stacks"))
    drained.write_text(board.boot(image, "-singlestep", "-d", "exec,nochain", "-D", executed))

    unspool("export", "folded", drained, "--elf", image, "-o", stacks)
    expected = ["task 1", "main", *reversed(chain.names(FUNCTIONS, depth)), "at_bottom"]
    assert stacks.read_text() == ";".join(expected) + " 1\n"
    counts = [calls.total() - calls[CLOCK] for calls in _calls(executed)]
    return dict(zip([*ENTRIES, "sample"], counts, strict=True))
