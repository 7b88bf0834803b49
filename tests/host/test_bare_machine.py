"""Every command on a machine like most that build firmware: no tools on the PATH, no symbolic links
and a narrow code page."""

import os
import shutil
import sys

from support import ROOT, run
from support.crashes import elf_of, log_of, save
from support.trace import symbols_of

# It may run only the programs that are named by their whole paths.
BARE = """import sys
def audit(event, arguments):
    searches = event == "subprocess.Popen" and arguments[1][0][0] != "/"
    if searches or event in ("os.symlink", "os.link"):
        sys.exit(f"{event} is refused")
sys.addaudithook(audit)
from unspool.cli import main
sys.exit(main())
"""
CPP = """namespace net { template <class T> struct Ring { void push(T); };
template <class T> void Ring<T>::push(T) { for (;;); } }
extern "C" void _start() { net::Ring<short>().push(1); }
"""


def bare(*words, **options):
    environment = os.environ | {"PATH": "", "PYTHONIOENCODING": "cp1252"}
    return run(sys.executable, "-c", BARE, *words, env=environment, **options).stdout


def test_cpp_is_linked_checked_and_decoded(tmp_path):
    source, image = save(tmp_path, CPP, "\u0436.cpp"), tmp_path / "a"
    run("g++", "-g", "-fno-pie", "-c", source, "-o", tmp_path / "a.o")
    script = "SECTIONS { . = 0x10000; .text : { *(.text*) } .eh_frame : { *(.eh_frame) }"
    save(tmp_path, script + " INCLUDE unspool-tables.ld }", "script.ld")
    inputs = f"-L{ROOT}/port", "-Tscript.ld", "a.o"
    bare("link", "--unwind", "--names", "--", shutil.which("ld"), *inputs, "-oa", cwd=tmp_path)
    for command in "unwind", "names":
        bare(command, image, "-o", tmp_path / f"{command}.bin")
        assert (tmp_path / f"{command}.bin").read_bytes() in image.read_bytes()
    assert "CFI covers 100" in bare("check", image, check=False)
    log = f"#0  {symbols_of('x86_64', image)['_ZN3net4RingIsE4pushEs']:#018x}\n"
    assert f"net::Ring<short>::push(short) at {tmp_path}/\\u0436.cpp:2" in bare(
        "decode", "--elf", image, input=log
    )


def test_a_record_is_decoded_ranked_and_made_a_core(tmp_path):
    log, elf = (
        save(tmp_path, log_of("cortex-m4", "demo-outline")),
        elf_of("cortex-m4", "demo-outline"),
    )
    assert "parse_packet at " in bare("decode", log, "--elf", elf)
    assert "parse_packet < " in bare("triage", log, "--elf", elf)
    assert "Thread 1" in bare("core", log, "--elf", elf, "-o", tmp_path / "core")
