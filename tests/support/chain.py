"""The workload of the speed benchmark: a chain of calls, scattered among other functions."""

import random
from bisect import bisect_left

DEPTH = 32
# `shallow_chain` joins the chain this far from its bottom. Both depths mix the shapes evenly.
SHALLOW_DEPTH = 8
ESCAPE = '__asm__ volatile("" : : "r"({}) : "memory");'
SAVED = {
    "x86_64": "rbx rbp r12 r13 r14 r15",
    "aarch64": "x19 x20 x21 x22 x23 x24",
    "cortex-m4": "r4 r5 r6 r8 r9 r10",
}


def names(count, depth=DEPTH):
    """The chain's functions, innermost first."""
    return [f"f{n}" for n in reversed(random.Random(1).sample(range(count), depth))]


def callers_at(symbols, addresses):
    """The function that holds the call before each return address."""
    starts = sorted((address, name) for name, address in symbols.items() if name[0] != "$")
    return [starts[bisect_left(starts, (address, "")) - 1][1] for address in addresses]


def program(count, depth=DEPTH, saved=SAVED["x86_64"]):
    """The functions are small, save six registers, have a buffer, or use alloca."""
    clobbers = ", ".join(f'"{register}"' for register in saved.split())
    shapes = [
        ("", ESCAPE.format("n")),
        ("", f'__asm__ volatile("" ::: {clobbers});'),
        ("char buffer[SIZE];" + ESCAPE.format("buffer"), ""),
        (ESCAPE.format("__builtin_alloca(n & 63)"), ""),
    ]
    generator = random.Random(1)
    chain = generator.sample(range(count), depth)
    callee = dict(zip(chain, [*(f"f{n}" for n in chain[1:]), "at_bottom"], strict=True))
    lines = ["int at_bottom(int);", *(f"int f{n}(int);" for n in chain)]
    for n in range(count):
        before, after = shapes[chain.index(n) % 4] if n in callee else generator.choice(shapes)
        before = before.replace("SIZE", str(16 * generator.randrange(1, 40)))
        call = f"int r = {callee.get(n, 'at_bottom')}(n + {n});"
        lines.append(
            f"__attribute__((noipa)) int f{n}(int n) {{ {before} {call} {after} return r + 1; }}"
        )
    lines.append(f"int chain(int n) {{ return f{chain[0]}(n); }}")
    lines.append(f"int shallow_chain(int n) {{ return f{chain[-SHALLOW_DEPTH]}(n); }}")
    return "\n".join([*lines, ""])
