"""What the oracle is told about its own image: see tests/oracle/input.c."""

import re
import struct

from support import ARCHS, run, section_range, tool, unspool
from support.trace import symbols_of

HEAD = struct.Struct("<4I")


def search_header(target, image, address):
    """GNU ld for RISC-V writes no .eh_frame_hdr, and a linear scan at every step takes hours."""
    if section_range(image, ".eh_frame_hdr"):
        return b""
    dump = run(tool(target, "readelf"), "--debug-dump=frames", image).stdout
    eh_frame = section_range(image, ".eh_frame").start
    fdes = re.findall(r"^(\w+) .* FDE .* pc=(\w+)", dump.split("Contents of the .debug")[0], re.M)
    pairs = sorted((int(pc, 16) - address, eh_frame + int(at, 16) - address) for at, pc in fdes)
    head = struct.pack("<4BiI", 1, 0x1B, 3, 0x3B, eh_frame - address - 4, len(pairs))
    return head + b"".join(struct.pack("<ii", *pair) for pair in pairs)


def packed(stretches):
    return b"".join(
        struct.pack("<4I", start, "far_jump" in kinds, "fde" in kinds, 0)
        for start, kinds in stretches.items()
    )


def write_input(image):
    """Gives the file, and the address at which the image expects it."""
    address = symbols_of(image.arch, image.path)["oracle_input"]
    path = image.path.with_suffix(".input.bin")
    unspool("unwind", "--no-derive", image.path, "-o", path)
    table, stretches = path.read_bytes(), packed(image.stretches)
    header = search_header(image.arch, image.path, address + HEAD.size + len(stretches))
    head = HEAD.pack(0, len(table), len(header), len(image.stretches))
    path.write_bytes(head + stretches + header + table)
    return path, address


def write_outline_input(image, path, setting, far_jumps):
    """The same for an image that saves outlines, which needs no tables."""
    stretches = {0: ()}
    for site in far_jumps:
        stretches |= {site: ["far_jump"], site + 4: ()}
    path.write_bytes(HEAD.pack(setting, 0, 0, len(stretches)) + packed(stretches))
    return path, symbols_of(image.arch, image.path)["oracle_input"]


def qemu_options(target, path, address):
    if target == "x86_64":
        address -= 0xFFFFFFFF80000000  # the loader takes a physical address
    memory = ["-global", "nrf51-soc.sram-size=0x200000", "-global", "nrf51-soc.flash-size=0x100000"]
    return [
        *["-device", f"loader,file={path},addr={address:#x}"],
        *([] if target in ARCHS else ["-icount", "shift=10,sleep=off"]),
        *(memory if target == "cortex-m0" else []),
    ]
