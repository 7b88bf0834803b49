"""A firmware update keeps the record: the example, built twice, on RAM that is kept between."""

import re
import shlex

import pytest
from support import run, tool, unspool

IN_NOINIT = """__attribute__((section(".noinit"))) static uint8_t retained[512];
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = sizeof retained, .ram = retained};"""
RAM, RAM_END = 0x20000000, 0x20010400  # the vendor's, and the memory that firmware.ld adds


def boot(firmware, before, after):
    """Runs until the firmware resets or quits, between two of GDB's commands. Gives its output."""
    qemu = [word for word in firmware.qemu if word != "-nographic"]
    qemu += ["-display", "none", "-monitor", "none", "-serial", "file:uart", "-gdb", "stdio", "-S"]
    steps = [f"target remote | exec {shlex.join(qemu)}", "break system_reset", before, "continue"]
    options = [word for step in (*steps, after, "kill") for word in ("-ex", step)]
    firmware.run(
        "gdb-multiarch", "-batch", "-nx", *options, firmware.image, check=False, timeout=120
    )
    return firmware.read("uart")


def build_id(firmware):
    notes = run(tool("cortex-m4", "readelf"), "-n", firmware.image).stdout
    return re.search(r"Build ID: (\w+)", notes)[1]


@pytest.mark.parametrize("place", ["pinned", "noinit"])
def test_only_a_pinned_store_keeps_its_record_over_an_update(firmware, place):
    if place == "noinit":
        firmware.edit("crash.c", "UNSPOOL_PINNED_STORE(store, 512);", IN_NOINIT)
    firmware.build()
    assert ("store-moves" in unspool("check", firmware.image).stdout) == (place == "noinit")
    old = build_id(firmware)
    boot(firmware, "echo", f"dump binary memory ram {RAM} {RAM_END}")
    restore = f"restore ram binary {RAM}"
    assert "The previous boot crashed" in boot(firmware, restore, "echo")

    firmware.edit("main.c", "total;", "total, added[16];")
    firmware.edit("main.c", "uart_init();", "uart_init();\nadded[0] = 1;")
    firmware.build()
    assert build_id(firmware) != old
    log = boot(firmware, restore, "echo")
    assert "#0 " in log
    assert ("The previous boot crashed" in log) == (old[:8] in log) == (place == "pinned")
