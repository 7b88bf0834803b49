"""examples/tiny, which saves outlines, by each way into a build that has no Python."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile
from support import ROOT, run, tool, unspool
from support.outside import STRICT
from support.tiny import (
    ASSERT_TRACE,
    FAILING_ASSERT,
    TARGET,
    TRACE,
    assert_trace,
    copy_of_tiny,
    decoded,
    link_tiny,
    symbols,
    writers,
)

README = (ROOT / "examples/tiny/README.md").read_text()
WITH_CMAKE, AMALGAMATE, BY_HAND = re.findall(r"```sh\n(.*?)```", README, re.S)
CONFIGURE, BUILD, BOOT, DECODE = WITH_CMAKE.splitlines()
SUBDIRECTORY = "add_subdirectory(${UNSPOOL_SOURCE} unspool)"
IS_STRICT = "toolchain.cmake", '_FLAGS_INIT "', f'_FLAGS_INIT "{STRICT} '


@pytest.fixture(scope="module")
def without_python(tmp_path_factory):
    """Runs a command with a PATH that has only a compiler and build tools."""
    folder = tmp_path_factory.mktemp("bin")
    compiler = Path(shutil.which(tool(TARGET, "gcc")))
    others = (
        Path(shutil.which(name)) for name in ("cmake", "make", "uname", "pkg-config", "touch", "mv")
    )
    for program in (*compiler.parent.glob(tool(TARGET, "*")), *others):
        (folder / program.name).symlink_to(program)

    def shell(command, cwd, **variables):
        done = run("/bin/sh", "-c", command, cwd=cwd, env={"PATH": str(folder), **variables})
        assert done.stderr == ""
        return done.stdout

    return shell


def assert_is_small_and_works(image):
    """It links the simple writer and no unwinder, and loads nothing but the script's sections."""
    assert writers(image) == ["simple"]
    unwinder = r"unspool_(cursor|eh_frame|compact|guess|print_backtrace|reserve_stack|tables)"
    assert [name for name in symbols(image) if re.match(unwinder, name)] == []
    with image.open("rb") as file:
        elf = ELFFile(file)
        segments = list(elf.iter_segments("PT_LOAD"))
        loaded = [s for s in elf.iter_sections() if s["sh_flags"] & 2 and s["sh_size"]]
    assert {section.name for section in loaded} == {
        *(".vectors", ".text", ".rodata", ".data", ".note.gnu.build-id"),
        *(".stack", ".bss", ".unspool_store"),
    }
    assert max(s["p_paddr"] + s["p_filesz"] for s in segments if s["p_filesz"]) <= 16384 // 4
    assert sum(s["sh_size"] for s in loaded if s["sh_addr"] >= 0x20000000) <= 4096 // 2
    assert_trace(decoded(image), TRACE)
    unspool("check", "--strict", image)


def test_it_runs_as_its_readme_says(source, without_python, tmp_path):
    folder = copy_of_tiny(tmp_path / "tiny", IS_STRICT)
    without_python(f"{CONFIGURE} -DUNSPOOL_SOURCE={source} && {BUILD}", folder)
    cache = (folder / "build/CMakeCache.txt").read_text().replace(str(tmp_path.parent), "")
    assert not re.search("python|UNSPOOL_COMMAND", cache, re.I)

    path = {"PATH": f"{ROOT}/.venv/bin:{os.environ['PATH']}"}
    shown = run(
        "sh", "-c", f"{BOOT} && {DECODE}", cwd=folder, env=path, input="", timeout=60
    ).stdout
    assert_trace(shown, TRACE)
    assert_is_small_and_works(folder / "build/tiny.elf")

    def lines(text):
        """Addresses depend on the compiler, and where the tick comes on the emulator."""
        text = re.sub(
            r"0x\w+|(?<=wait_for_readings at main.c:)\d+", "", text.replace(f"{folder}/", "")
        )
        return [line for line in text.splitlines() if line != "..."]

    assert set(lines(re.search(r"```\n(\*\*\*.*?)```", README, re.S)[1])) <= set(lines(shown))


def test_a_one_file_copy_builds_as_the_readme_says(source, without_python, tmp_path):
    folder = copy_of_tiny(tmp_path / "tiny")
    run(*shlex.split(AMALGAMATE.replace("$UNSPOOL_SOURCE", str(source))), cwd=folder)
    assert (folder / "unspool/unspool-outline.ld").exists()
    without_python(f"{BY_HAND.strip()} {STRICT}", folder)
    assert_is_small_and_works(folder / "tiny.elf")


@pytest.fixture(scope="module")
def prefix(source, without_python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    configure = f"cmake -S {source} -B build --toolchain {source}/examples/tiny/toolchain.cmake"
    without_python(f"{configure} && {BUILD} && cmake --install build --prefix prefix", folder)
    assert (folder / "prefix/share/unspool/unspool-outline.ld").exists()
    return folder / "prefix"


def test_find_package(prefix, without_python, tmp_path):
    edit = "CMakeLists.txt", SUBDIRECTORY, "find_package(unspool 1.0 REQUIRED)"
    folder = copy_of_tiny(tmp_path / "tiny", edit)
    without_python(f"{CONFIGURE} -DCMAKE_PREFIX_PATH={prefix} && {BUILD}", folder)
    assert_is_small_and_works(folder / "build/tiny.elf")


def test_pkg_config(prefix, without_python, tmp_path):
    folder = copy_of_tiny(tmp_path / "tiny")
    command = f"{tool(TARGET, 'gcc')} -mcpu=cortex-m0 -mthumb -Os -g *.c -nostdlib -o tiny.elf"
    command += " $(pkg-config --cflags --libs unspool-fault) -Ttiny.ld -Wl,--build-id,--gc-sections"
    without_python(command, folder, PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig")
    assert_is_small_and_works(folder / "tiny.elf")


def test_the_library_may_be_in_the_link_time_optimisation_too(source, without_python, tmp_path):
    folder = copy_of_tiny(tmp_path / "tiny", IS_STRICT)
    options = f"-DUNSPOOL_SOURCE={source} -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"
    without_python(f"{CONFIGURE} {options} && {BUILD}", folder)
    assert_trace(decoded(folder / "build/tiny.elf"), TRACE)
    unspool("check", "--strict", folder / "build/tiny.elf")


def test_its_assert_fails_as_the_readme_says(tmp_path):
    shown = decoded(link_tiny(copy_of_tiny(tmp_path / "tiny", FAILING_ASSERT)))
    assert_trace(shown, ASSERT_TRACE)
    assert "=== event assert" in shown


@pytest.mark.parametrize(
    "caller", ["start_ticks(100000)", "    poll_sensor()"], ids=["thread", "handler"]
)
def test_an_overflow_of_its_stack_is_saved(caller, tmp_path):
    """It leaves RAM, so the CPU cannot push its frame, and a read of that would fault too."""
    deep = "static NOINLINE void dive(void) { volatile char a[200]; a[0] = 0; "
    deep += "if (header_size) dive(); a[1] = a[0]; }\nvoid on_tick(void)\n"
    edits = ("main.c", "void on_tick(void)\n", deep), ("main.c", caller, f"dive(); {caller}")
    folder = copy_of_tiny(tmp_path / "tiny", *edits)
    assert "stack-overflow" in decoded(link_tiny(folder))
