"""UNSPOOL_OUTLINE_ON_FAULT and UNSPOOL_OUTLINE_ASSERT, as users compile them."""

import pytest
from support import ROOT, arch_folder, cpu_flags, run, tool, unspool
from support.outside import STRICT
from support.tiny import (
    ASSERT_TRACE,
    FAILING_ASSERT,
    TRACE,
    assert_trace,
    copy_of_tiny,
    decoded,
    link_tiny,
    writers,
)

AS_CPP = [
    ("tiny.h", "/* tiny.ld */", '#ifdef __cplusplus\nextern "C" {\n#endif'),
    ("tiny.h", "void on_tick(void);", "void on_tick(void);\n#ifdef __cplusplus\n}\n#endif"),
    ("main.c", "static _Alignas(uint32_t)", "alignas(uint32_t) static"),
    ("main.c", "total +=", "total = total +"),
    ("main.c", "int main(void)", 'int entry() __asm__("main");\nint entry()'),
]
# Each two of compiler, language and level meet at least once.
BUILDS = [
    "gcc c -O0",
    "gcc c++ -Os",
    "gcc c -O2",
    "gcc c++ -O2 -flto",
    "clang c++ -O0",
    "clang c -Os",
    "clang c++ -O2",
    "clang c -Os -flto",
]


@pytest.mark.parametrize("build", BUILDS)
def test_a_fault_and_an_assert_give_the_true_trace(build, tmp_path):
    compiler, language, *flags = build.split()
    options = {"clang": compiler == "clang", "cpp": language == "c++"}
    for name, edits, trace in ("fault", [], TRACE), ("assert", [FAILING_ASSERT], ASSERT_TRACE):
        folder = copy_of_tiny(tmp_path / name, *edits, *AS_CPP * options["cpp"])
        image = link_tiny(folder, *flags, **options)
        assert_trace(decoded(image).replace(" entry at", " main at"), trace)
    assert flags == ["-O0"] or writers(image) == ["simple"]
    unspool("check", "--strict", image)


def with_member(text, declaration=""):
    config = "static const unspool_config config = {"
    return "crash.c", config, f"{declaration}\n{config}{text},"


RANGE = "static const unspool_range more = UNSPOOL_RANGE(stack_start, stack_end);"
ROOT_REGION = "int main(void); static const unspool_region root = UNSPOOL_ROOT(main);"
FINDER = "static bool find(void *c, unspool_word a, unspool_stack *s) { return c && a && s; }"
NOT_SIMPLE = {
    "regions": with_member(".regions = &root, .region_count = 1", ROOT_REGION),
    "readable": with_member(".readable = &more, .readable_count = 1", RANGE),
    "find_stack": (
        *("crash.c", "static const unspool_config config = {\n"),
        f"{FINDER}\nstatic const unspool_config config = {{\n",
    ),
    "execute_only": ("crash.c", "_OUTLINED}", "_OUTLINED, .execute_only = true}"),
    "link": ("crash.c", '.name = "main",', '.name = "main", .link = 0x20000efc,'),
    "not const": ("crash.c", "static const unspool_config", "unspool_config"),
}


@pytest.mark.parametrize("clang", [False, True])
@pytest.mark.parametrize("reason", NOT_SIMPLE)
def test_any_other_configuration_links_the_general_writer_alone(reason, clang, tmp_path):
    hook = [("crash.c", "= uart_write}", "= uart_write, .find_stack = find}")]
    folder = copy_of_tiny(tmp_path / "tiny", NOT_SIMPLE[reason], *hook * (reason == "find_stack"))
    assert writers(link_tiny(folder, "-O2", clang=clang)) == ["general"]


SHARED = """switch (header_size) {
    case 0: UNSPOOL_OUTLINE_ASSERT(false); /* wrong */
    case 1: UNSPOOL_OUTLINE_ASSERT(false); /* right */
    default: UNSPOOL_OUTLINE_ASSERT(false); /* wrong */
    }"""


@pytest.mark.parametrize("clang", [False, True])
def test_asserts_share_no_call(clang, tmp_path):
    edit = "main.c", "UNSPOOL_OUTLINE_ASSERT(packet[0] == sizeof(uint32_t));", SHARED
    shown = decoded(link_tiny(copy_of_tiny(tmp_path / "tiny", edit), clang=clang))
    assert_trace(shown, [("parse_packet", "/* right */"), *ASSERT_TRACE[1:]])


USE = """#include <unspool/fault.h>
static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
static const unspool_config config = {.images = &image, .image_count = 1};
UNSPOOL_PINNED_STORE(store, 256);
UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store);
int checked(const int *pointer);
int checked(const int *pointer)
{
    if (pointer)
        UNSPOOL_OUTLINE_ASSERT(*pointer);
    else
        UNSPOOL_OUTLINE_ASSERT(pointer);
    return *pointer;
}
"""


@pytest.mark.parametrize("target", ["aarch64", "x86_64", "cortex-m33", "riscv32"])
def test_they_compile_strictly_for_every_architecture(target):
    triple = tool(target, "").rstrip("-").replace("riscv64", target)
    flags = [f"-I{ROOT}/{part}/include" for part in ("core", "port", arch_folder(target))]
    flags += [*cpu_flags(target), *STRICT.split(), "-ffreestanding", "-Os", "-S", "-o", "-"]
    for cc in [tool(target, "gcc")], ["clang-19", f"--target={triple}"]:
        for language in "-xc -std=c11", "-xc++ -std=c++20 -Wno-missing-field-initializers":
            assert (
                "unspool_outline_assert_failed_"
                in run(*cc, *flags, *language.split(), "-", input=USE).stdout
            )
