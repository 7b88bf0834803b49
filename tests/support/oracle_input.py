"""What the oracle is told about its own image: see tests/oracle/input.c."""

import re
import struct

from support import ARCHS, CORTEX_M, run, section_range, tool, unspool
from support.trace import symbols_of


def far_jumps(target, image):
    """Each BL whose target is inside its own function."""
    symbols = re.findall(r"^(\w+) (\w+) [tTW] ", run(tool(target, "nm"), "-S", image).stdout, re.M)
    functions = [range(int(at, 16), int(at, 16) + int(size, 16)) for at, size in symbols]
    entries = {function.start for function in functions}
    listing = run(tool(target, "objdump"), "-d", "--no-show-raw-insn", image).stdout
    for pair in re.findall(r"^ *(\w+):\tbl(?:[a-z][a-z])?\t(\w+) <", listing, re.M):
        site, goal = (int(word, 16) for word in pair)
        if goal not in entries and any(site in f and goal in f for f in functions):
            yield site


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


def write_input(target, image):
    """Gives the file, and the address at which the image expects it."""
    address, path = symbols_of(target, image)["oracle_input"], image.with_suffix(".input.bin")
    unspool("unwind", "--no-derive", image, "-o", path)
    table = path.read_bytes()
    jumps = list(far_jumps(target, image)) if target in CORTEX_M else []
    header = search_header(target, image, address + 12 + 4 * len(jumps))
    counts = struct.pack(f"<{3 + len(jumps)}I", len(table), len(header), len(jumps), *jumps)
    path.write_bytes(counts + header + table)
    return path, address


def qemu_options(target, image):
    path, address = write_input(target, image)
    if target == "x86_64":
        address -= 0xFFFFFFFF80000000  # the loader takes a physical address
    memory = ["-global", "nrf51-soc.sram-size=0x200000", "-global", "nrf51-soc.flash-size=0x100000"]
    return [
        *["-device", f"loader,file={path},addr={address:#x}"],
        *([] if target in ARCHS else ["-icount", "shift=10,sleep=off"]),
        *(memory if target == "cortex-m0" else []),
    ]
