"""Instructions per frame for a first walk, and the time that generating the tables takes."""

import random
import re
import time

from support import BUILD, ROOT, build, run, unspool

from bench.table import markdown

WORK = BUILD / "speed"
DEPTH = 32
ESCAPE = '__asm__ volatile("" : : "r"({}) : "memory");'
# Small, six saved registers, a stack buffer, and alloca.
SHAPES = [
    ("", ESCAPE.format("n")),
    ("", '__asm__ volatile("" ::: "rbx", "rbp", "r12", "r13", "r14", "r15");'),
    ("char buffer[SIZE];" + ESCAPE.format("buffer"), ""),
    (ESCAPE.format("__builtin_alloca(n % 64)"), ""),
]
SIZES = {"5000": 1, "50000": 10}


def program(count):
    """`count` functions, of which DEPTH that are scattered among the rest form a chain."""
    generator = random.Random(1)
    chain = generator.sample(range(count), DEPTH)
    callee = dict(zip(chain, [*(f"f{n}" for n in chain[1:]), "at_bottom"], strict=True))
    lines = ["int at_bottom(int);", *(f"int f{n}(int);" for n in chain)]
    for n in range(count):
        before, after = SHAPES[chain.index(n) % 4] if n in callee else generator.choice(SHAPES)
        before = before.replace("SIZE", str(16 * generator.randrange(1, 40)))
        call = f"int r = {callee.get(n, 'at_bottom')}(n + {n});"
        lines.append(
            f"__attribute__((noipa)) int f{n}(int n) {{ {before} {call} {after} return r + 1; }}"
        )
    return "\n".join([*lines, f"int chain(int n) {{ return f{chain[0]}(n); }}", ""])


def link_command(objects, output):
    host = ROOT / "tests/oracle/host"
    return [
        *["gcc", "-static", "-Wl,--eh-frame-hdr", f"-L{ROOT}/port", f"-T{host}/tables.ld"],
        *[host / "symbols.ld", BUILD / "host/tests/speed/CMakeFiles/speed.dir/speed.c.o", *objects],
        *[BUILD / "host/libunspool.a", "-o", output],
    ]


def link_seconds(objects):
    """For a freestanding image of just those functions, with both tables and both links."""
    script = WORK / "image.ld"
    script.write_text("SECTIONS { . = 1M; .text : { *(.text*) } INCLUDE unspool-compact.ld }")
    flags = ["-nostdlib", "-static", "-Wl,-e,chain,--defsym=at_bottom=chain", f"-L{ROOT}/port"]
    started = time.monotonic()
    unspool("link", "--", "gcc", *flags, f"-T{script}", *objects, "-o", WORK / "bare.elf")
    return round(time.monotonic() - started, 2)


def copies(count):
    """The same object under other names, since compiling 50,000 functions takes minutes."""
    names = re.findall(r" T (\w+)", run("nm", WORK / "chain.o").stdout)
    for n in range(1, count):
        (WORK / "renames").write_text("".join(f"{name} copy{n}_{name}\n" for name in names))
        run("objcopy", f"--redefine-syms={WORK}/renames", WORK / "chain.o", WORK / f"copy{n}.o")
    return [WORK / "chain.o", *(WORK / f"copy{n}.o" for n in range(1, count))]


def walk(image, source):
    """The frames, and the instructions for each."""
    options = ["--toggle-collect=measured_walk", f"--callgrind-out-file={WORK}/{source}.out"]
    done = run("valgrind", "--tool=callgrind", *options, image, source)
    frames = done.stdout.split()
    return frames, round(int(re.search(r"Collected : (\d+)", done.stderr)[1]) / len(frames))


def measure():
    build("host", "speed", "unspool")
    WORK.mkdir(exist_ok=True)
    run("gcc", "-O2", "-c", "-xc", "-", "-o", WORK / "chain.o", input=program(5000))
    figures = {}
    for size, count in SIZES.items():
        image = WORK / f"{size}.elf"
        objects = copies(count)
        figures[f"link_seconds_{size}"] = link_seconds(objects)
        unspool("link", "--unwind", "--", *link_command(objects, image))
        by_cfi, figures[f"cfi_instructions_{size}"] = walk(image, "cfi")
        by_table, figures[f"table_instructions_{size}"] = walk(image, "table")
        assert by_cfi == by_table and len(by_cfi) > DEPTH, "the walks disagree"
    return figures


def describe(figures):
    rows = {
        "instructions per frame, .eh_frame": "cfi_instructions",
        "instructions per frame, compact tables": "table_instructions",
        "seconds for `unspool link`": "link_seconds",
    }
    return markdown(
        ["", *(f"{int(size):,} functions" for size in SIZES)],
        [[label, *(str(figures[f"{key}_{s}"]) for s in SIZES)] for label, key in rows.items()],
    )
