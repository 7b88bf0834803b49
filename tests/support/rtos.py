"""Crashes of tests/qemu/rtos.c."""

import json
from functools import cache

from support import CORTEX_M, RISCV, elf_of, unspool
from support.trace import serial_output, symbol

RTOS_TARGETS = CORTEX_M + RISCV
NAME_SIZE = 32
ROOT_FUNCTION = "unspool_task_exit"


@cache
def crash_log(preset, way, scenario, *qemu_options):
    image = f"rtos-{way}"
    size = 2048 if preset.startswith("cortex") else 8192
    address = symbol(preset, image, "retained_ram") + size - NAME_SIZE
    words = scenario.encode().ljust(NAME_SIZE, b"\0")
    loaders = []
    for at in range(0, NAME_SIZE, 8):
        value = int.from_bytes(words[at : at + 8], "little")
        loaders += ["-device", f"loader,addr={address + at:#x},data={value:#x},data-len=8"] * (
            value != 0
        )
    return serial_output(preset, image, "-action", "reboot=reset", *loaders, *qemu_options)


def decoded_crashes(preset, way, scenarios, *qemu_options):
    """By scenario, as JSON."""
    log = "".join(crash_log(preset, way, scenario, *qemu_options) for scenario in scenarios)
    done = unspool("decode", "--json", "--elf", elf_of(preset, f"rtos-{way}"), input=log)
    return dict(zip(scenarios, json.loads(done.stdout)["crashes"], strict=True))


def calls(trace):
    """Its functions, with "---" for each crossing."""
    crossings = {note["after_frame"] for note in trace["notes"] if note["kind"] == "trap"}
    names = []
    for frame in trace["frames"]:
        names.append((frame["function"] or "?").split(" ")[0].split(".")[0])
        names += ["---"] * (frame["number"] in crossings)
    return names


def tasks_of(crash):
    return {trace["task"]["name"]: trace for trace in crash["traces"][1:]}
