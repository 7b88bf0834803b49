"""Each way into a stranger's build, from outside the checkout, as far as a trace under QEMU."""

import json
import re

import pytest
from support import ROOT, TARGETS, cpu_flags, run, tool
from support.outside import STRICT, amalgamate, install, path_with

FETCH = """include(FetchContent)
FetchContent_Declare(unspool GIT_REPOSITORY ${UNSPOOL_URL} GIT_TAG main)
FetchContent_MakeAvailable(unspool)"""


def built(folder):
    """The names of our targets that have objects."""
    return {re.search(r"(\w+)\.dir/", str(o))[1] for o in folder.glob("**/*.dir/**/*.o*")}


def test_an_example_runs_as_its_readme_says(example):
    example.add_flags(STRICT)
    example.build()
    example.boot()


@pytest.mark.parametrize("way", ["add_subdirectory", "FetchContent"])
def test_a_subproject_builds_the_library_alone_with_the_users_flags(way, kernel, source, tmp_path):
    (tmp_path / "bin").mkdir()
    for name in ("python", "python3", "unspool", "pip", "micromamba"):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\ntouch {tmp_path}/used\nexit 1\n")
        (tmp_path / "bin" / name).chmod(0o755)
    kernel.environment = path_with(tmp_path / "bin")
    if way == "FetchContent":
        kernel.get_unspool_by(f"set(UNSPOOL_URL file://{source})\n{FETCH}")
    kernel.add_flags("-mcmodel=tiny")
    kernel.build("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    kernel.boot()

    assert built(kernel.folder / "build") == {"kernel", "unspool", "unspool_fault"}
    assert not (tmp_path / "used").exists()
    assert not re.search("cmocka|python", kernel.read("build/CMakeCache.txt"), re.I)
    commands = json.loads(kernel.read("build/compile_commands.json"))
    (ours,) = (entry["command"] for entry in commands if "unity" in entry["file"])
    chosen = re.findall(r" (-mcmodel=\w+|-f(?:no-)?pi[ec]|-O\w|-W\S+)", ours, re.I)
    assert chosen == ["-mcmodel=tiny", "-O2", "-fno-pie", "-Os"]


def test_the_top_level_with_no_preset_builds_for_the_compiler(source, tmp_path):
    run("cmake", "-S", source, "-B", tmp_path)
    run("cmake", "--build", tmp_path)
    assert built(tmp_path) == {"unspool", "unspool_fault"}
    assert "x86_64" in run("strings", tmp_path / "libunspool.a").stdout.split()


def reserve_stack_size(image):
    listing = run(tool("cortex-m4", "nm"), "-S", image).stdout
    return int(re.search(r"(\w+) B unspool_reserve_stack$", listing, re.M)[1], 16)


def test_the_reserve_stack_takes_its_size_from_cmake(firmware):
    firmware.build("-DUNSPOOL_RESERVE_STACK_SIZE=5000")
    assert reserve_stack_size(firmware.image) == 5000
    firmware.boot()


def test_the_reserve_stack_of_a_single_file_takes_its_size_from_a_macro(source, tmp_path):
    flags = [*cpu_flags("cortex-m4"), *amalgamate(source, "cortex-m4", tmp_path, "--fault")]
    flags.append("-DUNSPOOL_RESERVE_STACK_SIZE=5000")
    run(tool("cortex-m4", "gcc"), *flags, "-c", "unspool.c", cwd=tmp_path)
    assert reserve_stack_size(tmp_path / "unspool.o") == 5000


def test_the_cpu_may_be_given_by_add_compile_options(firmware):
    cpu = "-mcpu=cortex-m4 -mthumb"
    firmware.edit("toolchain.cmake", cpu, "")
    firmware.edit("CMakeLists.txt", "set(UNS", f"add_compile_options({cpu})\nset(UNS")
    firmware.edit("CMakeLists.txt", "-nostartfiles", f"-nostartfiles {cpu}")
    firmware.build()
    firmware.boot()


def test_a_cpu_that_never_reaches_the_library_is_named_as_the_cause(firmware):
    firmware.edit("toolchain.cmake", "-mcpu=cortex-m4 -mthumb", "")
    with pytest.raises(AssertionError, match="compiled with your -mcpu"):
        firmware.build()


def test_find_package(example, tmp_path):
    install(example, tmp_path / "prefix")
    example.get_unspool_by("find_package(unspool 1.0 REQUIRED)")
    example.build(f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    example.boot()


def test_an_installed_copy_says_how_to_get_the_host_tool(firmware, tmp_path):
    install(firmware, tmp_path / "prefix")
    firmware.get_unspool_by("find_package(unspool REQUIRED)")
    firmware.environment["PATH"] = "/usr/bin:/bin"
    with pytest.raises(AssertionError, match="needs the host tool"):
        firmware.build(f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")


def launcher(example):
    return ["unspool", "link", "--"] if example.name == "firmware" else []


def test_pkg_config(example, tmp_path):
    install(example, tmp_path / "prefix")
    example.environment["PKG_CONFIG_PATH"] = f"{tmp_path}/prefix/lib/pkgconfig"
    flags = example.run("pkg-config", "--cflags", "--libs", "unspool-fault").stdout.split()
    # The linker reads a script when it meets it, so the script's folder must come first.
    folders = [flag for flag in flags if flag.startswith("-L")]
    example.build_by_hand(*folders, *flags, launcher=launcher(example))
    example.boot()


def test_the_firmware_reports_a_fault_from_before_its_uart_is_on(firmware):
    once = "if (REGISTER(0x20010380)++ == 0) (void)REGISTER(0xdead0000);"
    start = "void Reset_Handler(void)\n{"
    firmware.edit("vendor/startup.c", start, start + once)
    firmware.build()
    log = firmware.run(*firmware.qemu, timeout=60).stdout
    assert re.search(r"The previous boot crashed.*\n#0 +\S+ +Reset_Handler\+", log, re.S), log


@pytest.mark.parametrize("scratch", ["", ", scratch=tpidr_el0"])
def test_the_kernel_reports_an_overflow_that_its_vector_finds(kernel, scratch):
    deep = "volatile char buffer[STACK_SIZE]; buffer[0] = 0; packets = buffer[0];"
    kernel.edit("main.c", "void idle(void)\n{", f"void idle(void) {{ {deep}")
    kernel.edit("entry.S", "interrupt=1", f"interrupt=1{scratch}")
    kernel.trace = ["idle", "---", *kernel.trace[-2:]]  # whose SP has left its stack
    kernel.build()
    assert '*** stack overflow: stack "idle" is short by' in kernel.boot()


def test_a_single_file(example, source):
    ours = example.folder / "unspool"
    flags = amalgamate(source, example.target, ours, "--fault")
    example.edit("crash.c", "<unspool/fault.h>", '"unspool.h"')
    files = ours.glob("*.[cS]")
    example.build_by_hand(*flags, f"-I{ours}", f"-L{ours}", *files, launcher=launcher(example))
    example.boot()


@pytest.mark.parametrize("target", TARGETS)
def test_every_single_file_compiles_strictly_and_needs_only_its_setup(target, source, tmp_path):
    flags = [*cpu_flags(target), *amalgamate(source, target, tmp_path, "--fault"), *STRICT.split()]
    files = "unspool.c", "unspool_fault.S"
    run(
        tool(target, "gcc"),
        "-std=c11",
        *flags,
        "-nostdlib",
        "-r",
        *files,
        "-o",
        "all.o",
        cwd=tmp_path,
    )
    undefined = run(tool(target, "nm"), "-uj", tmp_path / "all.o").stdout.split()
    assert set(undefined) - {"_GLOBAL_OFFSET_TABLE_", "__global_pointer$"} == {"unspool_fault"}


@pytest.mark.parametrize("target", ["aarch64", "x86_64", "riscv32"])
@pytest.mark.parametrize("in_c", [[], ["-DUNSPOOL_CPU_COUNT=3"], ["-DUNSPOOL_CPU_COUNT=4"]])
def test_the_two_files_link_only_if_they_agree_on_the_cpus(target, in_c, source, tmp_path):
    cc = [tool(target, "gcc"), *cpu_flags(target), *amalgamate(source, target, tmp_path, "--fault")]
    run(*cc, "-DUNSPOOL_CPU_COUNT=4", "-c", "unspool_fault.S", cwd=tmp_path)
    run(*cc, *in_c, "-nostdlib", "-r", "unspool.c", "unspool_fault.o", "-o", "all.o", cwd=tmp_path)
    undefined = run(tool(target, "nm"), "-uj", tmp_path / "all.o").stdout
    assert ("cpu_count_is_4" in undefined) == (in_c != ["-DUNSPOOL_CPU_COUNT=4"])


@pytest.mark.parametrize("target", ["aarch64", "cortex-m4", "riscv32"])
def test_a_big_endian_build_is_refused(target, source, tmp_path):
    flags = [*cpu_flags(target), *amalgamate(source, target, tmp_path), "-mbig-endian"]
    done = run(tool(target, "gcc"), *flags, "-c", "unspool.c", cwd=tmp_path, check=False)
    assert done.returncode != 0
    assert "unspool supports little-endian targets alone" in done.stderr


@pytest.mark.parametrize("how", ["flag", "cmake"])
def test_lto(how, example):
    example.add_flags(STRICT + " -flto" * (how == "flag"))
    example.build(*["-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"] * (how == "cmake"))
    example.boot()


def test_cpp_beside_a_foreign_err_ok(example):
    (example.folder / "crash.c").rename(example.folder / "crash.cpp")
    source = re.sub(
        r'^(#include ".*")', r'extern "C" {\n\1\n}', example.read("crash.cpp"), flags=re.M
    )
    # C++ may not name `main`.
    source = source.replace("int main(void);", 'int entry() __asm__("main");').replace(
        "(main)", "(entry)"
    )
    (example.folder / "crash.cpp").write_text(f"enum {{ ERR_OK = 7 }};\n#define ERR_OK 7\n{source}")
    example.edit("CMakeLists.txt", "crash.c", "crash.cpp")
    example.edit("CMakeLists.txt", f"({example.name} C", f"({example.name} CXX C")
    flags = f"{STRICT} -std=c++20 -fno-exceptions -Wno-missing-field-initializers"
    with (example.folder / "toolchain.cmake").open("a") as file:
        print("set(CMAKE_CXX_COMPILER ${CMAKE_C_COMPILER})", file=file)
        print(f'set(CMAKE_CXX_FLAGS_INIT "${{CMAKE_C_FLAGS_INIT}} {flags}")', file=file)
    example.build()
    example.boot()


def test_a_script_that_places_its_data_by_hand_takes_the_fragment_before_that(firmware):
    script = "vendor/flash.ld"
    firmware.edit(
        script,
        "_sidata = LOADADDR(.data);",
        "INCLUDE flash/unspool-compact.ld\n_sidata = ALIGN(unspool_names_end, 4);",
    )
    firmware.edit(script, ".data : ALIGN(4)", ".data : AT(_sidata) ALIGN(4)")
    firmware.edit(script, " AT> FLASH", "")
    firmware.edit(script, "SECTIONS", 'REGION_ALIAS("UNSPOOL_FLASH", FLASH);\nSECTIONS')
    firmware.edit(script, "SECTIONS", 'REGION_ALIAS("UNSPOOL_RETAINED", RAM);\nSECTIONS')
    firmware.edit(script, ".data :", "INCLUDE unspool-store.ld\n.data :")
    firmware.edit("CMakeLists.txt", "firmware.ld", script)
    firmware.build()
    firmware.boot()


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('REGION_ALIAS("UNSPOOL_FLASH", FLASH);', "with REGION_ALIAS"),
        ("INCLUDE flash/unspool-compact.ld", "or `INCLUDE unspool-compact.ld`"),
    ],
)
def test_a_line_forgotten_in_the_linker_script_fails_the_link_and_is_named(firmware, line, advice):
    firmware.edit("firmware.ld", line, "")
    with pytest.raises(AssertionError, match=advice):
        firmware.build()


def test_the_version_is_the_same_everywhere(tmp_path):
    source = "UNSPOOL_VERSION UNSPOOL_VERSION_MAJOR UNSPOOL_VERSION_MINOR UNSPOOL_VERSION_PATCH"
    header = ROOT / "core/include/unspool/version.h"
    text, *parts = run("gcc", "-E", "-P", "-include", header, "-", input=source).stdout.split()
    version = ".".join(parts)
    assert text == f'"{version}"'
    assert run(ROOT / ".venv/bin/unspool", "--version").stdout == f"unspool {version}\n"
    run("cmake", "-S", ROOT, "-B", tmp_path)
    assert f'PACKAGE_VERSION "{version}"' in (tmp_path / "unspool-config-version.cmake").read_text()
    assert f"Version: {version}\n" in (tmp_path / "unspool.pc").read_text()
