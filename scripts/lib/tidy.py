"""Usage: tidy.py PRESET... <FILES

Runs clang-tidy on each file, once for each architecture that the presets compile it for.
The static analyser takes most of the time, so it sees shared code only once for each word size.
"""

import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

Flags = dict[tuple[Path, str], list[str]]  # by file and architecture

ANALYSED = ("aarch64", "cortex_m")


def compile_flags(presets: list[str]) -> Flags:
    flags: Flags = {}
    for preset in presets:
        for entry in json.loads(Path("build", preset, "compile_commands.json").read_text()):
            arch = re.search(r"/arch/(\w+)/include", entry["command"])
            words = shlex.split(entry["command"])
            own = [word for word in words[1 : words.index("-o")] if word != "--coverage"]
            flags.setdefault((Path(entry["file"]), arch[1] if arch else ""), own)
    return flags


def tidy(file: Path, arch: str, flags: Flags) -> bool:
    is_analysed = arch in ANALYSED or not any((file, other) in flags for other in ANALYSED)
    checks = [] if is_analysed else ["--checks=-clang-analyzer-*"]
    command = ["clang-tidy-19", "--quiet", *checks, str(file), "--", *flags[file, arch]]
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stdout, end="")
    return done.returncode == 0


def main() -> int:
    wanted = {Path(line).resolve() for line in sys.stdin.read().splitlines()}
    flags = compile_flags(sys.argv[1:])
    jobs = [(file, arch) for file, arch in flags if file in wanted]
    unbuilt = wanted - {file for file, _ in jobs}
    for file in unbuilt:
        print(f"{file}: no preset compiles it")
    with ThreadPoolExecutor(cpu_count()) as pool:
        passes = list(pool.map(lambda job: tidy(job[0], job[1], flags), jobs))
    return 0 if all(passes) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
