"""Builds assembly listings, and reads the rows that the device's reader finds for them."""

import json
import re
import sys
from pathlib import Path

from support import ARCHS, ROOT, arch_folder, cpu_flags, program_of, run, tool, unspool
from support.trace import symbols_of

PRELUDE = """
.cfi_sections .debug_frame
.macro function name
    .text; .global \\name; .type \\name, %function; \\name:
.endm
.macro end name
    .size \\name, . - \\name
.endm
function callee; .cfi_startproc; {ret}; .cfi_endproc; .size callee, . - callee
function subject
"""


def _cpu(target):
    return ["-static", "-Wl,--build-id=none"] if target in ARCHS else cpu_flags(target)


def build(target, body, folder):
    is_thumb = target.startswith("cortex")
    prelude = ".syntax unified; .thumb\n" * is_thumb + PRELUDE.format(
        ret="bx lr" if is_thumb else "ret"
    )
    ending = "" if "end subject" in body else ".size subject, . - subject"
    (folder / "a.s").write_text(f"{prelude}{body}\n{ending}\n")
    flags = [*_cpu(target), "-nostdlib", "-Wl,-e,subject,-Ttext=0x1000"]
    run(tool(target, "gcc"), *flags, folder / "a.s", "-o", folder / "a.elf")
    return folder / "a.elf"


def rows_at(target, image, addresses, *options):
    table = image.with_name("table.bin")
    unspool("unwind", image, "-o", table, *options)
    logic = "cortex_m" if target.startswith("cortex") else target
    lines = "".join(f"{address}\n" for address in addresses)
    return run(program_of("host", f"rows-{logic}"), table, input=lines).stdout.split("\n")[:-1]


def brief(row):
    """Such as "13+8 14=c-4", or "none"."""
    found = re.fullmatch(r"ra=\d+ cfa=(.*)", row)
    return re.sub(r" \d+=s\b", "", found[1]) if found else "none"


def build_listing(target, listing, folder):
    """The image, and by address what follows the "|" of a line. The labels that give those
    addresses are removed, since they might be taken for functions."""
    lines = [line.partition("|") for line in listing.strip().splitlines()]
    body = "\n".join(f"at{n}: {code}" for n, (code, _, _) in enumerate(lines))
    image = build(target, body, folder)
    labels = symbols_of(target, image)
    run(tool(target, "objcopy"), "--wildcard", "--strip-symbol=at[0-9]*", image)
    return image, {labels[f"at{n}"]: note.strip() for n, (_, _, note) in enumerate(lines) if note}


def check_rows(target, listing, folder):
    """Each line is an instruction, and after "|" the row that holds before it runs."""
    image, expected = build_listing(target, listing, folder)
    found = rows_at(target, image, expected)
    wrong = [
        (hex(address), brief(row), wanted)
        for (address, wanted), row in zip(expected.items(), found, strict=True)
        if brief(row) != wanted
    ]
    assert not wrong, wrong
    return image


def assert_rows(target, listing, folder):
    """Gives what `unspool check` says was derived."""
    image = check_rows(target, listing, folder)
    return json.loads(unspool("check", "--json", image, check=False).stdout)["derived"]


def library_assembly(target, folder):
    """unspool's own code as GCC compiles it: a few hundred functions, with CFI."""
    run(sys.executable, ROOT / "scripts/amalgamate.py", Path(arch_folder(target)).name, folder)
    flags = ["-O2", "-g1", "-ffreestanding", "-fno-pie", "-S", "-o", "-"]
    return run(tool(target, "gcc"), *_cpu(target), *flags, folder / "unspool.c").stdout


def link_assembly(target, text, folder):
    (folder / "all.s").write_text(text)
    options = "-Wl,-e,0,-Ttext=0x10000,--unresolved-symbols=ignore-all,--noinhibit-exec"
    command = [tool(target, "gcc"), *_cpu(target), "-nostdlib", options, folder / "all.s"]
    run(*command, "-o", folder / "all.elf")
    return folder / "all.elf"
