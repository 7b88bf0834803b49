"""Real crashes for the tests of the host tool, and a program to make up others in."""

import json
import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

from unspool.crash import log
from unspool.crash.inputs import Input
from unspool.crash.model import Crash, FoundImage, Frame, LoadedImage

from support import ROOT, run, section_range, unspool
from support import elf_of as elf_of
from support import records as r
from support.trace import serial_output, symbols_of


@cache
def log_of(preset, image):
    return serial_output(preset, image, "-action", "reboot=reset")


def read(data):
    """The crashes and the problems in a file that has that text or those bytes."""
    data = data.encode() if isinstance(data, str) else data
    return list(log.crashes(Input(Path("log")).scan_file(BytesIO(data))))


def comparable(crash):
    """What both a report and a record have."""

    def plain(item):
        if isinstance(item, LoadedImage):
            return replace(item, size=None, build_id=item.build_id and item.build_id[:8])
        if isinstance(item, FoundImage):
            loaded = item.loaded
            item = FoundImage(replace(loaded, build_id=loaded.build_id and loaded.build_id[:8]))
        if isinstance(item, Frame):
            return item.number, item.pc, item.is_uncertain, item.number or item.is_return_address
        return re.sub(r"\\+(x..|[nr])", "?", repr(item))

    return [plain(item) for item in crash.items() if "later events" not in repr(item)]


def assert_same_as_printed(data, text):
    (saved,), (printed,) = read(data), read(text)
    assert comparable(saved) == comparable(printed), text


def contents(data):
    return [found.items() if isinstance(found, Crash) else found for found in read(data)]


def save(folder, data, name="input"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / name


def decoded(path, elf, *options, **keywords):
    return json.loads(unspool("decode", path, "--elf", elf, "--json", *options, **keywords).stdout)


def functions(trace):
    return [frame["function"] for frame in trace["frames"]]


def line_of(source, text):
    """The number of the first line of a file that has the text."""
    lines = (ROOT / source).read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


SOURCE = """
#define FUNCTION __attribute__((noinline))
volatile int sink;
FUNCTION void panic(void) { sink++; }
FUNCTION void my_check(void) { panic(); sink++; }
static inline void decode(void) { my_check(); sink++; }
static FUNCTION void parse(int kind) { decode(); sink += kind; }
FUNCTION void receive(void) { parse(3); sink++; }
FUNCTION void worker(void) { receive(); sink++; }
FUNCTION void stray(void) { receive(); sink--; }
FUNCTION void timer(void) { sink *= 3; }
void _start(void) { worker(); stray(); timer(); }
"""


class Program:
    """SOURCE, built for aarch64."""

    def __init__(self, path, *flags):
        self.path = path
        options = ["-g", "-nostdlib", "-static", "-fno-optimize-sibling-calls", "-Wl,--build-id"]
        run("aarch64-linux-gnu-gcc", *options, *flags, "-xc", "-", "-o", path, input=SOURCE)
        self.symbols = symbols_of("aarch64", path)
        self.build_id = re.search(r"Build ID: (\w+)", run("readelf", "-n", path).stdout)[1]
        self._code = run("aarch64-linux-gnu-objdump", "-d", path).stdout
        self.start = int(re.search(r"^(\w+) <", self._code, re.M)[1], 16)
        self.size = len(section_range(path, ".text"))

    def _return_address(self, function):
        """After its first call. None if it has been inlined."""
        found = re.search(rf"<{function}[\w.]*>:\n(?:.+\n)*? +(\w+):.*\tbl\t", self._code)
        return int(found[1], 16) + 4 if found else None

    def pcs(self, innermost, *callers):
        return [self.symbols[innermost], *filter(None, map(self._return_address, callers))]

    def record(
        self, pcs, kind=1, address=0xDEAD0000, task="worker", message="", moved_by=0, **more
    ):
        """`more` has facts by name, and perhaps a `tally` of up to four numbers."""
        tally = more.pop("tally", None)
        return r.record(
            r.part(r.EVENT, kind, 1, 0, 0, 0, 0, message),
            r.part(r.ORIGIN, 1, 7, task),
            r.part(r.CAUSE, 40, 0x96000005, 41, address) if kind == 1 else b"",
            r.part(r.IMAGE, self.start + moved_by, self.size, 0, bytes.fromhex(self.build_id), ""),
            r.trace([pc + moved_by for pc in pcs]),
            *(r.part(r.FACT, name, value) for name, value in more.items()),
            r.part(r.TALLY, *tally) if tally else b"",
        )
