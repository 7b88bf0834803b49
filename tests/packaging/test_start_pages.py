"""The start pages' own lines, pasted into a firmware and a kernel that lack unspool.

test_freertos.py has the third page."""

import re
import shlex

import pytest
from support import ROOT, run, tool, unspool
from support.outside import STRICT, amalgamate
from support.trace import symbols_of

BOARD = """#include <stddef.h>
#include "crash.h"
#include "vendor/device.h"
void report_last_crash(void), reset(void), uart_write(void *, const char *, size_t);
static bool has_written;
void uart_write(void *context, const char *text, size_t length)
{
    (void)context;
    for (has_written = true; length > 0; length--)
        uart_put(*text++);
}
void reset(void) { system_reset(); }
bool crash_report_previous(void) { report_last_crash(); return has_written; }
"""


class Page:
    def __init__(self, name):
        self.text = (ROOT / f"docs/start-{name}.md").read_text()

    def block(self, language):
        return re.search(rf"^```{language}\n(.*?)^```", self.text, re.M | re.S)[1]

    def flags(self, after):
        return shlex.split(re.search(rf"{after} `(.*?)`", self.text)[1])


def frames(example, log):
    (example.folder / "console.log").write_text(log)
    shown = unspool("decode", example.folder / "console.log", "--elf", example.image).stdout
    assert "end: complete (ERR_OK)" in shown and " unspool_" not in shown, shown
    return re.findall(r"^#\d+ +\w+ +(\w+) at \S+:\d+(?!.*inlined)", shown, re.M)


# What CMSIS's and ST's files do: data that is placed by a symbol, a stack that is larger than its
# name says, newlib's own entry, and a default handler that has no type.
AS_VENDORS_DO = [
    ("vendor/flash.ld", "_sidata = LOADADDR(.data);", "_sidata = ALIGN(4);"),
    ("vendor/flash.ld", ".data : ALIGN(4) {", ".data : AT(_sidata) {"),
    ("vendor/flash.ld", "} > RAM AT> FLASH", "} > RAM"),
    ("vendor/flash.ld", "_ebss = .; } > RAM", "_ebss = .; } > RAM AT> RAM"),
    ("vendor/flash.ld", "_sstack = _estack - 4K;", "__StackLimit = _estack - 8;"),
    ("vendor/flash.ld", "*(.noinit*) }", "*(.noinit*) __HeapLimit = .; }"),
    ("vendor/startup.c", "    main();", '    __asm__("bl _mainCRTStartup");'),
]
# Microchip's place the data by a symbol too, and have other names for it and for the memories.
AS_MICROCHIP_DOES = [
    *AS_VENDORS_DO[:4],
    *(
        (f"vendor/{file}", old, new)
        for file in ("flash.ld", "startup.c")
        for old, new in (("_sidata", "_etext"), ("_sdata", "_srelocate"), ("_edata", "_erelocate"))
    ),
    ("vendor/flash.ld", "FLASH", "rom"),
    ("vendor/flash.ld", "RAM", "ram"),
    (
        "vendor/flash.ld",
        "_estack =",
        'REGION_ALIAS("FLASH", rom); REGION_ALIAS("RAM", ram); _estack =',
    ),
]
START_UP = r"""__asm__(".thumb_func; _mainCRTStartup: ldr r0, =_estack; mov sp, r0; bl main; b .\n"
    ".size _mainCRTStartup, . - _mainCRTStartup; .global _mainCRTStartup, Spin\n"
    "Spin: b Spin; .size Spin, . - Spin; .weak Alias; .thumb_set Alias, Spin; .ltorg");
"""


def paste_in(page, firmware):
    first, last = page.block("ld").split("...\n")
    script = firmware.read("vendor/flash.ld").replace("SECTIONS", f"{first}SECTIONS") + last
    (firmware.folder / "firmware.ld").write_text(script)
    (firmware.folder / "crash.c").write_text(page.block("c") + BOARD)


def build_by_hand(page, firmware, source):
    flags = amalgamate(source, firmware.target, firmware.folder / "crash", "--fault")
    flags += page.flags("Compile everything with") + page.flags("Link with")
    firmware.build_by_hand(*flags, "crash/unspool.c", "crash/unspool_fault.S")


@pytest.mark.parametrize("way", ["cmake", "by-hand", "as-vendors-do", "as-microchip-does"])
def test_a_small_microcontroller(firmware, source, way):
    page, folder = Page("microcontroller"), firmware.folder
    for edit in {"as-vendors-do": AS_VENDORS_DO, "as-microchip-does": AS_MICROCHIP_DOES}.get(
        way, ()
    ):
        firmware.edit(*edit)
    if way == "as-vendors-do":
        firmware.edit("main.c", "/* By semihosting. */", START_UP)
    paste_in(page, firmware)
    if way == "cmake":
        (folder / "unspool").symlink_to(source)
        lines = firmware.read("CMakeLists.txt").splitlines(keepends=True)
        own = "".join(line for line in lines if not re.search("unspool|build-id| -g ", line, re.I))
        own += "target_link_libraries(firmware m)\n"  # CubeMX uses this signature
        (folder / "CMakeLists.txt").write_text(own + page.block("cmake"))
        firmware.edit("toolchain.cmake", "-Os", f"-O0 {STRICT}")
        firmware.build()
    else:
        build_by_hand(page, firmware, source)
    unspool("check", "--strict", firmware.image)
    size = run(tool(firmware.target, "size"), firmware.image).stdout.split()[6]
    assert int(size) < 7000
    log = firmware.run(*firmware.qemu, input="", timeout=120).stdout
    assert frames(firmware, log)[:4] == [name for name in firmware.trace if name != "---"]


@pytest.mark.parametrize("reserved", [0, 1024])
def test_the_main_stack_of_a_script_like_sts_begins_above_the_data(firmware, source, reserved):
    page = Page("microcontroller")
    firmware.edit("vendor/flash.ld", "_sstack = _estack - 4K;", "_Min_Stack_Size = 1024;")
    firmware.edit("vendor/flash.ld", "*(.noinit*) }", f"*(.noinit*) . += {reserved}; }}")
    paste_in(page, firmware)
    build_by_hand(page, firmware, source)
    symbols = symbols_of(firmware.target, firmware.image)
    assert symbols["unspool_stack_start"] == symbols["_ebss"]


KERNEL = """struct thread *threads;
void console_putc(char c) { console_write(0, &c, 1); }
void check_crash_setup(void)
{
    static struct thread irq = {"irq", irq_stack, STACK_SIZE, 0};
    static struct thread idle = {"idle", idle_stack, STACK_SIZE, &irq};
    threads = &idle;
}
void handle_fault(uint64_t esr, uint64_t far)
{
    (void)esr, (void)far;
    print_trace();
    power_off();
}
"""


def test_a_kernel(kernel, source):
    page, folder = Page("kernel"), kernel.folder
    # The example has a `struct thread` of its own, and other names for the page's symbols.
    ours = page.block("c") + KERNEL
    ours = '#include "kernel.h"\n' + ours.replace("struct thread", "struct task")
    (folder / "crash.c").write_text(ours)
    entry = re.sub(r"unspool_check_stack .*", "unspool_no_frame", kernel.read("entry.S"))
    (folder / "entry.S").write_text(entry)
    assert page.block("ld") in kernel.read("kernel.ld")
    flags = amalgamate(source, kernel.target, folder / "crash")
    flags += page.flags("assembly too, with")
    flags += [f"-Wl,{flag}" for flag in page.flags("Link with")]
    names = "main=kernel_main thread_start=thread_entry stack_start=boot_stack stack_end=idle_stack"
    flags += [f"-Wl,--defsym={name}" for name in names.split()]
    kernel.build_by_hand(*flags, "crash/unspool.c")
    unspool("check", kernel.image)
    found = frames(kernel, run(*kernel.qemu, cwd=folder, input="", timeout=120).stdout)
    expected = [name for name in kernel.trace if name != "---"]
    assert found[found.index("handle_fault") :] == ["handle_fault", "fault_entry", *expected]
