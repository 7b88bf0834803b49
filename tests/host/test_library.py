"""What the archive promises to whoever links it."""

import re

import pytest
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from support import (
    ARCHS,
    BUILD,
    COMPILERS,
    CORTEX_M,
    RISCV,
    ROOT,
    TARGETS,
    arch_folder,
    archive_of,
    built,
    cpu_flags,
    run,
    tool,
)

PRESETS = [arch + compiler for arch in TARGETS for compiler in COMPILERS]
FORBIDDEN_OPERANDS = {
    "aarch64": r"[\s{][vqdshbz]\d+(?=[,.]|$)|\[sp, #-\d+\]$",
    "x86_64": r"%([xyz]?mm|st)|^(?!\tlea).*-0x\w+\(%rsp\)",
    **dict.fromkeys(CORTEX_M, r"^\tv|\[sp, #-\d+\]$"),
    **dict.fromkeys(RISCV, r"^\tf(?!ence)|-\d+\(sp\)"),
}


def assert_freestanding(arch, archive, scratch):
    assert run(tool(arch, "nm"), "-uA", archive).stdout == ""

    run(tool(arch, "ar"), "x", archive, cwd=scratch)
    (member,) = scratch.glob("*.o*")
    with member.open("rb") as file:
        sections = list(ELFFile(file).iter_sections())
    assert [s.name for s in sections if s["sh_flags"] & SH_FLAGS.SHF_WRITE and s["sh_size"]] == []

    exported = run(tool(arch, "nm"), "-gj", member).stdout.split()
    assert "unspool_print_backtrace" in exported
    assert [name for name in exported if not name.startswith("unspool_")] == []

    # objdump takes a hundred times as long over the many sections of a RISC-V object.
    run("ld.lld-19", "-e0", "-S", "-X", member, "-o", scratch / "linked")
    code = run(tool(arch, "objdump"), "-d", "--no-show-raw-insn", scratch / "linked").stdout
    instructions = [line.split(":", 1)[1] for line in re.findall(r"^ +\w+:.*", code, re.MULTILINE)]
    assert len(instructions) > 1000
    # No FP or SIMD register, and nothing kept below SP.
    assert [i for i in instructions if re.search(FORBIDDEN_OPERANDS[arch], i.split("<")[0])] == []


@pytest.mark.parametrize("level", ["-O0", "-O2", "-Os"])
@pytest.mark.parametrize("preset", PRESETS)
def test_no_undefined_symbol_writable_data_simd_or_red_zone(preset, level, tmp_path):
    assert_freestanding(preset.removesuffix("-clang"), archive_of(preset, level), tmp_path)


@pytest.mark.parametrize("level", ["-O0", "-O2", "-Os"])
@pytest.mark.parametrize("preset", PRESETS)
def test_each_archive_is_built_at_the_level_that_the_tests_take_it_for(preset, level):
    archive = archive_of(preset, level)
    folder = BUILD / preset
    command = run("ninja", "-C", folder, "-t", "commands", archive.relative_to(folder)).stdout
    assert re.findall(r" (-O\w)", command)[-1] == level


@pytest.mark.parametrize("preset", PRESETS)
def test_the_default_target_and_every_image_build(preset):
    built(preset, "all", "test-images", "oracle-tools")


@pytest.mark.parametrize(
    ("preset", "targets"),
    [("host", "all oracle-tools stress"), ("host-arm", "stress"), ("host-clang", "fuzzers")],
)
def test_every_hosted_program_builds(preset, targets):
    built(preset, *targets.split())


@pytest.mark.parametrize("base", [0x100000, 0xFFFF800000000000, 0xFFFFFFFF80000000])
@pytest.mark.parametrize("arch", ARCHS)
def test_the_whole_archive_links_alone_at_any_address(arch, base, tmp_path):
    options = [f"-Ttext={base:#x}", "-e", "unspool_backtrace", "--fatal-warnings"]
    archive = archive_of(arch)
    run(tool(arch, "ld"), *options, "--whole-archive", archive, "-o", tmp_path / "a.elf")
    listing = run(tool(arch, "nm"), tmp_path / "a.elf").stdout
    assert int(re.search(r"(\w+) T unspool_backtrace", listing)[1], 16) >= base


@pytest.mark.parametrize("arch", [*ARCHS, "cortex-m0", "riscv64"])
def test_each_header_compiles_alone_as_cpp_beside_a_foreign_err_ok(arch):
    includes = [f"-I{ROOT}/{folder}/include" for folder in ("core", arch_folder(arch), "port")]
    for header in [
        *(h for h in (ROOT / "core/include/unspool").iterdir() if h.name != "vectors.h"),
        ROOT / "port/include/unspool/fault.h",
    ]:
        foreign = "" if header.name == "errorcode.h" else "enum { ERR_OK };"
        source = f"{foreign}\n#include <unspool/{header.name}>\n"
        flags = ["-xc++", "-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror"]
        run(
            tool(arch, "g++"),
            *cpu_flags(arch),
            "-ffreestanding",
            *flags,
            *includes,
            "-",
            input=source,
        )


@pytest.mark.parametrize("name", ["", "-image", "-tables", "-compact"])
def test_the_fragments_for_flash_differ_only_in_naming_their_region(name):
    def statements(path):
        return re.sub(
            r"/\*.*?\*/|ASSERT\(.*?\"\)|flash/| > UNSPOOL_FLASH| 0(?= \(INFO)",
            "",
            path.read_text(),
            flags=re.S,
        ).split()

    file = f"unspool{name}.ld"
    assert statements(ROOT / "port/flash" / file) == statements(ROOT / "port" / file)


def test_the_plain_codes_need_only_the_core_include_folder():
    source = '#include <unspool/errorcode.h>\n_Static_assert((ErrorCode)ERR_EMPTY_STACK == 3, "");'
    run("gcc", "-xc", "-fsyntax-only", f"-I{ROOT}/core/include", "-", input=source)
