"""A copy of examples/tiny, to edit and to link by hand with the preset's library."""

import re
import shutil
from pathlib import Path

from support import ROOT, archive_of, built, cpu_flags, run, tool, unspool
from support.outside import STRICT

TARGET = "cortex-m0"
QEMU = ["qemu-system-arm", "-M", "microbit", "-semihosting", "-nographic", "-kernel"]
# The calls that the source makes on the way to its fault: each function, and text in its line.
TRACE = [
    ("read_word", "return *(const volatile"),
    ("parse_packet", "return read_word("),
    ("poll_sensor", "parse_packet();"),
    ("on_tick", "poll_sensor();"),
    ("wait_for_readings", None),  # the tick may come at any of its lines
    ("main", "wait_for_readings();"),
    ("start", "main();"),
]
ASSERT_TRACE = [("parse_packet", "UNSPOOL_OUTLINE_ASSERT("), *TRACE[2:]]
FAILING_ASSERT = "main.c", "{4, 0x78", "{5, 0x78"


def symbols(image):
    listing = run(tool(TARGET, "nm"), "-j", image).stdout
    return {name.partition(".")[0] for name in listing.split()}


def writers(image):
    found = symbols(image)
    names = {"simple": "unspool_save_simple_outline_", "general": "unspool_save_outline_"}
    return [kind for kind, name in names.items() if name in found]


def assert_trace(text, expected):
    """`text` is from `unspool decode`."""
    frames = re.findall(r"^#\d+ +0x\w+ +(\w+).*? at (\S+):(\d+)\b", text, re.M)
    assert [name for name, _, _ in frames] == [name for name, _ in expected], text
    for (_, file, line), (_, words) in zip(frames, expected, strict=True):
        assert not words or words in Path(file).read_text().splitlines()[int(line) - 1], text
    assert re.search(r" on_tick.*\n--- interrupt.*\n.* wait_for_readings", text), text
    assert "\nend: complete (ERR_OK)\n" in text and "every step was exact" in text, text


def decoded(image):
    log = image.with_suffix(".log")
    log.write_text(run(*QEMU, image, input="", timeout=60).stdout)
    return unspool("decode", "--elf", image, log).stdout


def copy_of_tiny(folder, *edits):
    """An edit is a file's name, some text that it has, and what to put in its place."""
    shutil.copytree(ROOT / "examples/tiny", folder, ignore=shutil.ignore_patterns("build"))
    for name, old, new in edits:
        text = (folder / name).read_text()
        assert old in text, old
        (folder / name).write_text(text.replace(old, new))
    return folder


def link_tiny(folder, *flags, clang=False, cpp=False, launcher=()):
    """With `cpp`, the files that use the macros are C++."""
    cc = ["clang-19", "--target=arm-none-eabi"] if clang else [tool(TARGET, "gcc")]
    cc += [f"-I{ROOT}/{part}/include" for part in ("core", "port", "arch/cortex_m")]
    cc += [*cpu_flags(TARGET), "-Os", "-g", "-ffreestanding", *STRICT.split()]
    cc += [flag for flag in flags if not flag.startswith("-Wl,")]
    language = ["-xc++", "-std=c++20", "-fno-exceptions", "-Wno-missing-field-initializers"] * cpp
    run(*cc, "-c", "board.c", cwd=folder)
    run(*cc, *language, "-c", "main.c", "crash.c", cwd=folder)
    cc += ["-fuse-ld=lld"] * clang + ["-nostdlib", f"-L{ROOT}/port", "-Ttiny.ld"]
    cc += ["-Wl,--build-id,--gc-sections", *(flag for flag in flags if flag.startswith("-Wl,"))]
    archives = built(TARGET, "unspool_fault") / "port/libunspool_fault.a", archive_of(TARGET)
    done = run(
        *launcher, *cc, "main.o", "crash.o", "board.o", *archives, "-o", "tiny.elf", cwd=folder
    )
    assert done.stderr == ""
    return folder / "tiny.elf"
