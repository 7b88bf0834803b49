"""The FreeRTOS port as a user adds it: by CMake or by hand, with the manual's lines alone."""

import re
import shutil

import pytest
from support import ROOT, cpu_flags, run, tool, unspool
from support.outside import STRICT, Example, amalgamate, install

PAGE = (ROOT / "docs/start-freertos.md").read_text()
TRACES = {
    "logger": ["xQueueReceive", "log_readings", "unspool_task_exit"],
    "sensor": ["xQueueReceive", "read_sensor", "unspool_task_exit"],
    "watchdog": ["vTaskSuspend", "count_down", "unspool_task_exit"],
}


@pytest.fixture
def rtos(tmp_path, source):
    example = Example("rtos", tmp_path, source)
    example.image = example.folder / "build/firmware.elf"
    return example


def assert_deadlock(example):
    """On a busy host, a tick by the wall clock may come before the last task has blocked."""
    log = example.run(*example.qemu, "-icount", "shift=0,sleep=off", input="", timeout=120).stdout
    (example.folder / "log").write_text(log)
    text = unspool("decode", example.folder / "log", "--elf", example.image).stdout
    assert re.findall(r"^end: (.*)", text, re.M) == ["complete (ERR_OK)"] * 4, text
    for task, expected in TRACES.items():
        trace = re.search(rf'^=== task \w+ "{task}".*?^end:', text, re.M | re.S)[0]
        assert re.findall(r"^#\d+ +\w+ +(\w+)(?!.*inlined)", trace, re.M) == expected
    assert re.search(r'deadlock: "logger" waits for mutex \w+ "i2c", held by "sensor"', text)
    unspool("check", "--strict", example.image)
    return log


def test_the_manual_takes_ten_lines():
    steps = PAGE.split("\n## ")[1]
    blocks = re.findall(r"^```(?:c|cmake|ld)\n(.*?)^```", steps, re.M | re.S)
    lines = [line for block in blocks for line in block.splitlines() if line not in ("", "...")]
    assert len(blocks) >= 4 and len(lines) <= 10, lines


@pytest.mark.parametrize("flags", [STRICT, "-flto"])
def test_the_example_runs_as_its_readme_says(rtos, flags):
    rtos.add_flags(flags)
    rtos.build()
    assert "waits for mutex" in assert_deadlock(rtos)  # on the device too


def test_outlines_need_another_macro_and_another_fragment(rtos):
    rtos.edit("main.c", "FREERTOS_SAVE", "FREERTOS_OUTLINE")
    rtos.edit("firmware.ld", "mcu/unspool-compact.ld", "mcu/unspool-outline.ld")
    rtos.edit("CMakeLists.txt", "freertos(firmware)", "freertos(firmware OUTLINES)")
    rtos.add_flags(STRICT)
    rtos.build()
    assert_deadlock(rtos)
    assert "unspool_accept" not in run(tool("cortex-m4", "nm"), rtos.image).stdout


def test_an_installed_copy(rtos, tmp_path):
    install(rtos, tmp_path / "prefix")
    rtos.get_unspool_by("find_package(unspool REQUIRED)")
    rtos.build(f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    assert_deadlock(rtos)


def test_a_single_file_beside_an_sdk_that_has_its_own_additions(rtos, source):
    ours, sdk = rtos.folder / "unspool", rtos.folder / "sdk"
    flags = amalgamate(source, "cortex-m4", ours, "--freertos")
    shutil.copytree(source / "examples/firmware/vendor", sdk)
    (sdk / "freertos_tasks_c_additions.h").write_text("int of_the_sdk;\n")
    sources = ["main.c", *rtos.folder.glob("kernel/*.[cS]"), *sdk.glob("*.c"), *ours.glob("*.[cS]")]
    flags += ["-mcpu=cortex-m4", "-Os", "-g", "-nostartfiles", "-fno-strict-aliasing"]
    flags += [f"-I{folder}" for folder in (ours, ".", "kernel", sdk)]
    flags += [
        f"-L{ours}",
        "-Tfirmware.ld",
        "-Wl,--build-id,--gc-sections,--require-defined=of_the_sdk",
    ]
    rtos.image.parent.mkdir()
    compiler = tool("cortex-m4", "gcc")
    rtos.run("unspool", "link", "--", compiler, *flags, *STRICT.split(), *sources, "-o", rtos.image)
    assert_deadlock(rtos)


@pytest.mark.parametrize(
    ("target", "flags", "sentence"),
    [
        ("cortex-m4", "-DSTAND_IN_VERSION=1003", "supports FreeRTOS from version 10.4 to 11"),
        ("cortex-m4", "-DSTAND_IN_VERSION=1200", "supports FreeRTOS from version 10.4 to 11"),
        ("cortex-m4", "-DconfigNUMBER_OF_CORES=2", "does not support FreeRTOS on several cores"),
        ("cortex-m4", "-DportUSING_MPU_WRAPPERS=1", "does not support FreeRTOS's MPU ports"),
        ("cortex-m33", "-DportSVC_ALLOCATE_SECURE_CONTEXT=0", "not support configENABLE_TRUSTZONE"),
        ("cortex-m33", "-DconfigENABLE_PAC=1", "does not support configENABLE_PAC"),
        ("riscv32", "-DconfigENABLE_FPU=1 -march=rv32imafc", "not support configENABLE_FPU"),
        ("riscv32", "-DconfigENABLE_VPU=1", "does not support configENABLE_VPU"),
        ("cortex-m4", "-includeunspool/freertos_config.h", "at the end of FreeRTOSConfig.h"),
        ("cortex-m4", "-DFREERTOS_TASKS_C_ADDITIONS_INIT", "needs FREERTOS_TASKS_C_ADDITIONS_INIT"),
    ],
)
def test_what_is_not_supported_stops_the_build(target, flags, sentence, source, tmp_path):
    amalgamate(source, target, tmp_path, "--freertos")
    example = source / "examples/rtos"
    command = [tool(target, "gcc"), *cpu_flags(target), "-ffreestanding", "-fsyntax-only"]
    command += [f"-I{tmp_path}", f"-I{example}", example / "kernel/tasks.c", f"-I{example}/kernel"]
    run(*command)
    done = run(*command, *flags.split(), check=False)
    assert done.returncode != 0 and sentence in done.stderr


EMPTY_HOOK = "void vApplicationStackOverflowHook(TCB_t *t, char *n) { for (;;); }\nstatic Queue_t"
IN_SECOND_BANK = "SECTIONS { .bank 0x21000000 (NOLOAD) : { *(.bss.ucHeap*) } }\nSECTIONS {"


@pytest.mark.parametrize(
    ("finding", "file", "old", "new"),
    [
        ("silent-hook", "main.c", "static Queue_t", EMPTY_HOOK),
        ("no-overflow-hook", "kernel/tasks.c", "vApplicationStackOverflowHook(task,", "(void)(0,"),
        ("heap-undeclared", "firmware.ld", "SECTIONS {", IN_SECOND_BANK),
        ("not-generated", "CMakeLists.txt", "freertos(firmware)", "freertos(firmware OUTLINES)"),
    ],
    ids=["silent-hook", "no-overflow-hook", "heap-undeclared", "not-generated"],
)
def test_the_check_names_a_mistake_that_would_lose_a_crash(rtos, finding, file, old, new):
    rtos.edit(file, old, new)
    rtos.add_flags("-fdata-sections")
    rtos.build()
    done = unspool("check", "--strict", rtos.image, check=False)
    assert done.returncode == 1 and f"[{finding}]" in done.stdout
    assert "INCLUDE" not in done.stdout
