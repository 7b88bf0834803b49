"""Each architecture at each width: its arch.toml, and the little that only the host tool needs."""

from dataclasses import dataclass, field
from functools import cached_property

from unspool.generated import aarch64, cortex_m, riscv, x86_64
from unspool.spec import Arch


@dataclass(frozen=True, eq=False)
class Machine:
    name: str
    arch: Arch = field(repr=False)
    word_size: int
    trap_columns: tuple[int, ...] = ()  # only a signal frame has a rule for one of these
    code_bit: int = 0  # set in a function's address, to give its instruction set
    sign_state_column: int | None = None

    @cached_property
    def elf_machine(self) -> int:
        return self.arch.elf_machine

    @cached_property
    def unit_shift(self) -> int:
        """log2 of an instruction's alignment."""
        return self.arch.unit_bytes.bit_length() - 1

    @cached_property
    def word_mask(self) -> int:
        return (1 << 8 * self.word_size) - 1

    @cached_property
    def sp(self) -> int:
        return self.arch.sp

    @cached_property
    def fp(self) -> int:
        return self.arch.fp

    @cached_property
    def pc(self) -> int:
        return self.arch.pc

    @cached_property
    def return_column(self) -> int:
        return self.pc if self.arch.link_register is None else self.arch.link_register

    @cached_property
    def callee_saved(self) -> frozenset[int]:
        return frozenset(self.arch.callee_saved)

    @cached_property
    def state_columns(self) -> list[int]:
        """Those of the CPU's state, which the library numbers differently. No call changes them."""
        return [column for column, register in self.arch.columns.items() if register != self.pc]

    def register(self, column: int) -> int | None:
        """The library's number for a column, or None if a compact table has no rule for it."""
        if column == self.sign_state_column:
            return None
        return column if column < self.arch.direct_columns else self.arch.columns.get(column)


def _riscv(bits: int) -> Machine:
    traps = 4929, 4417, 4864, 4352  # mepc, sepc, mstatus and sstatus
    return Machine(riscv.MACHINE.format(decimal=bits), riscv.ARCH, bits // 8, traps)


# By pyelftools' name for e_machine, and the ELF class.
MACHINES = {
    ("EM_AARCH64", 64): Machine(
        aarch64.MACHINE,
        aarch64.ARCH,
        word_size=8,
        trap_columns=(32, 33, 255),  # PC, ELR and SPSR
        sign_state_column=aarch64.REG_RA_SIGN_STATE,
    ),
    ("EM_X86_64", 64): Machine(x86_64.MACHINE, x86_64.ARCH, word_size=8, trap_columns=(51,)),  # CS
    ("EM_ARM", 32): Machine(cortex_m.MACHINE, cortex_m.ARCH, word_size=4, code_bit=1),
    ("EM_RISCV", 32): _riscv(32),
    ("EM_RISCV", 64): _riscv(64),
}
