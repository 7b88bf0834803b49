"""An example, copied out of the checkout and built as its user would."""

import os
import re
import shlex
import shutil
import sys
from itertools import pairwise
from pathlib import Path

from support import ROOT, arch_folder, run
from support.trace import functions_at, read_report

STRICT = "-Wall -Wextra -Wconversion -Wshadow -pedantic -Werror"
# The target, and the calls that the example's source makes on the way to its fault.
EXAMPLES = {
    "kernel": ("aarch64", "poll_queue handle_irq irq_entry --- idle idle_thread thread_entry"),
    "firmware": ("cortex-m4", "read_sensor SysTick_Handler --- wait_for_readings main"),
    "rtos": ("cortex-m4", ""),  # which has a trace for each task
}


def path_with(folder):
    return os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"}


class Example:
    def __init__(self, name, folder, source):
        self.name, self.source = name, source
        self.target, trace = EXAMPLES[name]
        self.trace = trace.split()
        self.folder = Path(shutil.copytree(source / "examples" / name, folder / name))
        self.image = self.folder / f"build/{name}.elf"
        commands = re.search(r"```sh\n(.*?)```", self.read("README.md"), re.S)[1]
        self.configure, self.compile, self.qemu = map(shlex.split, commands.splitlines())
        self.environment = path_with(ROOT / ".venv/bin")

    def read(self, name):
        return (self.folder / name).read_text()

    def edit(self, name, old, new):
        assert old in self.read(name)
        (self.folder / name).write_text(self.read(name).replace(old, new))

    def get_unspool_by(self, lines):
        self.edit("CMakeLists.txt", "add_subdirectory(${UNSPOOL_SOURCE} unspool)", lines)

    def add_flags(self, flags):
        self.edit("toolchain.cmake", '_FLAGS_INIT "', f'_FLAGS_INIT "{flags} ')

    def run(self, *command, **options):
        return run(*command, cwd=self.folder, env=self.environment, **options)

    def build(self, *options):
        self.run(*self.configure, f"-DUNSPOOL_SOURCE={self.source}", *options)
        done = self.run(*self.compile)
        assert "warning" not in done.stderr, done.stderr

    def build_by_hand(self, *words, launcher=()):
        """With the compiler, the flags and the sources that its CMake files name."""
        toolchain, project = self.read("toolchain.cmake"), self.read("CMakeLists.txt")
        compiler = re.search(r"C_COMPILER (.*)\)", toolchain)[1]
        flags = re.search(r'_INIT "(.*)"', toolchain)[1].split()
        sources = re.search(r"add_executable\(\w+ (.*)\)", project)[1].split()
        flags += re.search(r"PRIVATE (-nost.*) -T", project)[1].split()
        flags += ["-g", "-Wl,--build-id,--gc-sections", f"-T{self.name}.ld", *STRICT.split()]
        if self.name == "kernel":
            flags += ["-fasynchronous-unwind-tables", "-Wl,--eh-frame-hdr"]
        self.image.parent.mkdir()
        self.run(*launcher, compiler, *flags, *sources, *words, "-o", self.image)

    def boot(self):
        log = self.run(*self.qemu, input="", timeout=120).stdout
        traces = re.findall(r"^#0 .*?^end: .*?$", log, re.M | re.S)
        assert len(traces) == (2 if self.name == "firmware" else 1), log
        assert "unspool: " not in log, "the configuration has a mistake"
        for trace in traces:
            assert self._functions(trace) == self.trace, log
            assert trace.endswith("end: complete (ERR_OK)"), log
        return log

    def _functions(self, trace):
        if self.name == "firmware":  # whose device names them
            names = read_report(self.target, self.image, trace).trace
        else:
            steps = [line for line in trace.splitlines()[:-2] if not line.startswith("***")]
            lines = pairwise(["---", *steps])
            names = [self._function(line, before[0] == "#") for before, line in lines]
        return [name.split(".")[0] for name in names]

    def _function(self, line, is_return):
        if line.startswith("---"):
            return "---"
        (name,) = functions_at(self.target, self.image, int(line.split()[1], 16) - is_return)
        return name


def install(example, prefix):
    """It is moved afterwards, so nothing may depend on where it was put."""
    build, first = prefix.with_name("library"), prefix.with_name("first")
    example.run(
        "cmake",
        "-S",
        example.source,
        "-B",
        build,
        "--toolchain",
        example.folder / "toolchain.cmake",
    )
    example.run("cmake", "--build", build)
    example.run("cmake", "--install", build, "--prefix", first)
    build.rename(prefix.with_name("gone"))
    first.rename(prefix)
    for path in [*prefix.rglob("*.cmake"), *prefix.rglob("*.pc")]:
        assert str(example.source) not in path.read_text()


def amalgamate(source, target, folder, *options):
    arch = arch_folder(target).removeprefix("arch/")
    run(sys.executable, "-I", "-S", source / "scripts/amalgamate.py", arch, folder, *options)
    advice = re.search(r"Compile it with:\n(.*?)\n \*\n", (folder / "unspool.c").read_text(), re.S)
    return re.sub(r"\*|-Os", "", advice[1]).split()  # each test has a level
