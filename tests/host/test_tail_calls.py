"""Functions that left by a tail call. What ran is known from the source, and from GDB."""

import json
import random
import re

import pytest
from support import COMPILERS, CORTEX_M, RISCV, cpu_flags, run, tool, unspool
from support import records as r
from support.crashes import decoded, save
from unspool.elf.branches import Branches
from unspool.elf.image import STT_FUNC, Image
from unspool.elf.tail_calls import MAX_FUNCTIONS

# Neither compiler makes a tail call for Cortex-M0.
TRIPLES = {
    "aarch64": "aarch64-none-elf",
    "x86_64": "x86_64-linux-gnu",
    "cortex-m4": "arm-none-eabi",
    "riscv32": "riscv32-none-elf",
    "riscv64": "riscv64-none-elf",
}
HEAD = """
#define KEEP __attribute__((noinline))
#define USED __attribute__((used))
#define VIA(f) USED KEEP void via_##f(void) { sink = f(sink) + __COUNTER__; }
#define MAIN int main(void) { return 0; }
extern volatile int sink;
int goal(int);
"""
GOAL = "volatile int sink; KEEP int goal(int n) { return sink * n; }\n"
SOURCE = """
USED int (*volatile hook)(int) = goal, (*table[4])(int) = {goal};
int far(int);
KEEP int inner(int n) { return goal(n + 1); }
KEEP int outer(int n) { return inner(n + 2); }
static inline int folded_in(int n) { sink = 3; return goal(n); }
KEEP int inlines(int n) { return folded_in(n + 3); }
KEEP int left(int n) { return inner(n + 4); }
KEEP int right(int n) { return inner(n + 5); }
KEEP int forks(int n) { if (n & 1) { sink = 1; return left(n); }
    sink = n; return right(n); }
KEEP int aside(int n) { return sink + n; }
KEEP int chooses(int n) { if (n & 2) return aside(n);
    sink = 2; return inner(n); /* chooses */ }
KEEP int maybe(int n) { return n ? goal(n) : 7; }
KEEP int hooked(int n) { if (n & 4) return hook(n);
    sink = 4; return inner(n); }
KEEP int indexed(int n) { if (n & 8) return table[n & 3](n);
    sink = 5; return inner(n); }
KEEP int blind(int n) { return hook(n + 6); }
KEEP int calls(int n) { return goal(n) * 7; }
KEEP int pong(int n);
KEEP int ping(int n) { return sink ? pong(n + 8) : n; }
KEEP int pong(int n) { return ping(n + 9); }
static KEEP int same(int n) { return goal(n + 10); }
KEEP int saves(int n) { int a = aside(n); if (aside(a)) return a + n;
    return goal(a + n); /* saves */ }
VIA(goal) VIA(outer) VIA(inlines) VIA(forks) VIA(chooses) VIA(hooked) VIA(indexed) VIA(blind)
VIA(calls) VIA(ping) VIA(same) VIA(far) VIA(saves) VIA(maybe) MAIN
"""
OTHER = """
static KEEP int same(int n) { return goal(n + 11); }
KEEP int far(int n) { return same(n + 12); }
"""


class Program:
    """Each via_F calls F."""

    def __init__(self, folder, target, compiler, *flags, **sources):
        self.path, self.sources = folder / "a.elf", {f"{n}.c": HEAD + s for n, s in sources.items()}
        self.digits = 8 if target in (*CORTEX_M, "riscv32") else 16
        for name, text in self.sources.items():
            save(folder, text, name)
        clang = "clang-19", f"--target={TRIPLES[target]}", "-fuse-ld=lld"
        command = [*clang] if compiler else [tool(target, "gcc")]
        command += cpu_flags(target) if target in CORTEX_M + RISCV else []
        command += "-O2", "-g", "-fno-pie", "-nostdlib", "-static", "-Wl,-e,main,--build-id"
        run(*command, *self.sources, *flags, "-o", self.path, cwd=folder)
        self.listing = run("llvm-objdump-19", "-d", "--no-show-raw-insn", self.path).stdout
        found = re.findall(r"^\w+ <(.*)>:\n((?:.+\n)+)", self.listing, re.M)
        symbols = re.findall(r"^(\w+) [tTW] (.*)", run("llvm-nm-19", self.path).stdout, re.M)
        self.starts = {name: int(start, 16) for start, name in symbols}
        self.bodies = {name: body for name, body in found}

    def stack(self, called, callee="goal"):
        after = re.search(
            r"\t(?:blx?|callq|jalr?)\t(?!t0).*\n *(\w+):", self.bodies[f"via_{called}"]
        )
        return [self.starts[callee], int(after[1], 16)]

    def report(self, stack):
        lines = (f"#{n}  0x{pc:0{self.digits}x}\n" for n, pc in enumerate(stack))
        return "".join(lines) + "end: complete (ERR_OK)\n"

    def missing_in(self, log):
        crashes = decoded(save(self.path.parent, log), self.path)["crashes"]
        return [told(crash["traces"][0]["frames"][0]["tail_calls"]) for crash in crashes]

    def missing(self, *called, callee="goal"):
        log = "".join(self.report(self.stack(name, callee)) for name in called)
        return dict(zip(called, self.missing_in(log), strict=True))

    def at(self, function, file="a.c"):
        """Its tail call is on the line that has its name in a comment, or else with its head."""
        lines = list(enumerate(self.sources[file].splitlines(), 1))
        marks = f"/* {function} */", f" {function}(int n) {{"
        return function, file, next(n for mark in marks for n, line in lines if mark in line)


def told(functions):
    places = (at for function in functions for at in (*function["inlined"], function))
    return [(at["function"], at["file"] and at["file"].split("/")[-1], at["line"]) for at in places]


def somewhere(function):
    return function, None, None


def check_known_calls(program):
    at = program.at
    expected = {
        "goal": [],
        "outer": [at("inner"), at("outer")],
        "inlines": [at("folded_in"), at("inlines")],
        "forks": [at("inner"), somewhere("forks")],
        "chooses": [at("inner"), at("chooses")],
        "hooked": [somewhere("hooked")],
        "indexed": [somewhere("indexed")],
        "maybe": [at("maybe")],
        "blind": [],
        "calls": [],
        "same": [at("same")],
        "far": [at("same", "b.c"), at("far", "b.c")],
        "saves": [at("saves")],
    }
    assert program.missing(*expected) == expected
    assert program.missing("ping", "outer", callee="ping") == {"ping": [], "outer": []}


@pytest.mark.parametrize("flags", ["-gdwarf-4", "-gdwarf-5", "-flto -Os"])
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("target", TRIPLES)
def test_only_what_is_on_every_chain_is_shown(target, compiler, flags, tmp_path):
    check_known_calls(Program(tmp_path, target, compiler, *flags.split(), a=SOURCE, b=GOAL + OTHER))


@pytest.mark.parametrize(
    ("target", "compiler", "flags"),
    [
        ("cortex-m4", "", "-mlong-calls"),
        ("riscv32", "", "-mno-relax"),
        ("riscv64", "-clang", "-mno-relax"),
        ("x86_64", "", "-ffunction-sections -fcf-protection"),
        ("x86_64", "-clang", "-Os"),  # with conditional tail calls
    ],
)
def test_other_forms_of_a_call(target, compiler, flags, tmp_path):
    check_known_calls(Program(tmp_path, target, compiler, *flags.split(), a=SOURCE, b=GOAL + OTHER))


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    source = SOURCE.replace("MAIN", "int main(void) { via_outer(); via_chooses(); return 0; }")
    return Program(tmp_path_factory.mktemp("tail"), "x86_64", "", a=source, b=GOAL + OTHER)


def test_gdb_finds_the_same(program):
    steps = "break goal", "run", "bt", "continue", "bt"
    options = (word for step in steps for word in ("-ex", step))
    output = run("gdb", "-nx", "-batch", *options, program.path).stdout
    traces = re.findall(r"^#0 .*\n((?:#.*\n)*?)#.* via_(\w+) ", output, re.M)
    frames = {called: re.findall(r" in (\w+) .* at (.*):(\d+)", text) for text, called in traces}
    expected = {called: [(f, file, int(n)) for f, file, n in at] for called, at in frames.items()}
    assert all(expected.values()) and program.missing("outer", "chooses") == expected


def test_a_missing_function_has_no_number_and_stands_under_the_names(program, tmp_path):
    stack = program.stack("inlines")
    image = Image(program.path)
    report = f"x86_64, build {image.build_id[:8]}, loaded at {image.code[0].start:#018x}\n"
    report += program.report(stack)
    record = r.record(r.trace(stack), machine=(8, 62))
    outputs = [
        unspool("decode", save(tmp_path, report), "--elf", program.path),
        unspool("decode", save(tmp_path, record), "--elf", program.path),
        unspool("decode", "--elf", program.path, input=report),
    ]
    for output in outputs:
        text = re.sub(r" at \S*/", " at ", re.sub(r".* reads: .*\n", "", output.stdout))
        assert (
            f"#0  {stack[0]:#018x}  goal at b.c:{program.at('goal', 'b.c')[2]}\n"
            f"{'':24}folded_in at a.c:{program.at('folded_in')[2]} (inlined)  (tail call)\n"
            f"{'':24}inlines at a.c:{program.at('inlines')[2]}  (tail call)\n"
            f"#1  {stack[1]:#018x}  via_inlines at "
        ) in text
    triage = unspool("triage", save(tmp_path, report), "--elf", program.path, "--json")
    assert json.loads(triage.stdout)["groups"][0]["functions"] == ["goal", "via_inlines"]


def test_a_trace_that_the_host_unwinds_has_them_too(program, tmp_path):
    image, (pc, return_address) = Image(program.path), program.stack("outer")
    code, sp = image.code[0], 0x7000
    record = r.record(
        r.part(r.IMAGE, code.start, len(code.data), 0, bytes.fromhex(image.build_id), ""),
        r.part(r.REGISTERS, 0, 7, sp.to_bytes(8, "little")),
        r.part(r.REGISTERS, 0, 16, pc.to_bytes(8, "little")),
        r.part(r.MEMORY, sp, return_address.to_bytes(8, "little")),
        machine=(8, 62),
    )
    assert program.missing_in(record) == [[program.at("inner"), program.at("outer")]]


def test_nothing_is_shown_unless_the_frames_are_caller_and_callee(program):
    first, second, end = program.report(program.stack("outer")).splitlines()
    guess = "  (guess: stack scan)"
    traces = [
        [first, second],
        [first, second + guess],
        [first, second + "  (guess: wild call)"],
        [first + guess, second],
        [first, '--- interrupt, from stack "main"', second],
        [first, second.replace("#1", "#2")],
        [f"#0  {0xDEAD0000:#018x}", second],
    ]
    for trace in traces:
        log = save(program.path.parent, "\n".join([*trace, end, ""]))
        for form in ([], ["--json"]):
            text = unspool("decode", log, "--elf", program.path, *form, check=False).stdout
            assert "via_outer" in text and ("inner" in text) == (trace is traces[0]), text


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_name_is_followed_to_where_the_linker_bound_it(compiler, tmp_path):
    source = """
        __attribute__((weak)) KEEP int hook(int n) { return goal(n + 1); }
        __attribute__((weak)) KEEP int quiet(int n) { return goal(n + 2); }
        int lock(int), __real_lock(int), a_goal(int);
        KEEP int __wrap_lock(int n) { return __real_lock(n + 3); }
        VIA(hook) VIA(quiet) VIA(lock) VIA(a_goal) MAIN
    """
    other = """
        KEEP int hook(int n) { return goal(n + 4); }
        KEEP int quiet(int n) { return goal(n) + 5; }
        KEEP int lock(int n) { return goal(n + 6); }
        int a_goal(int) __attribute__((weak, alias("goal")));
    """
    program = Program(tmp_path, "cortex-m4", compiler, "-Wl,--wrap=lock", a=source, b=GOAL + other)
    assert program.missing("hook", "quiet", "lock", "a_goal") == {
        "hook": [program.at("hook", "b.c")],
        "quiet": [],
        "lock": [program.at("lock", "b.c"), program.at("__wrap_lock")],
        "a_goal": [],
    }


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("target", ["aarch64", "cortex-m4"])
def test_a_veneer_is_passed_through(target, compiler, tmp_path):
    source = """
        __attribute__((section(".ram"))) KEEP int fast(int n) { return goal(n + 1); }
        VIA(fast) MAIN
    """
    far = "-Wl,--section-start=.text=0x10000,--section-start=.ram=0x20000000"
    program = Program(tmp_path, target, compiler, far, a=source, b=GOAL)
    (veneer,) = (name for name in program.starts if "_fast" in name and name != "via_fast")
    assert program.missing("fast") == {"fast": [program.at("fast")]}
    assert program.missing("fast", callee="fast") == {"fast": []}
    assert program.missing("fast", callee=veneer) == {"fast": []}


def test_the_parts_and_clones_of_a_function_are_that_function(tmp_path):
    source = """
        __attribute__((cold)) int rare(int);
        int split(int n) { if (__builtin_expect(n != 5, 1)) return 0;
            BULK return goal(sink); /* split */ }
        static KEEP int cloned(int n, int by) { return goal(n * by); /* cloned */ }
        KEEP int clones(int n) { return cloned(n, 77); }
        KEEP int chilly(int n) { if (sink) { sink = rare(n); sink = rare(n); } return n; }
        KEEP int warm(int n) { return chilly(n + 1); }
        VIA(clones) VIA(chilly) VIA(warm) MAIN
        KEEP int inlines_head(int n) { return split(n) + split(n + 1); }
    """.replace("BULK", "sink = goal(sink);" * 12)
    other = GOAL + "int split(int); int rare(int n) { return n; } VIA(split)"
    program = Program(tmp_path, "x86_64", "", "-O3", a=source, b=other)
    assert "cloned.constprop.0" in program.starts and "split.part.0" in program.bodies["split"]
    at = program.at
    assert program.missing("split", callee="split.part.0") == {"split": []}
    assert program.missing("split", "clones") == {
        "split": [at("split")],
        "clones": [at("cloned"), at("clones")],
    }
    assert program.missing("chilly", "warm", callee="chilly.cold") == {
        "chilly": [],
        "warm": [at("warm")],
    }


def test_folded_functions_are_all_given_unless_the_call_names_one(tmp_path):
    source = """
        KEEP int uart(int n) { return goal(n + 1); }
        KEEP int spi(int n) { return goal(n + 1); }
        KEEP int bus(int n) { return spi(n + 2); }
        VIA(uart) VIA(spi) VIA(bus) MAIN
    """
    flags = "-ffunction-sections", "-Wl,--icf=all"
    program = Program(tmp_path, "x86_64", "-clang", *flags, a=source, b=GOAL)
    found = program.missing("uart", "spi", "bus")
    assert (found["uart"], found["spi"]) == ([program.at("uart")], [program.at("spi")])
    assert found["bus"] == [("uart|spi", "a.c", None), program.at("bus")]


def test_an_outlined_helper_is_no_callee(tmp_path):
    tail = "sink = n; sink = n * n; sink = n + 3; sink = n ^ 9; return goal(n + 1);"
    source = "".join(f"KEEP int f{i}(int n) {{ sink = {i}; {tail} }}\n" for i in range(1, 5))
    program = Program(tmp_path, "aarch64", "-clang", "-Oz", a=source + "VIA(f1) MAIN", b=GOAL)
    helper = re.search(r"\tb\t.*<(OUTLINED_FUNCTION_\d+)>", program.bodies["f1"])[1]
    assert program.missing("f1", callee=helper) == {"f1": []}


def test_a_jump_to_a_restore_helper_is_a_return(tmp_path):
    source = """
        KEEP int saves(int n) { return goal(n) + goal(n + 1); }
        KEEP int inner(int n) { return goal(n + 2); }
        KEEP int chooses(int n) { return n & 1 ? saves(n) : inner(n); }
        VIA(saves) VIA(chooses) MAIN
    """
    libgcc = run(tool("riscv32", "gcc"), *cpu_flags("riscv32"), "-print-libgcc-file-name").stdout
    flags = "-msave-restore", libgcc.strip()
    program = Program(tmp_path, "riscv32", "-clang", *flags, a=source, b=GOAL)
    assert program.missing("chooses") == {"chooses": [program.at("inner"), program.at("chooses")]}
    helpers = re.findall(r"0x(\w+) <__riscv_", program.bodies["saves"])
    stacks = ([int(helper, 16), program.stack("saves")[1]] for helper in helpers)
    assert program.missing_in("".join(map(program.report, stacks))) == [[], []]


def test_a_function_that_is_not_fully_described_may_jump_anywhere(tmp_path):
    source = """
        int plain(int);
        KEEP int inner(int n) { return goal(n + 1); }
        KEEP int unsure(int n) { if (n & 1) return plain(n);
            return inner(n); }
        KEEP void *fills(int n) { if (n & 2) return __builtin_memset((void *)&sink, 0, n);
            return (void *)inner(n); }
        VIA(plain) VIA(unsure) KEEP void via_fills(void) { sink = !fills(sink); } MAIN
    """
    plain = "KEEP int plain(int n) { return goal(n + 2); } void *memset() { return 0; }"
    flags = "-O2", "-w", "-c", "-xc", "-", "-o", tmp_path / "plain.o"
    run(
        "clang-19",
        f"--target={TRIPLES['riscv32']}",
        *cpu_flags("riscv32"),
        *flags,
        input=HEAD + plain,
    )
    program = Program(tmp_path, "riscv32", "-clang", "plain.o", a=source, b=GOAL)
    assert program.missing("plain", "unsure", "fills") == {
        "plain": [],
        "unsure": [somewhere("unsure")],
        "fills": [somewhere("fills")],
    }


def test_the_search_is_bounded(tmp_path):
    names = ["goal", *(f"f{i}" for i in range(MAX_FUNCTIONS + 1))]
    calls = zip(names[1:], names, strict=False)
    source = "".join(f"KEEP int {f}(int n) {{ return {to}(n + 1); }}\n" for f, to in calls)
    source += f"VIA({names[-2]}) VIA({names[-1]}) MAIN"
    program = Program(tmp_path, "x86_64", "", a=source, b=GOAL)
    assert program.missing(*names[-2:]) == {
        names[-2]: [*map(program.at, names[1:-1])],
        names[-1]: [],
    }


def chains(graph, chain):
    for target in graph[chain[-1]]:
        if target == "goal":
            yield chain
        elif target not in chain:
            yield from chains(graph, [*chain, target])


@pytest.mark.parametrize("compiler", COMPILERS)
def test_random_programs_against_all_their_chains(compiler, tmp_path):
    generator, graph = random.Random(1), {}
    for group in range(12):
        names = [f"f{group}_{i}" for i in range(7)]
        for name in names:
            others = [other for other in (*names, "goal") if other != name]
            graph[name] = generator.sample(others, generator.choice([1, 1, 2]))
    source = "".join(f"KEEP int {name}(int);\n" for name in graph)
    for number, (name, targets) in enumerate(graph.items()):
        calls = "".join(f"if (sink) return {target}(n + {number});" for target in targets)
        source += f"KEEP int {name}(int n) {{ {calls} return n; }} VIA({name})\n"
    program = Program(tmp_path, "cortex-m4", compiler, a=source + "MAIN", b=GOAL)
    found = program.missing(*graph)
    for name in graph:
        every = list(chains(graph, [name]))
        common = [f for chain in every[:1] for f in chain if all(f in other for other in every)]
        assert found[name] == [*map(program.at, reversed(common))]
    assert max(map(len, found.values())) > 3


@pytest.mark.parametrize("target", TRIPLES)
def test_branches_lead_where_objdump_says(target, tmp_path):
    """In all of libgcc."""
    library = "-Wl,--whole-archive,-z,muldefs,--unresolved-symbols=ignore-all", "-lgcc"
    program = Program(tmp_path, target, "", *library, a="MAIN")
    image = Image(program.path)
    spans = [range(s.address, s.address + s.size) for s in image.symbols if s.kind == STT_FUNC]
    branches = Branches(image)
    found = {(b.start, b.target) for span in spans for b in branches.within(span) if b.target}
    names = {"aarch64": "bl?", "cortex-m4": r"b\S*", "x86_64": r"j\w+|callq"}.get(target, "j|jal")
    pattern = rf"^ *(\w+):\s+(?:{names})\t0x(\w+) <"
    listed = re.findall(pattern, program.listing, re.M)
    expected = {(int(at, 16), int(to, 16)) for at, to in listed}
    expected = {(at, to) for at, to in expected if to and any(at in span for span in spans)}
    assert len(expected) > 300 and expected <= found
    assert target in RISCV or found == expected  # objdump gives no target for a far call
