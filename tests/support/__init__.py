"""What the Python tests and the benchmarks share."""

import fcntl
import json
import os
import subprocess
import sys
import uuid
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from elftools.elf.elffile import ELFFile

from support.forked_tool import run_forked

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
HOST_TOOL = ROOT / ".venv/bin/unspool"
ARCHS = ["aarch64", "x86_64"]  # the targets that have a Linux toolchain too
CORTEX_M = ["cortex-m0", "cortex-m4", "cortex-m33"]
RISCV = ["riscv32", "riscv64"]
TARGETS = ARCHS + CORTEX_M + RISCV
COMPILERS = ["", "-clang"]  # what follows a target in a preset's name
LOGICS = ["aarch64", "x86_64", "cortex_m", "riscv32", "riscv64"]  # each is unit-tested on the host
EMULATED = {
    "host-aarch64": ("qemu-aarch64", "arm64", "aarch64-linux-gnu"),
    "host-arm": ("qemu-arm", "armhf", "arm-linux-gnueabihf"),
}
TRIPLES = dict.fromkeys(CORTEX_M, "arm-none-eabi") | dict.fromkeys(RISCV, "riscv64-unknown-elf")
# The workers of one pytest run share this, so that they configure a preset once between them.
THIS_RUN = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex


def run(*command, check=True, **options):
    """Runs a command to its end. A missing tool or a failure is an error that shows the output."""
    done = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, **options
    )
    return succeeded(done) if check else done


def succeeded(done):
    assert done.returncode == 0, (
        f"{done.args} exited with {done.returncode}:\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    )
    return done


def tool(target, name):
    return f"{TRIPLES.get(target, f'{target}-linux-gnu')}-{name}"


def arch_folder(target):
    return "arch/" + ("cortex_m" if target in CORTEX_M else "riscv" if target in RISCV else target)


def cpu_flags(target):
    presets = json.loads((ROOT / "CMakePresets.json").read_text())["configurePresets"]
    (preset,) = (p for p in presets if p["name"] == target)
    return preset["cacheVariables"]["UNSPOOL_CPU_FLAGS"].split()


def system_library(arch, name):
    return Path(run(tool(arch, "gcc"), f"-print-file-name={name}").stdout.strip()).resolve()


def emulator(preset):
    """The words before a program of a host preset."""
    if preset not in EMULATED:
        return []
    qemu, debian, triple = EMULATED[preset]
    libraries = BUILD / f"packages/{debian}/usr/lib/{triple}"
    return [qemu, "-L", f"/usr/{triple}", "-E", f"LD_LIBRARY_PATH={libraries}"]


@contextmanager
def build_folder(preset):
    """Holds a preset's folder, because two runs of CMake or Ninja must not share one."""
    folder = BUILD / preset
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder


@cache
def built(preset, *targets):
    """Brings the targets up to date, once in a process, and gives the preset's folder."""
    with build_folder(preset) as folder:
        stamp = folder / "tests.configured"
        if not stamp.exists() or stamp.read_text() != THIS_RUN:
            run("cmake", "--preset", preset, "-DUNSPOOL_TESTS=ON", cwd=ROOT)
            stamp.write_text(THIS_RUN)
        run("ninja", "-C", folder, *targets)
    return folder


def build(preset, *targets):
    """The same for a benchmark, whose user is waiting."""
    print(f"Building {preset}: {' '.join(targets)}", file=sys.stderr)
    built(preset, *targets)


def program_of(preset, name):
    return built(preset, name) / name


def elf_of(preset, name):
    return built(preset, name) / f"{name}.elf"


def archive_of(preset, level="-Os"):
    if level == "-Os":
        return built(preset, "unspool") / "libunspool.a"
    return built(preset, f"unspool{level}") / f"tests/libunspool{level}.a"


def unspool(*arguments, check=True, **options):
    if "PYTEST_CURRENT_TEST" not in os.environ:  # a benchmark
        return run(HOST_TOOL, *arguments, check=check, **options)
    done = run_forked(arguments, **options)
    return succeeded(done) if check else done


def section_range(path, name):
    with path.open("rb") as file:
        section = ELFFile(file).get_section_by_name(name)
    return (
        range(section["sh_addr"], section["sh_addr"] + section["sh_size"]) if section else range(0)
    )
