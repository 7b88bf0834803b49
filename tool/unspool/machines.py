"""What the host tool knows about each architecture. It mirrors arch/*/arch_inline.h."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Machine:
    name: str
    elf_machine: int
    word_size: int
    unit_shift: int  # log2 of an instruction's alignment
    register_names: tuple[str, ...]  # by DWARF column, which is also the library's number
    sp: int
    fp: int
    pc: int
    return_column: int
    callee_saved: frozenset[int]
    # Columns that the library numbers differently. No call changes them.
    state_columns: Mapping[int, int] = field(default_factory=dict)
    mode_registers: frozenset[int] = frozenset()  # more that no call changes, which have no column
    pc_columns: frozenset[int] = frozenset()  # names for a PC that has no number of its own
    trap_columns: tuple[int, ...] = ()  # only a signal frame has a rule for one of these
    code_bit: int = 0  # set in a function's address, to give its instruction set
    sign_state_column: int | None = None
    return_instruction: bytes = b""  # if it can be found without disassembling

    @property
    def word_mask(self) -> int:
        return (1 << 8 * self.word_size) - 1

    def register(self, column: int) -> int | None:
        """The library's number for a column, or None if it does not track that one."""
        if column in self.pc_columns:
            return self.pc
        return column if column < len(self.register_names) else self.state_columns.get(column)


AARCH64 = Machine(
    name="aarch64",
    elf_machine=183,
    word_size=8,
    unit_shift=2,
    register_names=(*(f"x{n}" for n in range(31)), "sp", "pc", "elr"),
    sp=31,
    fp=29,
    pc=32,
    return_column=30,
    callee_saved=frozenset(range(19, 30)),
    state_columns={46: 35, 255: 36},  # VG and SPSR
    trap_columns=(32, 33, 255),  # PC, ELR and SPSR
    sign_state_column=34,
    return_instruction=b"\xc0\x03\x5f\xd6",
)

X86_64 = Machine(
    name="x86_64",
    elf_machine=62,
    word_size=8,
    unit_shift=0,
    register_names=(
        *("rax", "rdx", "rcx", "rbx", "rsi", "rdi", "rbp", "rsp"),
        *(f"r{n}" for n in range(8, 16)),
        "rip",
    ),
    sp=7,
    fp=6,
    pc=16,
    return_column=16,
    callee_saved=frozenset({3, 6, 12, 13, 14, 15}),
    state_columns={51: 17},  # CS
    trap_columns=(51,),
)

CORTEX_M = Machine(
    name="cortex-m",
    elf_machine=40,
    word_size=4,
    unit_shift=1,
    register_names=(*(f"r{n}" for n in range(13)), "sp", "lr", "pc"),
    sp=13,
    fp=7,
    pc=15,
    return_column=14,
    callee_saved=frozenset(range(4, 12)),
    mode_registers=frozenset(range(16, 22)),
    code_bit=1,
)

RISCV_REGISTERS = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{n}" for n in range(8)),
    *(f"s{n}" for n in range(2, 12)),
    *(f"t{n}" for n in range(3, 7)),
)

RISCV64 = Machine(
    name="riscv64",
    elf_machine=243,
    word_size=8,
    unit_shift=1,
    register_names=RISCV_REGISTERS,
    sp=2,
    fp=8,
    pc=32,
    return_column=1,
    callee_saved=frozenset({8, 9, *range(18, 28)}),
    state_columns={4864: 33, 4352: 34},  # mstatus and sstatus
    pc_columns=frozenset({64, 4929, 4417}),  # the alternate return column, mepc and sepc
    trap_columns=(4929, 4417, 4864, 4352),
)

# By pyelftools' name for e_machine, and the ELF class.
MACHINES = {
    ("EM_AARCH64", 64): AARCH64,
    ("EM_X86_64", 64): X86_64,
    ("EM_ARM", 32): CORTEX_M,
    ("EM_RISCV", 32): replace(RISCV64, name="riscv32", word_size=4),
    ("EM_RISCV", 64): RISCV64,
}
