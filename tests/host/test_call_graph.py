"""The bound on the stack follows pointers, and refuses code that it cannot account for."""

import pytest
from support import run
from support.call_graph import CallGraph, UnboundedError
from support.library import Library

PRELUDE = """#include <stdarg.h>
#include <unspool/unspool.h>
#define KEEP __attribute__((noipa))
#define FRAME(bytes) volatile char buffer[bytes]; buffer[0] = 0
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library("cortex-m4", "-O0", tmp_path_factory.mktemp("graph"))


@pytest.fixture
def deepest(library, tmp_path):
    def of(source):
        (tmp_path / "sample.c").write_text(PRELUDE + source)
        unit, image = library.compile(tmp_path / "sample.c", "-Os"), tmp_path / "sample.elf"
        run(*library.gcc, "-nostdlib", "-Wl,-e,root,--gc-sections", unit.code, "-o", image)
        return dict(CallGraph(library, image, unit).deepest("root"))

    return of


def test_a_pointer_leads_to_the_linked_functions_of_its_type(deepest):
    chain = deepest("""
        static void small(short n) { FRAME(8); }
        static void large(short n) { FRAME(200); }
        static void of_another_type(long n) { FRAME(400); }
        void not_linked(short n) { FRAME(800); }
        void (*volatile pointers[])(short) = {small, large};
        void (*volatile other)(long) = of_another_type;
        int root(int n) { pointers[n](1); return other != 0; }""")
    assert list(chain) == ["root", "large"] and chain["large"] >= 200


def test_a_hook_costs_nothing(deepest):
    assert list(deepest("void root(unspool_port *p) { p->read(0, 0, 0, 0); }")) == ["root"]


def test_a_variadic_function_pays_for_the_registers_that_it_pushes(deepest):
    chain = deepest("""
        int root(int n, ...) { FRAME(64); va_list v; va_start(v, n); return va_arg(v, int); }""")
    assert chain["root"] >= 64 + 3 * 4


def test_a_cycle_that_only_the_types_allow_is_taken_once(deepest):
    chain = deepest("""
        extern void (*volatile first)(short), (*volatile second)(short);
        static void inner(short n) { FRAME(100); }
        static void outer(short n) { FRAME(200); second(n); buffer[1] = 0; }
        void (*volatile first)(short) = outer, (*volatile second)(short) = inner;
        void root(void) { first(1); }""")
    assert list(chain) == ["root", "outer", "inner"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("void root(void (*f)(short, long)) { f(1, 2); }", "unknown pointer at .*sample.c:5"),
        ("KEEP void root(int n) { FRAME(8); if (n) root(n - 1); buffer[1] = 0; }", "recursion"),
        ("void root(int n) { FRAME(n); }", "no fixed size"),
        ('void f(void); __asm__("f: bx lr"); void root(void) { f(); }', "neither"),
    ],
)
def test_what_cannot_be_bounded_is_refused(deepest, source, message):
    with pytest.raises(UnboundedError, match=message):
        deepest(source)
