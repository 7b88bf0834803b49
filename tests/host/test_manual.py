"""The manual's code compiles or is an example's, and its links lead somewhere."""

import re

import pytest
from support import ROOT, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")])
# What the reader is taken to have.
PRELUDE = """#include <unspool/fault.h>
extern char stack_start[], stack_end[], irq_entry[], irq_entry_end[];
extern const unspool_trap_layout layout;
extern const unspool_dumper dumper;
extern const unspool_timeline timeline;
extern unspool_regs regs;
extern size_t length;
extern struct { const char *name; unspool_range stack; } tasks[4];
struct trap_frame;
int main(void);
void reset(void), sample(unspool_word), uart_write(void *, const char *, size_t);
bool read(void *, size_t, void *, size_t), program(void *, size_t, const void *, size_t);
bool erase(void *, size_t);
"""


def blocks(*languages):
    pattern = rf"^```(?:{'|'.join(languages)})\n(.*?)^```"
    found = [(p, b) for p in PAGES for b in re.findall(pattern, p.read_text(), re.M | re.S)]
    return [pytest.param(block, id=f"{page.stem}-{n}") for n, (page, block) in enumerate(found)]


def is_tested_elsewhere(block):
    """Each piece between lines of `...` is in an example, or in the tests of the ways in."""
    files = [*ROOT.glob("examples/*/*.*"), ROOT / "tests/packaging/test_ways_in.py"]
    # tests/packaging/test_start_pages.py pastes these pages' lines into builds.
    files += [ROOT / f"docs/start-{name}.md" for name in ("microcontroller", "kernel")]
    known = "".join("".join(path.read_text().split()) for path in files)
    known += known.replace("${UNSPOOL_SOURCE}", "")  # for a copy inside the project
    return all("".join(piece.split()) in known for piece in block.split("\n...\n"))


@pytest.mark.parametrize("block", blocks("c"))
def test_c_is_an_examples_or_compiles(block):
    if is_tested_elsewhere(block):
        return
    config = "extern const unspool_config config;\n" * ("unspool_config config" not in block)
    has_statements = not block.startswith(("#include", "static"))
    body = f"void f(void) {{\n{block}}}" if has_statements else block
    flags = ["-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror", "-Wno-unused"]
    flags += [f"-I{ROOT}/{part}/include" for part in ("core", "arch/aarch64", "port")]
    run("aarch64-linux-gnu-gcc", *flags, "-fsyntax-only", "-xc", "-", input=PRELUDE + config + body)


@pytest.mark.parametrize("block", blocks("cmake", "ld"))
def test_cmake_and_linker_scripts_are_ones_that_are_built(block):
    assert is_tested_elsewhere(block)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
