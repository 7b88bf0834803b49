"""What its own code shows about one function."""

from dataclasses import dataclass, field

from unspool.elf.cfi import Function
from unspool.tables.derive.instruction import TARGET, UNKNOWN, Flow, Operation
from unspool.tables.derive.paths import Paths
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import Rows, row_at
from unspool.tables.derive.state import (
    ASSUMED,
    CFA,
    IN_CASE,
    LOST,
    NOTHING_KNOWN,
    SHADOW,
    SWITCHED,
    VARIES,
    State,
)

# With -fsanitize=shadow-call-stack, the return address is reloaded through x18 or gp.
_SHADOW_POINTERS = {"aarch64": 18, "riscv32": 3, "riscv64": 3}


@dataclass(slots=True)
class Study:
    extent: range
    function: Function | None
    rows: Rows
    is_called: bool  # directly, which shows how it is entered
    is_plain: bool = False  # it has no CFI that was written on purpose
    does_return: bool = False  # leaving SP as it was, which also shows how it is entered
    is_refuted: bool = False  # it does not end as it would if it were entered as assumed
    returns_from_trap: bool = False
    switches_stack: bool = False
    # With CFI that can be used, those that show its row to be wrong. Otherwise all of them.
    states: dict[int, State] = field(default_factory=dict)
    in_doubt: set[int] = field(default_factory=set)  # where no row can be trusted
    # A row on which a path relied, and how much higher its return shows the CFA to be.
    misplaced: tuple[int, int] | None = None
    visits: dict[int, State] = field(default_factory=dict)  # to other functions' code
    tail_calls: tuple[int, ...] = ()
    helpers: dict[int, int] = field(default_factory=dict)  # as in Paths

    @property
    def cfi(self) -> Function | None:
        """That of a helper is useless if it does not know which register it returns through."""
        function = self.function
        return function if function and function.return_column == self.rows.link else None

    @property
    def has_bare_cfi(self) -> bool:
        """Or none. An assembler's macros for a function's start and end give one row."""
        return not self.function or len(self.function.rows) == 1


class _Student:
    def __init__(self, program: Program, study: Study) -> None:
        self._program, self._machine, self._study = program, program.machine, study
        self._rows, self._cfi = study.rows, study.cfi
        self.paths = Paths(program, study.rows, study.extent, self._cfi)

    def _seed(self, address: int) -> State | None:
        """For code that no jump names: a switch's case, a landing pad or a second entry."""
        cfi, rows = self._cfi, self._rows
        # Each of a helper's entries is reached as its first is, even one that nothing calls.
        is_helper = rows.link != self._machine.return_column
        is_called = self._program.links.get(address) == rows.link
        if address in self._program.sizes and (is_called or is_helper):
            return rows.entry
        row = cfi and row_at(cfi, address)

        def fits(jump: int, state: State) -> bool:
            if not cfi or not row or (rows.has_cfa(state, row) and not rows.flaws(state, row)):
                return True
            is_tail_call = self.paths.is_as_on_entry(state) or jump not in self._study.extent
            return not is_tail_call and row == row_at(cfi, jump) and bool(rows.cfa(state))

        if state := self.paths.state_at_computed_jumps(fits):
            # With no frame left, the jump may as well have been a tail call.
            return state.marked(IN_CASE) if self.paths.is_as_on_entry(state) else state
        said = row and rows.state_of(row)
        return said.marked(ASSUMED) if said else None

    def _surplus(self, returned: State) -> int | None:
        """How far above the CFA a return leaves SP. A helper may leave it anywhere."""
        sp = returned.registers.get(self._machine.sp)
        if not sp or sp[0] != CFA:
            return None
        return sp[1] if self._rows.link == self._machine.return_column else 0

    def _follow(self, address: int, state: State) -> None:
        self.paths.follow(address, state)
        if self._study.misplaced:
            return
        for returned in self.paths.returns.values():
            if surplus := self._surplus(returned):
                if returned.history & ASSUMED == state.history & ASSUMED:
                    self._study.misplaced = address, surplus
                return

    def follow_all(self, start: int, entry: State | None) -> None:
        program, extent = self._program, self._study.extent
        if entry:
            shadow = _SHADOW_POINTERS.get(self._machine.name)
            self._follow(start, entry.with_register(shadow, (SHADOW, 0)) if shadow else entry)
        for address in program.addresses_in(extent.start, extent.stop):
            if self.paths.reaches(address) or program.instructions[address].flow == Flow.PADDING:
                continue
            if state := self._seed(address):
                self._follow(address, state)

    def _disproves_assumption(self, returned: State) -> bool:
        """Bare CFI says that the return address stays put, so the return must find it."""
        is_lost = self._study.has_bare_cfi and TARGET not in returned.registers
        return bool(returned.history & ASSUMED and (self._surplus(returned) or is_lost))

    def _launches(self, trap_return: int) -> bool:
        """Whether it takes a new SP from a register and restores nothing after that, as it does to
        enter user mode. A return to interrupted code would have to give that register back. That
        of a system call need not, but its stub has switched stacks before."""
        program, sp = self._program, self._machine.sp
        for address in reversed(program.addresses_in(self._study.extent.start, trap_return)):
            instruction = program.instructions[address]
            if instruction.flow not in (Flow.NEXT, Flow.PADDING):
                break
            for operation, register, source, _, _ in instruction.effects:
                if operation == Operation.LOAD or source == UNKNOWN:
                    return False
                if (operation, register) == (Operation.SET, sp) and source != sp:
                    before = self.paths.states().get(address)
                    return bool(before and not before.history & SWITCHED)
        return False

    def _judge_exits(self) -> None:
        study, paths, sp = self._study, self.paths, self._machine.sp
        returns = paths.returns.values()
        study.does_return = any(self._surplus(state) == 0 for state in returns)
        study.is_refuted = not paths.is_complete or any(
            self._surplus(state) and not state.history & ASSUMED for state in returns
        )
        study.tail_calls = tuple(paths.tail_calls.values())
        study.switches_stack, study.helpers = paths.switches_stack, paths.helpers
        for address, state in paths.trap_returns.items():
            # With its own frame still on the stack, it only uses the instruction as a jump.
            base, offset = state.registers.get(sp, VARIES)
            is_jump = base == CFA and offset < self._rows.entry.registers[sp][1]
            is_jump |= address in study.extent and self._launches(address)
            is_own = address in study.extent or study.has_bare_cfi
            study.returns_from_trap |= is_own and not is_jump and not study.is_called

    def _switched(self, cfi: Function, states: dict[int, State]) -> set[int]:
        """Where a switch of context has left the CFI behind. Code that makes a call on another
        stack is described as if it had not switched, and the walk allows for that."""
        rows, instructions = self._rows, self._program.instructions
        away = {a for a, state in states.items() if state.history & SWITCHED}
        if any(instructions[address].flow == Flow.CALL for address in away):
            return set()
        return {
            address
            for address, state in states.items()
            if not rows.has_cfa(state, row := row_at(cfi, address))
            or not rows.has_rule(state, row, rows.link)
            if address not in self._study.states
        }

    def _compare(self, cfi: Function, states: dict[int, State]) -> None:
        study, rows, sp = self._study, self._rows, self._machine.sp
        for address, state in states.items():
            if rows.flaws(state, row_at(cfi, address)):
                study.states[address] = state
            elif state.history & LOST:
                study.in_doubt.add(address)
        if study.switches_stack and study.is_plain:
            study.in_doubt |= self._switched(cfi, states)
        if any(map(self._disproves_assumption, self.paths.returns.values())) or any(
            state.history & ASSUMED and state.registers.get(sp) == VARIES
            for address, state in study.states.items()
            if row_at(cfi, address).cfa_column == sp
        ):
            study.in_doubt |= {a for a, state in states.items() if state.history & ASSUMED}
        if study.has_bare_cfi and study.in_doubt:
            # A context switch loads the next task's link register before that task's SP.
            study.in_doubt |= {
                address
                for address, state in states.items()
                if not rows.has_rule(state, row_at(cfi, address), rows.link)
                if address not in study.states
            }

    def _during(self, address: int, state: State) -> State:
        """A call's row must hold until it returns, and it overwrites the link register."""
        call = self._program.instructions[address]
        if call.flow != Flow.CALL or call.link not in state.registers:
            return state
        without = state.with_register(call.link, None)
        return without if self._rows.row_of(without) else state

    def conclude(self) -> Study:
        self._judge_exits()
        study = self._study
        own: dict[int, State] = {}
        study.is_plain = self.paths.is_plain
        for address, state in self.paths.states().items():
            (own if address in study.extent else study.visits)[address] = self._during(
                address, state
            )
        exits = *self.paths.returns, *self.paths.tail_calls
        if self._cfi:
            self._compare(self._cfi, own)
        elif any(own.get(at, NOTHING_KNOWN).history & IN_CASE for at, _ in exits):
            study.states = own
        else:  # nothing bears out that the computed jumps lead there
            study.states = {a: state for a, state in own.items() if not state.history & IN_CASE}
        return study


def study_of(
    program: Program, extent: range, function: Function | None, entry: State | None = None
) -> Study:
    """By default it is entered as its CFI says, or else by a call."""
    usual = program.machine.return_column
    link = program.links.get(extent.start, usual)
    if function and function.return_column != usual:
        link = function.return_column
    study = Study(extent, function, program.rows(link), extent.start in program.links)
    if function and function.is_signal_frame:
        return study
    rows, cfi = study.rows, study.cfi
    # GCC puts a nop that never runs, with the row of an entry, before a landing pad at the start.
    start = program.after_padding(extent.start, extent.stop)
    if not cfi or study.is_called or entry or start >= extent.stop:
        start = extent.start
    said = rows.state_of(row_at(cfi, start)) if cfi else rows.entry
    student = _Student(program, study)
    student.follow_all(start, entry or said)
    student.conclude()
    is_borne_out = study.does_return and not study.is_refuted
    if study.is_called and not entry and said and said != rows.entry and not is_borne_out:
        return study_of(program, extent, function, rows.entry)
    return study
