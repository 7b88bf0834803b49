"""What the parts of the library cost: flash from the link, and stack from the call graph."""

import re

from support import CORTEX_M, ROOT, cpu_flags, run, tool
from support.call_graph import NOT_AFTER_A_FAULT, REPLACEABLE, CallGraph, total
from support.library import ARCHIVE_OUTLINE_STACK, OUTLINE_STACK

# The table sources, as the features that choose them.
SOURCES = {"cfi": (), "table": ("tables",)}
# Each is measured on top of those before it.
FEATURES = ("fallbacks", "report", "names", "self_check", "records", "agents", "replay", "options")
FEATURES += ("facts", "resets", "chunks", "archive", "flash", "flash_archive", "timeline")
ROOM_FOR_HOOKS = 768
# What the CPU pushes at a second event. The entry has cancelled lazy stacking, so the frame of a
# Cortex-M has no FP registers. x86_64 pushes its frame at the top of the stack.
SECOND_EVENT = dict.fromkeys(CORTEX_M, 32)
# Where a context switch is declared, the walk's hooks are the library's own and are far smaller.
# rtos_size.py bounds that path with them.
ONLY_IN_A_PORT = "unspool_step_by_switch_", "unspool_step_by_table"
# The items of a dump never go to the sink of an outline.
ONLY_IN_AN_OUTLINE = "unspool_emit", "put_item"
# A timeline that is printed goes to no archive.
NEVER_BOTH = ("unspool_emit_timeline_", "print_alone"), ("unspool_stream_flush", "hold_unit")
SIMPLE_WRITER = "unspool_save_simple_outline_"
REGISTRATION = ("__register_frame_info", "__deregister_frame_info")
LINUX = {
    "x86_64": ["x86_64-linux-gnu"],
    "aarch64": ["aarch64-linux-gnu", "qemu-aarch64"],
    "cortex-m4": ["arm-linux-gnueabihf", "qemu-arm"],
}


class Parts:
    """The least program that has these features, linked with --gc-sections."""

    def __init__(self, library, *features):
        self.library = library
        self.image = library.folder / f"{'-'.join(['walk', *features])}.elf"
        flags = [f"-D{name.upper()}" for name in features]
        flags += ["-DHARDWARE_FRAMES"] * (library.target in CORTEX_M)
        flags += ["-Os", "-ffreestanding", "-nostdlib", "-static", *library.includes]
        flags += ["-Wl,-e,entry,--gc-sections,-M,--defsym=layout=entry,--defsym=frames=entry"]
        source = ROOT / "tests/footprint/features.c"
        done = run(*library.gcc, *flags, source, library.unit.code, "-o", self.image)
        self.layout = done.stdout.split("Linker script and")[1]

    @property
    def bytes(self):
        """Of the library's code and constants."""
        kept = r"^ \.(?:text|s?rodata|s?data)\S*\s+0x\w+ +(0x\w+) \S*/unspool\.o$"
        return sum(int(size, 16) for size in re.findall(kept, self.layout, re.M))

    @property
    def memory(self):
        """The cursor is a local of unspool_backtrace, so this includes it."""
        return CallGraph(self.library, self.image).bound("unspool_backtrace")


def deepest_on_reserve_stack(library):
    """With every feature linked and room for each hook, so that it holds for any configuration."""
    chains = []
    for call in NEVER_BOTH:
        never = [*NOT_AFTER_A_FAULT, ONLY_IN_A_PORT, ONLY_IN_AN_OUTLINE, call]
        graph = CallGraph(library, library.whole, hook_frame=ROOM_FOR_HOOKS, never_called=never)
        chains += graph.deepest_after_fault(), graph.deepest_after_trigger()
    return max(chains, key=total)


class OutlineStack:
    """What the default stack of an outline holds, in any configuration."""

    def __init__(self, library, to_archive=False):
        name, defines = "any-outline" + "-archive" * to_archive, ["-DTO_ARCHIVE"] * to_archive
        self.library, self.image = library, library.folder / f"{name}.elf"
        self.setup = library.compile(ROOT / "tests/footprint/any_outline.c", *defines, name=name)
        link = "-Wl,-e,entry,--gc-sections,-u,unspool_fault_entry,-u,unspool_fault_install"
        link += f",-u,{SIMPLE_WRITER}"
        run(
            *library.gcc,
            "-nostdlib",
            "-static",
            link,
            self.setup.code,
            *library.objects,
            "-o",
            self.image,
        )
        stack = ARCHIVE_OUTLINE_STACK if to_archive else OUTLINE_STACK
        self.room = library.room_for_frames(stack) - SECOND_EVENT.get(library.target, 0)

    def _chains(self, hook_frame):
        graph = CallGraph(self.library, self.image, self.setup, hook_frame=hook_frame)
        yield from (graph.deepest_after_fault(), graph.deepest_after_trigger(["report_assert"]))
        if SIMPLE_WRITER in graph.linked:
            graph.direct[REPLACEABLE] = {SIMPLE_WRITER}
            del graph.linked["unspool_flash"]  # it is chosen only for retained RAM
            yield from (graph.deepest_after_fault(), graph.deepest_after_trigger(["report_assert"]))

    def deepest(self, hook_frame=0):
        return max(self._chains(hook_frame), key=total)

    @property
    def left_for_hooks(self):
        """A hook as large as the whole stack is on the deepest chain, wherever it is called."""
        return 2 * self.room - total(self.deepest(self.room))


def libgcc_bytes(target, folder):
    """What a call of _Unwind_Backtrace keeps of libgcc, leaving out the C library that it needs."""
    source = "#include <unwind.h>\nvoid entry(_Unwind_Trace_Fn f) { _Unwind_Backtrace(f, 0); }"
    link = "-Wl,-e,entry,--gc-sections,-M,--unresolved-symbols=ignore-all,--noinhibit-exec"
    flags = [*cpu_flags(target), "-Os", "-nostdlib", "-static", link, "-o", folder / "libgcc.elf"]
    libraries = ["-lgcc_eh"] * ("linux" in tool(target, "gcc")) + ["-lgcc"]
    done = run(tool(target, "gcc"), *flags, "-xc", "-", "-xnone", *libraries, input=source)
    kept = r"^ \.(?:text|s?rodata)\S*\s+0x\w+ +(0x\w+) \S*libgcc"
    layout = done.stdout.split("Linker script and")[1]
    return sum(int(size, 16) for size in re.findall(kept, layout, re.M))


def libgcc_memory(target, folder):
    """By painting, in a static Linux program. For Cortex-M that is Thumb-2 code with EHABI."""
    triple, *emulator = LINUX[target]
    wraps = [f"-Wl,--wrap={name},--defsym=__wrap_{name}=ignore_frame_info" for name in REGISTRATION]
    flags = ["-Os", "-static", "-funwind-tables", "-Wl,--eh-frame-hdr", *wraps]
    run(f"{triple}-gcc", *flags, ROOT / "tests/footprint/libgcc_stack.c", "-o", folder / "painter")
    return int(run(*emulator, folder / "painter").stdout)
