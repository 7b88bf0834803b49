"""`unspool link` in the builds that users have."""

import os
import signal
import subprocess
import sys

import pytest
from support import ROOT, TARGETS, cpu_flags, run, tool, unspool
from support.crashes import save
from unspool.elf.image import Image
from unspool.tables.format import KINDS
from unspool.tables.linked import fresh_table

COMMAND = ROOT / ".venv/bin/unspool"
SOURCE = "volatile int sink; void bump(void) { sink++; } void _start(void) { for (;;) bump(); }"
SCRIPT = """SECTIONS { . = 0x10000; .text : { *(.text*) } .eh_frame : { *(.eh_frame) }
    .note : { *(.note.gnu.build-id) } .note.gnu.property : { *(.note.gnu.property) }
    INCLUDE unspool-tables.ld . = 0x80000; .bss : { *(.bss* .sbss*) } }"""
PROTECTION = {"aarch64": ["-mbranch-protection=standard"], "x86_64": ["-fcf-protection"]}
INPUTS = [f"-L{ROOT}/port", "-Tscript.ld", "a.o"]
DRIVER = ["gcc", "-nostdlib", "-static", "-Wl,--build-id", *INPUTS]


def prepare(folder, target="x86_64"):
    save(folder, SCRIPT, "script.ld")
    flags = [*cpu_flags(target), *PROTECTION.get(target, []), "-g", "-fno-pie"]
    run(tool(target, "gcc"), *flags, "-c", "-xc", "-", "-o", folder / "a.o", input=SOURCE)


def link(folder, *command, **options):
    return unspool("link", "--unwind", "--names", "--", *command, cwd=folder, **options)


def assert_finished(folder, *others):
    image = Image(folder / "a.elf")
    assert all(fresh_table(image, kind) for kind in KINDS)
    assert sorted(os.listdir(folder)) == sorted(["a.elf", "a.o", "script.ld", *others])


def assert_up_to_date(folder):
    make = "make", "-q", "-f", "a.d", "--eval=a.elf: ; false", "a.elf"
    run(*make, cwd=folder)
    assert run(*make, "--what-if=a.o", cwd=folder, check=False).returncode == 1


@pytest.mark.parametrize("is_lld", [False, True])
@pytest.mark.parametrize("target", TARGETS)
def test_a_linker_with_no_driver(target, is_lld, tmp_path):
    prepare(tmp_path, target)
    linker = [
        "ld.lld-19" if is_lld else tool(target, "ld"),
        *["-melf32lriscv"] * (target == "riscv32"),
    ]
    link(tmp_path, *linker, "--dependency-file=a.d", *INPUTS, "-o", "a.elf")
    assert_finished(tmp_path, "a.d")
    assert_up_to_date(tmp_path)
    if target in PROTECTION:
        assert "feature:" in run("readelf", "-n", tmp_path / "a.elf").stdout


@pytest.mark.parametrize("output", [["-oa.elf"], ["--output=a.elf"], ["-o", "b", "-o", "a.elf"]])
def test_each_way_to_name_the_output(output, tmp_path):
    prepare(tmp_path)
    link(tmp_path, *DRIVER, *output, "-Wl,-Map=a.map,--dependency-file,a.d")
    assert_finished(tmp_path, "a.map", "a.d")
    assert_up_to_date(tmp_path)
    assert "OUTPUT(a.elf " in (tmp_path / "a.map").read_text()


def test_an_output_that_is_no_plain_file_is_left_alone(tmp_path):
    prepare(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    done = link(tmp_path, *DRIVER, "-o", "pipe", check=False)
    assert (done.returncode, "not a plain file" in done.stderr) == (2, True)
    assert (tmp_path / "pipe").is_fifo()


def test_response_files_within_one_another(tmp_path):
    prepare(tmp_path)
    save(tmp_path, "\r\n".join([*DRIVER[1:], '"@in ner"']), "words")
    save(tmp_path, "-o 'a.elf'", "in ner")
    link(tmp_path, "gcc", "@words")
    assert_finished(tmp_path, "words", "in ner")
    save(tmp_path, "@words", "in ner")
    assert "without end" in link(tmp_path, "gcc", "@words", check=False).stderr


def test_two_links_give_the_same_bytes(tmp_path):
    prepare(tmp_path)
    images = set()
    for _ in range(2):
        link(tmp_path, *DRIVER, "-g", "-o", "a.elf")
        images.add((tmp_path / "a.elf").read_bytes())
    assert len(images) == 1


KILLER = """import os, subprocess, sys
subprocess.run(sys.argv[3:], check=True)
with open("count", "a") as count:
    if count.write(".") and count.tell() == int(sys.argv[1]):
        os.kill(os.getppid(), int(sys.argv[2]))
"""


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.parametrize("after_link", [1, 2])
def test_a_killed_link_leaves_no_image(after_link, how, tmp_path):
    prepare(tmp_path)
    save(tmp_path, "an earlier image", "a.elf")
    killer = [sys.executable, "-c", KILLER, str(after_link), str(int(how))]
    command = [COMMAND, "link", "--unwind", "--", *killer, *DRIVER, "-o", "a.elf"]
    assert subprocess.run(command, cwd=tmp_path).returncode != 0
    left = {name for name in os.listdir(tmp_path) if how == signal.SIGTERM or name[0] != "."}
    assert left == {"a.o", "script.ld", "count"}
    link(tmp_path, *DRIVER, "-o", "a.elf")
    assert_finished(tmp_path, "count")
