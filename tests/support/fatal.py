"""Plays a scenario of tests/qemu/fatal.c."""

import re
from dataclasses import dataclass

from support import ROOT
from support.trace import read_traces, serial_output, symbol

SOURCE = (ROOT / "tests/qemu/fatal.c").read_text()
SCENARIOS = re.findall(r"\w+", re.search(r"enum scenario \{(.*?)\}", SOURCE, re.S)[1])
ASSERT_LINE = SOURCE[: SOURCE.index("the test finds this line")].count("\n") + 1


@dataclass
class Ending:
    preset: str
    image: str
    live: str
    saved: str

    @property
    def traces(self):
        return read_traces(self.preset, self.image, self.saved)

    @property
    def live_traces(self):
        return read_traces(self.preset, self.image, self.live)


def play(preset, scenario, argument=0, image="fatal-dumps", cpu=0):
    address = symbol(preset, image, "retained_ram") + 1024
    address &= 0x7FFFFFFF if preset.startswith("x86_64") else -1  # which is in the higher half
    options = []
    for n, value in enumerate([SCENARIOS.index(scenario), argument, cpu]):
        options += ["-device", f"loader,addr={address + 4 * n},data={value},data-len=4"]
    return Ending(preset, image, *serial_output(preset, image, *options).split("\nsaved:\n"))
