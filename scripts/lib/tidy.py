"""Usage: tidy.py PRESET... <FILES

Runs clang-tidy on each file, once for each architecture that the presets compile it for.
"""

import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path


def compile_flags(presets: list[str]) -> dict[tuple[Path, str], list[str]]:
    flags: dict[tuple[Path, str], list[str]] = {}
    for preset in presets:
        for entry in json.loads(Path("build", preset, "compile_commands.json").read_text()):
            arch = re.search(r"/arch/(\w+)/include", entry["command"])
            words = shlex.split(entry["command"])
            own = [word for word in words[1 : words.index("-o")] if word != "--coverage"]
            flags.setdefault((Path(entry["file"]), arch[1] if arch else ""), own)
    return flags


def tidy(job: tuple[Path, list[str]]) -> bool:
    command = ["clang-tidy-19", "--quiet", str(job[0]), "--", *job[1]]
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stdout, end="")
    return done.returncode == 0


def main() -> int:
    wanted = {Path(line).resolve() for line in sys.stdin.read().splitlines()}
    jobs = [(f, flags) for (f, _), flags in compile_flags(sys.argv[1:]).items() if f in wanted]
    unbuilt = wanted - {file for file, _ in jobs}
    for file in unbuilt:
        print(f"{file}: no preset compiles it")
    with ThreadPoolExecutor(cpu_count()) as pool:
        return 0 if all(list(pool.map(tidy, jobs))) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
