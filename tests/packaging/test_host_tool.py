"""The host tool as pip installs it, away from the checkout."""

import shutil
import sys
import sysconfig
from pathlib import Path

import pytest
from support import run
from support.outside import path_with

PIP = [sys.executable, "-m", "pip"]
OFFLINE = ["--no-index", "--no-build-isolation"]
LIBRARIES = ["*elftools*", "capstone*", "setuptools*", "_distutils_hack"]
LIBRARIES += ["rich*", "markdown_it*", "mdurl*", "[pP]ygments*"]
LIBRARIES += ["zstandard*", "intelhex*", "filetype*", "*cffi*", "pycparser*"]


def new_environment(folder):
    """With the libraries of this one, so that the test needs no network."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    (packages,) = folder.glob("lib/*/site-packages")
    for pattern in LIBRARIES:
        for library in Path(sysconfig.get_path("purelib")).glob(pattern):
            (packages / library.name).symlink_to(library)
    return folder / "bin"


@pytest.mark.parametrize("form", ["wheel", "git"])
def test_an_installed_tool_makes_tables_and_decodes_their_crash(form, firmware, source, tmp_path):
    commands, package = new_environment(tmp_path / "environment"), f"git+file://{source}"
    if form == "wheel":
        copy = shutil.copytree(source, tmp_path / "copy")
        run(*PIP, "wheel", *OFFLINE, "--no-deps", "-w", tmp_path, copy)
        shutil.rmtree(copy)
        (package,) = tmp_path.glob("unspool-*-py3-none-any.whl")
    run(*PIP, "--python", commands / "python", "install", *OFFLINE, package)
    firmware.environment = path_with(commands) | {"CONDA_PREFIX": sys.prefix}  # for its Capstone
    firmware.build()
    assert f"={commands}/unspool\n" in firmware.read("build/CMakeCache.txt")

    decoded = firmware.run("unspool", "decode", "--elf", "build", input=firmware.boot()).stdout
    lines = firmware.read("main.c").splitlines()
    for function, statement in (("read_sensor", "REGISTER(sensor"), ("SysTick_Handler", "+= read")):
        (number,) = (n for n, line in enumerate(lines, 1) if statement in line)
        assert any(
            function in line and line.endswith(f"main.c:{number}") for line in decoded.splitlines()
        )


INSTALLERS = "sudo", "apt-get", "pip", "pip3", "pipx", "micromamba", "bash"


@pytest.fixture
def bare_machine(tmp_path):
    """Its Python has none of the libraries, and whatever could install them leaves a mark."""
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "python")
    commands = tmp_path / "python/bin"
    for name in INSTALLERS:
        (commands / name).write_text(f"#!/bin/sh\ntouch {tmp_path}/installed\nexit 1\n")
        (commands / name).chmod(0o755)
    return {"PATH": f"{commands}:/usr/bin:/bin"}


@pytest.mark.parametrize("has_venv", [False, True])
def test_with_no_tool_cmake_says_how_to_install_it_and_installs_nothing(
    has_venv, bare_machine, firmware, source, tmp_path
):
    firmware.source = shutil.copytree(source, tmp_path / "checkout")
    if has_venv:  # someone's own, which lacks the libraries too
        run(sys.executable, "-m", "venv", "--without-pip", firmware.source / ".venv")
    before = set(firmware.source.rglob("*"))
    firmware.environment = bare_machine
    with pytest.raises(AssertionError, match=r"(?s)needs the host tool.*pipx install /"):
        firmware.build()
    assert set(firmware.source.rglob("*")) == before
    assert not (tmp_path / "installed").exists()

    firmware.environment = path_with(Path(sys.executable).parent)
    firmware.build()
    assert f"={Path(sys.executable).parent}/unspool\n" in firmware.read("build/CMakeCache.txt")


def test_a_checkouts_entry_hands_over_to_its_venv(bare_machine, source, tmp_path):
    checkout = shutil.copytree(source, tmp_path / "checkout")
    (checkout / ".venv").symlink_to(sys.prefix)
    done = run(checkout / "scripts/gen_tables.py", "--version", env=bare_machine)
    assert done.stdout.startswith("unspool ")
