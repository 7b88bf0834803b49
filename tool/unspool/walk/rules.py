"""From any row to the caller's registers: the CFA, then each rule, then the return address."""

from unspool.elf.cfi import Kind, Rule
from unspool.walk import errata, stop
from unspool.walk.accept import accept
from unspool.walk.cpus import Registers
from unspool.walk.expression import evaluate
from unspool.walk.link import linked_sp
from unspool.walk.program import Code
from unspool.walk.rows import Row
from unspool.walk.state import Caller, Crossing, FoundBy, Walk
from unspool.walk.stop import Detail, Stop

TOP_SLACK = 2  # words that a kernel may leave above a task's first frame, to align it
_UNDEFINED = Rule(Kind.UNDEFINED)


def _keeps_return_address(row: Row) -> bool:
    return row.return_rule == (Kind.REGISTER, row.return_register)


def _check_for_end(walk: Walk, row: Row) -> None:
    # <unspool/vectors.h> marks its roots, and frames that are half built, by an undefined SP.
    is_marked = not walk.cpu.has_hardware_return and (walk.cpu.sp, _UNDEFINED) in row.rules
    if row.return_rule.kind == Kind.UNDEFINED:
        walk.is_at_marked_root = is_marked
        raise Stop(stop.OUTERMOST)
    if is_marked:
        raise Stop(stop.TRAP_FRAME_INCOMPLETE)
    # A function that never returns need not save its link register before it makes a call. The
    # register then points back into the function, at a place whose row has not saved it either.
    saved = walk.frame.registers.get(row.return_register)
    if saved and walk.cpu.link and not row.is_signal_frame and _keeps_return_address(row):
        there = walk.program.site(walk.cpu.code_address(saved) - 1)
        other = there.row if there.code is walk.frame.site.code else None
        if other and other.function == row.function and _keeps_return_address(other):
            raise Stop(stop.UNSAVED_LINK_REGISTER)


class _Step:
    """A row as it is applied. Rules read only the callee's registers."""

    def __init__(self, walk: Walk, code: Code, row: Row) -> None:
        self._walk, self._cpu, self._row = walk, walk.cpu, row
        frame, sp = walk.frame, walk.cpu.sp
        self._callee = frame.registers
        # Code that switches stacks through a link word is described as if it had not.
        self.follows_link = frame.is_return_address and (linked := linked_sp(walk)) != frame.sp
        if self.follows_link:
            self._callee = frame.registers | {sp: linked}
        self._cfa, self._lowest_live_slot = self._find_cfa(), 0
        if not frame.is_return_address:
            self._allow_for_exact_pc(code)
        self.restored: set[int] = set()
        self.caller = walk.kept(self._cpu.preserved) | {sp: self._cfa}
        if self._cpu.link in self._callee:  # a helper that returns through another leaves it alone
            self.caller[self._cpu.link] = self._callee[self._cpu.link]
        if row.is_signal_frame:
            self.caller = {n: v for n, v in self.caller.items() if n not in self._cpu.mode}

    def _find_cfa(self) -> int:
        row = self._row
        if row.cfa_expression is not None:
            return evaluate(self._walk, self._callee, row.cfa_expression)
        if row.cfa_register is None or (row.cfa_register == self._cpu.sp and row.cfa_offset < 0):
            raise Stop(stop.BAD_ROW)
        if row.cfa_register not in self._callee:
            raise Stop(stop.UNKNOWN_REGISTER)
        return self._callee[row.cfa_register] + row.cfa_offset & self._cpu.mask

    def _allow_for_exact_pc(self, code: Code) -> None:
        frame = self._walk.frame
        self._row, self._cfa = row, cfa = errata.mend(self._walk, code, self._row, self._cfa)
        # Compilers leave a register's rule in force after the epilogue has popped it.
        if not row.is_signal_frame and cfa >= frame.sp:
            self._lowest_live_slot = frame.sp - code.settings.red_zone
        # Code that has just switched to an IRQ stack may not have written the link yet.
        is_above_entry = frame.stack.link and cfa + row.is_signal_frame > frame.stack.entry
        if is_above_entry and row.cfa_register == self._cpu.sp:
            raise Stop(stop.TRAP_FRAME_INCOMPLETE)

    def _load(self, register: int, slot: int) -> int | None:
        """None if an outline dropped it, and the step can go on without."""
        memory, is_returned = self._walk.memory, register == self._row.return_register
        value = memory.read(slot, memory.word_size, register in self._cpu.status)
        if value is not None:
            return value
        if not memory.was_dropped(slot):
            raise Stop(stop.PC_READ if is_returned else stop.MEMORY_READ, slot, unread=slot)
        if is_returned and not self._row.is_signal_frame:
            is_at_top = 0 <= self._walk.frame.stack.end - self._cfa <= TOP_SLACK * memory.word_size
            detail = Detail.AT_TOP if is_at_top else Detail.SMASHED
            raise Stop(stop.NOT_AFTER_CALL, slot, detail=detail)
        return None

    def _value(self, register: int, rule: Rule) -> int | None:
        kind, operand = rule
        if isinstance(operand, bytes):
            value = evaluate(self._walk, self._callee, operand, self._cfa)
        elif kind != Kind.REGISTER:
            value = self._cfa + operand & self._cpu.mask
        elif operand in self._callee:
            value = self._callee[operand]
        else:
            raise Stop(stop.UNKNOWN_REGISTER)
        return self._load(register, value) if kind in (Kind.OFFSET, Kind.EXPRESSION) else value

    def _is_unchanged(self, register: int, rule: Rule) -> bool:
        kind, operand = rule
        if kind == Kind.OFFSET and isinstance(operand, int):
            return self._cfa + operand < self._lowest_live_slot and register != self._cpu.pc
        return kind == Kind.REGISTER and operand == register

    def apply_rules(self) -> None:
        """A rule that cannot be evaluated costs only its register, unless the step needs that."""
        cpu, caller = self._cpu, self.caller
        for register, rule in self._row.rules:
            if self._is_unchanged(register, rule):
                if rule.kind == Kind.REGISTER and register != cpu.sp and register in self._callee:
                    caller[register] = self._callee[register]
                continue
            value = None
            if rule.kind != Kind.UNDEFINED:
                self.restored.add(register)
                try:
                    value = self._value(register, rule)
                except Stop:
                    if register in (self._row.return_register, cpu.sp) or register in cpu.mode:
                        raise
            if value is not None:
                caller[register] = value
            elif register != cpu.sp or rule.kind != Kind.UNDEFINED:
                caller.pop(register, None)

    def with_return_address(self) -> Registers:
        """Unless a rule has restored it, that is still in its register."""
        cpu, register = self._cpu, self._row.return_register
        pc = self.caller.pop(register, None)  # the call overwrote the caller's value
        if register not in self.restored:
            if register == cpu.pc:
                raise Stop(stop.BAD_ROW)
            if (pc := self._callee.get(register)) is None:
                made_call = register == cpu.link and self._walk.frame.is_return_address
                raise Stop(stop.UNSAVED_LINK_REGISTER if made_call else stop.UNKNOWN_REGISTER)
        if pc is not None:
            is_signed = self._row.is_signed and not self._row.is_signal_frame
            self.caller[cpu.pc] = self._walk.program.unsigned(pc) if is_signed else pc
        return self.caller


def step_by_rules(walk: Walk, code: Code, row: Row) -> None:
    _check_for_end(walk, row)
    step, sp = _Step(walk, code, row), walk.cpu.sp
    step.apply_rules()
    registers = step.with_return_address()
    walk.cpu.select_banked_sp(registers, {register for register, _ in row.rules})
    if sp not in registers and not row.is_signal_frame:
        raise Stop(stop.SP_OUTSIDE_STACKS)
    found_by = FoundBy.SIGNAL_FRAME if row.is_signal_frame else FoundBy.TABLE
    # A caller whose frame adjoins its callee's cannot have switched stacks. If it lies on another
    # all the same, the callee has run off the end of that one.
    adjoins = not step.follows_link and row.cfa_register == sp and sp not in step.restored
    caller = Caller(registers, not row.is_signal_frame, found_by)
    accept(walk, caller, Crossing.OVERFLOW if adjoins else Crossing.SWITCH)
