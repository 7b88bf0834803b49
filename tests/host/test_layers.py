"""Dependencies run one way."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest
from support import BUILD, LOGICS, ROOT, run

# A layer may use itself and those of a lower rank. The base and the architecture are one.
RANKS = {
    "base": 0,
    "arch": 0,
    "dwarf": 1,
    "table": 1,
    "walk": 2,
    "dump": 3,
    "record": 4,
    "rtos": 4,
    "archive": 5,
    "outline": 5,
    "text": 5,
    "timeline": 6,
}


def layer_of(path):
    if "/cause_text.c" in str(path):
        return "text"
    found = re.search(r"/(?:core/(\w+)|(arch)/\w+)/[^/]+$", str(path))
    return found[1] or found[2]


def may_use(user, used):
    return user == used or RANKS[used] < RANKS[user] or RANKS[used] == RANKS[user] == 0


def includes(path):
    return re.findall(r'^#include ([<"])(.+).$', path.read_text(), re.M)


def device_files(*patterns):
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert files
    return files


def test_a_layer_includes_only_those_below_it():
    for path in device_files("core/*/*.[ch]", "arch/*/*.[ch]"):
        for quote, name in includes(path):
            if quote == '"' and "/" in name:
                assert may_use(layer_of(path), name.split("/")[0]), f"{path} includes {name}"


@pytest.mark.parametrize("logic", LOGICS)
def test_a_layer_calls_only_those_below_it(logic):
    folder = BUILD / f"host/tests/CMakeFiles/checked-{logic}.dir/__"
    # An earlier build may have left the objects of sources that are gone.
    objects = [
        o for o in folder.rglob("*.o") if (ROOT / o.relative_to(folder)).with_suffix("").exists()
    ]
    listing = re.findall(
        r"^(\S+):\w* +([UTRW]) (unspool_\w+)$", run("nm", "-A", *objects).stdout, re.M
    )
    homes = {name: layer_of(path) for path, kind, name in listing if kind != "U"}
    uses = [(layer_of(path), name) for path, kind, name in listing if kind == "U"]
    assert len(uses) > 100
    assert [(user, name) for user, name in uses if not may_use(user, homes[name])] == []


def test_the_device_needs_only_the_freestanding_headers():
    files = device_files("core/**/*.[ch]", "arch/**/*.[ch]", "port/**/*.[chS]")
    system = {name for path in files for quote, name in includes(path) if quote == "<"}
    foreign = {name for name in system if not name.startswith("unspool/")}
    assert foreign == {"stdbool.h", "stddef.h", "stdint.h"}


def test_the_core_tests_for_no_architecture():
    for path in device_files("core/**/*.[ch]"):
        assert not re.search(r"__(aarch64|x86_64|arm|ARM|thumb|riscv)", path.read_text()), path


def test_ports_and_examples_keep_to_the_public_interface():
    for path in device_files("port/**/*.[chS]", "examples/**/*.[chS]"):
        for _, name in includes(path):
            assert name.split("/")[0] not in RANKS, path
            assert "private" not in name.removeprefix("unspool/private_freertos"), path
        assert ".private_" not in path.read_text(), path


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
            yield node.module


def test_the_host_tool_has_no_cycle_and_makes_tables_without_its_decoder():
    files = (ROOT / "tool/unspool").rglob("*.py")
    graph = {
        ".".join(p.relative_to(ROOT / "tool").with_suffix("").parts): set(imports(p)) for p in files
    }
    TopologicalSorter(graph).prepare()
    decoding = {name for name, used in graph.items() if any(".crash" in other for other in used)}
    assert {name for name in decoding if ".crash" not in name} == set()
    users = {name for name, used in graph.items() if any(".tables" in other for other in used)}
    assert {name for name in users if ".tables" not in name and ".walk" not in name} == set()
    walkers = {name for name, used in graph.items() if any(".walk" in other for other in used)}
    assert {name for name in walkers if ".walk" not in name and ".crash" not in name} == set()


def test_a_link_loads_only_what_it_needs():
    code = "import sys, unspool.cli, unspool.tables.commands; print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", code).stdout.split())
    assert not loaded & {"capstone", "rich", "asyncio", "unspool.crash", "unspool.tables.check"}
