"""Seconds and memory to find source lines in an image with 100 MB of debug information."""

import json
import random
import re
import shutil

from support import BUILD, ROOT, run

from bench.table import markdown

WORK = BUILD / "lines"
DEBUG_BYTES = 100_000_000
FRAMES = 16
COMPILERS = {"gcc": "g++", "clang": "clang++-19"}
WAYS = {"own": "Its own reader", "llvm": "llvm-symbolizer-19", "gnu": "addr2line"}
SOURCE = """#include <map>
#include <sstream>
#include <vector>
extern "C" int work(const char *text)
{
    std::map<std::string, std::vector<int>> seen;
    std::istringstream words(text);
    for (std::string word; words >> word;)
        seen[word].push_back(seen.size());
    return seen.size();
}
"""


def debug_bytes(path):
    sizes = re.findall(r"^\.debug\S* +(\d+)", run("size", "-A", path).stdout, re.M)
    return sum(map(int, sizes))


def large_image(compiler):
    """Copies of one unit, each with its own names."""
    unit, image = WORK / "unit.o", WORK / "image"
    run(compiler, "-g", "-O2", "-fno-pie", "-c", "-xc++", "-", "-o", unit, input=SOURCE)
    link = ["ld.lld-19", "--unresolved-symbols=ignore-all", "--build-id", "-e0", "-o", image]
    copies = []
    while not copies or debug_bytes(image) < DEBUG_BYTES:
        for _ in range(100):
            copies.append(WORK / f"{len(copies)}.o")
            run("objcopy", f"--prefix-symbols=u{len(copies)}_", unit, copies[-1])
        run(*link, *copies)
    return image


def measure():
    figures = {}
    for name, compiler in COMPILERS.items():
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir(parents=True)
        image = large_image(compiler)
        starts = re.findall(r"^(\w+) T u\d+_work$", run("nm", image).stdout, re.M)
        pcs = [int(start, 16) + 200 for start in random.Random(1).sample(starts, FRAMES)]
        log = "".join(f"#{n}  {pc:#018x}\n" for n, pc in enumerate(pcs))
        figures[f"lines_{name}_mb"] = debug_bytes(image) // 1_000_000
        for way, program in WAYS.items():
            command = [ROOT / ".venv/bin/unspool", "decode", "--json", "--elf", image]
            command += ["--symbolizer", program] * (way != "own")
            done = run("/usr/bin/time", "-f", "took %e %M", *command, input=log)
            (crash,) = json.loads(done.stdout)["crashes"]
            assert [bool(frame["line"]) for frame in crash["traces"][0]["frames"]] == [
                True
            ] * FRAMES
            seconds, peak = re.search("took (.*)", done.stderr)[1].split()
            figures[f"lines_{name}_{way}_seconds"] = round(float(seconds), 1)
            figures[f"lines_{name}_{way}_mib"] = int(peak) >> 10
    shutil.rmtree(WORK)
    return figures


def describe(figures):
    keys = [(name, key) for name in COMPILERS for key in ("seconds", "mib")]
    rows = [
        [label, *(figures[f"lines_{n}_{way}_{key}"] for n, key in keys)]
        for way, label in WAYS.items()
    ]
    headings = [
        f"{name}, {figures[f'lines_{name}_mb']} MB: seconds" if key == "seconds" else "Peak MiB"
        for name, key in keys
    ]
    return markdown(["Source lines by", *headings], rows)
