"""What the Python tests and the benchmarks share."""

import subprocess
import sys
from pathlib import Path

from elftools.elf.elffile import ELFFile

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
ARCHS = ["aarch64", "x86_64"]


def run(*command, check=True, **options):
    """Runs a command to its end. A missing tool or a failure is an error that shows the output."""
    done = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, **options
    )
    assert not check or done.returncode == 0, (
        f"{command} exited with {done.returncode}:\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    )
    return done


def tool(arch, name):
    return f"{arch}-linux-gnu-{name}"


def system_library(arch, name):
    return Path(run(tool(arch, "gcc"), f"-print-file-name={name}").stdout.strip()).resolve()


def build(preset, *targets):
    print(f"Building {preset}: {' '.join(targets)}", file=sys.stderr)
    run("cmake", "--preset", preset, "-DUNSPOOL_TESTS=ON", cwd=ROOT)
    run("cmake", "--build", "--preset", preset, "--target", *targets, cwd=ROOT)


def unspool(*arguments, **options):
    return run(ROOT / ".venv/bin/unspool", *arguments, **options)


def section_range(path, name):
    with path.open("rb") as file:
        section = ELFFile(file).get_section_by_name(name)
    return (
        range(section["sh_addr"], section["sh_addr"] + section["sh_size"]) if section else range(0)
    )
