"""The keys of each command's JSON are promised. The samples beside this file are what release 1.0
printed for the inputs below: never change them."""

import json
from pathlib import Path

import pytest
from support import records as r
from support import run, unspool
from support.crashes import Program, save

LABEL = 2
KEYS_ARE_DATA = {"builds"}

THUMB = r"""
asm(".cfi_sections .eh_frame, .debug_frame");
void outside(void);
int with_epilogue(int n) { volatile char buffer[40]; buffer[n] = 1; outside(); return buffer[1]; }
#define BARE(name, code) asm(".global " #name "; .type " #name ", %function; " #name ":" code \
                             "; .size " #name ", . - " #name);
BARE(outside, "bx lr")
BARE(endless, "b endless")
/* Not in the input of 1.0, which had no row for `endless`. This one still has none. */
BARE(spinning, "nop; b spinning")
"""


def check_arguments(folder):
    flags = ["-mcpu=cortex-m0", "-mthumb", "-O2", "-g", "-nostdlib", "-Wl,--build-id,-e,endless"]
    run("arm-none-eabi-gcc", *flags, "-xc", "-", "-o", folder / "image.elf", input=THUMB)
    return ["image.elf"]


def decode_arguments(folder):
    """A record with every part, a bare report, a group of records with a stray, and a cut one."""
    program = Program(folder / "image.elf", "-O3", f"-fdebug-prefix-map={Path.cwd()}=.")
    pcs = program.pcs("panic", "my_check", "parse", "receive", "worker")
    build_id = bytes.fromhex(program.build_id)
    whole = r.record(
        r.part(r.EVENT, 1, 2, 3, 1, 5_000_000, 0, "a message"),
        r.part(LABEL, "a label"),
        r.part(r.ORIGIN, 1, 7, "worker"),
        r.part(r.CAUSE, 40, 0x96000005, 41, 0xDEAD0000),
        r.part(r.IMAGE, program.start, program.size, 0, build_id, "kernel"),
        r.trace(pcs),
        r.part(r.TASK, 8, 3, 0x1000, 512, 16, 48, "idle"),
        r.part(r.FRAMES, bytearray([0]), 0),
        r.part(r.CROSSING, 1, 1, "main", ""),
        r.part(r.FRAMES, bytearray([0]), 0x100000),
        r.part(r.END, 0, 4004),
        r.part(r.TASK, 9, 1, 0, 0, -1, -1, ""),
        ending=1,
    )
    report = (
        f"*** backtrace\naarch64, build {program.build_id[:8]}, loaded at {program.start:#018x}\n"
        f"#0  {pcs[0]:#018x}\nend: complete (ERR_OK)\n"
        "=== end of the saved record; later events: 3\n"
    )
    usual = "".join(r.as_lines(program.record(pcs, address=n)) for n in range(3))
    stray = r.as_lines(program.record(program.pcs("panic", "my_check", "stray")))
    log = r.as_lines(whole) + report + usual + stray + r.as_lines(whole[:-1])
    return [save(folder, log, "log").name, "--elf", "image.elf"]


ARGUMENTS = {"check": check_arguments, "decode": decode_arguments, "triage": decode_arguments}


def shape(value, path=()):
    """Each key path with the type of a value that it has."""
    yield ".".join(path), type(value).__name__
    if isinstance(value, dict):
        for key, member in value.items():
            yield from shape(member, (*path, "*" if KEYS_ARE_DATA & {*path[-1:]} else key))
    elif isinstance(value, list):
        for element in value:
            yield from shape(element, (*path, "[]"))


@pytest.mark.parametrize("command", ARGUMENTS)
def test_every_key_and_type_of_release_1_0_is_still_printed(command, tmp_path):
    promised = set(shape(json.loads(Path(__file__).with_name(f"{command}.json").read_text())))
    done = unspool(command, "--json", *ARGUMENTS[command](tmp_path), cwd=tmp_path, check=False)
    assert promised - set(shape(json.loads(done.stdout))) == set()
