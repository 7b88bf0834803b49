/* Generated from spec/codes.toml by scripts/generate. */
/* clang-format off */
#include <unspool/error.h>

const char *unspool_error_name(unspool_error_code code)
{
    switch (code) {
    case UNSPOOL_ERR_OK: return "ERR_OK";
    case UNSPOOL_ERR_UNREACHABLE: return "ERR_UNREACHABLE";
    case UNSPOOL_ERR_STACK_LENGTH_EXCEEDED: return "ERR_STACK_LENGTH_EXCEEDED";
    case UNSPOOL_ERR_EMPTY_STACK: return "ERR_EMPTY_STACK";
    case UNSPOOL_ERR_NATIVE_LOOKUP_TEXT_SECTION: return "ERR_NATIVE_LOOKUP_TEXT_SECTION";
    case UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP: return "ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP";
    case UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP: return "ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP";
    case UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS: return "ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS";
    case UNSPOOL_ERR_NATIVE_LOOKUP_RANGE: return "ERR_NATIVE_LOOKUP_RANGE";
    case UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID: return "ERR_NATIVE_STACK_DELTA_INVALID";
    case UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP: return "ERR_NATIVE_STACK_DELTA_STOP";
    case UNSPOOL_ERR_NATIVE_PC_READ: return "ERR_NATIVE_PC_READ";
    case UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE: return "ERR_NATIVE_LR_UNWINDING_MID_TRACE";
    case UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS: return "ERR_NATIVE_READ_KERNELMODE_REGS";
    case UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK: return "ERR_NATIVE_CHASE_IRQ_STACK_LINK";
    case UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS: return "ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS";
    case UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING: return "ERR_NATIVE_NO_PID_PAGE_MAPPING";
    case UNSPOOL_ERR_NATIVE_ZERO_PC: return "ERR_NATIVE_ZERO_PC";
    case UNSPOOL_ERR_NATIVE_SMALL_PC: return "ERR_NATIVE_SMALL_PC";
    case UNSPOOL_ERR_NATIVE_BAD_UNWIND_INFO_INDEX: return "ERR_NATIVE_BAD_UNWIND_INFO_INDEX";
    case UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE: return "ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE";
    case UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE: return "ERR_NATIVE_X64_32BIT_COMPAT_MODE";
    case UNSPOOL_ERR_EXPRESSION_INVALID: return "ERR_EXPRESSION_INVALID";
    case UNSPOOL_ERR_EXPRESSION_UNSUPPORTED: return "ERR_EXPRESSION_UNSUPPORTED";
    case UNSPOOL_ERR_EXPRESSION_STACK: return "ERR_EXPRESSION_STACK";
    case UNSPOOL_ERR_EXPRESSION_DIVIDE_BY_ZERO: return "ERR_EXPRESSION_DIVIDE_BY_ZERO";
    case UNSPOOL_ERR_EXPRESSION_TOO_LONG: return "ERR_EXPRESSION_TOO_LONG";
    case UNSPOOL_ERR_CFI_UNSUPPORTED: return "ERR_CFI_UNSUPPORTED";
    case UNSPOOL_ERR_CFI_TOO_LONG: return "ERR_CFI_TOO_LONG";
    case UNSPOOL_ERR_MEMORY_READ: return "ERR_MEMORY_READ";
    case UNSPOOL_ERR_UNKNOWN_REGISTER: return "ERR_UNKNOWN_REGISTER";
    case UNSPOOL_ERR_NO_PROGRESS: return "ERR_NO_PROGRESS";
    case UNSPOOL_ERR_SP_OUTSIDE_STACKS: return "ERR_SP_OUTSIDE_STACKS";
    case UNSPOOL_ERR_TOO_MANY_CROSSINGS: return "ERR_TOO_MANY_CROSSINGS";
    case UNSPOOL_ERR_STACK_OVERFLOW: return "ERR_STACK_OVERFLOW";
    case UNSPOOL_ERR_NOT_AFTER_CALL: return "ERR_NOT_AFTER_CALL";
    case UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE: return "ERR_TRAP_FRAME_INCOMPLETE";
    case UNSPOOL_ERR_STACK_COPY_ENDED: return "ERR_STACK_COPY_ENDED";
    case UNSPOOL_ERR_RETURN_ADDRESS_PATCHED: return "ERR_RETURN_ADDRESS_PATCHED";
    case UNSPOOL_ERR_HOOK_FAILED: return "ERR_HOOK_FAILED";
    case UNSPOOL_ERR_FAULT_IN_REPORT: return "ERR_FAULT_IN_REPORT";
    case UNSPOOL_ERR_SECURITY_BOUNDARY: return "ERR_SECURITY_BOUNDARY";
    case UNSPOOL_ERR_COMPAT_MODE: return "ERR_COMPAT_MODE";
    case UNSPOOL_ERR_DOUBTFUL_ROW: return "ERR_DOUBTFUL_ROW";
    case UNSPOOL_ERR_CONFIG_INCOMPLETE: return "ERR_CONFIG_INCOMPLETE";
    case UNSPOOL_ERR_CONFIG_BAD_RANGE: return "ERR_CONFIG_BAD_RANGE";
    case UNSPOOL_ERR_CONFIG_NO_TABLES: return "ERR_CONFIG_NO_TABLES";
    case UNSPOOL_ERR_CONFIG_TABLES_MISS_CODE: return "ERR_CONFIG_TABLES_MISS_CODE";
    case UNSPOOL_ERR_CONFIG_OVERLAP: return "ERR_CONFIG_OVERLAP";
    case UNSPOOL_ERR_CONFIG_BAD_LAYOUT: return "ERR_CONFIG_BAD_LAYOUT";
    case UNSPOOL_ERR_CONFIG_BAD_LINK: return "ERR_CONFIG_BAD_LINK";
    case UNSPOOL_ERR_CONFIG_STALE_TABLES: return "ERR_CONFIG_STALE_TABLES";
    case UNSPOOL_ERR_CONFIG_BAD_STORE: return "ERR_CONFIG_BAD_STORE";
    case UNSPOOL_ERR_NO_RECORD: return "ERR_NO_RECORD";
    case UNSPOOL_ERR_RECORD_DAMAGED: return "ERR_RECORD_DAMAGED";
    case UNSPOOL_ERR_RECORD_UNSUPPORTED: return "ERR_RECORD_UNSUPPORTED";
    case UNSPOOL_ERR_RECORD_CUT: return "ERR_RECORD_CUT";
    case UNSPOOL_ERR_STORE_OCCUPIED: return "ERR_STORE_OCCUPIED";
    case UNSPOOL_ERR_STORE_FAILED: return "ERR_STORE_FAILED";
    case UNSPOOL_ERR_SINK_FAILED: return "ERR_SINK_FAILED";
    case UNSPOOL_ERR_DUMPER_BUSY: return "ERR_DUMPER_BUSY";
    case UNSPOOL_ERR_BAD_AGENT: return "ERR_BAD_AGENT";
    case UNSPOOL_ERR_TOO_MANY_AGENTS: return "ERR_TOO_MANY_AGENTS";
    default: return "ERR_UNKNOWN";
    }
}

const char *unspool_error_description(unspool_error_code code)
{
    switch (code) {
    case UNSPOOL_ERR_OK: return "Reached the outermost frame.";
    case UNSPOOL_ERR_UNREACHABLE: return "An internal invariant broke.";
    case UNSPOOL_ERR_STACK_LENGTH_EXCEEDED: return "There are more frames than the buffer or the limit holds.";
    case UNSPOOL_ERR_EMPTY_STACK: return "There is not even a first frame: the PC is unknown.";
    case UNSPOOL_ERR_NATIVE_LOOKUP_TEXT_SECTION: return "The PC's image has no unwind tables.";
    case UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP: return "A compact table's header or index is invalid.";
    case UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP: return "A compact table's index points outside its rows.";
    case UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS: return "The search for the PC ran over its budget.";
    case UNSPOOL_ERR_NATIVE_LOOKUP_RANGE: return "No FDE or row covers the PC.";
    case UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID: return "The CFI or row for the PC is malformed or marked invalid.";
    case UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP: return "This is the outermost frame. A single step may say so; a trace then ends with OK.";
    case UNSPOOL_ERR_NATIVE_PC_READ: return "The return address could not be read.";
    case UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE: return "The rules want a live link register in a frame that made a call.";
    case UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS: return "A trap frame could not be read.";
    case UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK: return "An IRQ stack's link is unreadable or leads to no known stack.";
    case UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS: return "An unprivileged context's PC lies in an image declared privileged.";
    case UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING: return "The PC lies in no declared image.";
    case UNSPOOL_ERR_NATIVE_ZERO_PC: return "The PC is zero.";
    case UNSPOOL_ERR_NATIVE_SMALL_PC: return "The PC is below 0x1000 and in no declared image.";
    case UNSPOOL_ERR_NATIVE_BAD_UNWIND_INFO_INDEX: return "A compact row names a rule that does not exist.";
    case UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE: return "The context ran AArch32 code.";
    case UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE: return "The context ran in a 32-bit code segment.";
    case UNSPOOL_ERR_EXPRESSION_INVALID: return "A DWARF expression is malformed.";
    case UNSPOOL_ERR_EXPRESSION_UNSUPPORTED: return "A DWARF expression uses an operation that has no meaning in CFI.";
    case UNSPOOL_ERR_EXPRESSION_STACK: return "A DWARF expression's stack ran empty or over.";
    case UNSPOOL_ERR_EXPRESSION_DIVIDE_BY_ZERO: return "A DWARF expression divided by zero.";
    case UNSPOOL_ERR_EXPRESSION_TOO_LONG: return "A DWARF expression ran over its budget of operations.";
    case UNSPOOL_ERR_CFI_UNSUPPORTED: return "The CFI has an unknown version, augmentation, encoding, opcode or return column.";
    case UNSPOOL_ERR_CFI_TOO_LONG: return "A CFI program ran over its budget of instructions, or a user image's entry is too long to copy.";
    case UNSPOOL_ERR_MEMORY_READ: return "A rule points at memory that is not declared or not readable.";
    case UNSPOOL_ERR_UNKNOWN_REGISTER: return "A rule needs a register whose value is not known.";
    case UNSPOOL_ERR_NO_PROGRESS: return "A step led back to where the walk has been.";
    case UNSPOOL_ERR_SP_OUTSIDE_STACKS: return "The stack is unknown: the SP of the frame, or of its caller, lies in no declared stack.";
    case UNSPOOL_ERR_TOO_MANY_CROSSINGS: return "There are more traps and stack switches than the limit.";
    case UNSPOOL_ERR_STACK_OVERFLOW: return "The frame lies below its stack, which has overflowed.";
    case UNSPOOL_ERR_NOT_AFTER_CALL: return "The return address follows no call instruction.";
    case UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE: return "A stub or a context switch was stopped while its frame or its link may be incomplete.";
    case UNSPOOL_ERR_STACK_COPY_ENDED: return "The walk ran off the end of a partial copy of a stack.";
    case UNSPOOL_ERR_RETURN_ADDRESS_PATCHED: return "Instrumentation replaced the return address, and its hook did not give the original.";
    case UNSPOOL_ERR_HOOK_FAILED: return "A region's step hook could not find the caller.";
    case UNSPOOL_ERR_FAULT_IN_REPORT: return "The report itself faulted.";
    case UNSPOOL_ERR_SECURITY_BOUNDARY: return "The caller is in the other security state, whose frame cannot be read.";
    case UNSPOOL_ERR_COMPAT_MODE: return "The context ran 32-bit code on a 64-bit CPU other than those of 4016 and 4017.";
    case UNSPOOL_ERR_DOUBTFUL_ROW: return "The function was stopped where its CFI may be wrong, and its code does not show whether it is.";
    case UNSPOOL_ERR_CONFIG_INCOMPLETE: return "The configuration lacks an image, a stack or `write`, or has a count above the limit.";
    case UNSPOOL_ERR_CONFIG_BAD_RANGE: return "A declared range is empty or runs backwards.";
    case UNSPOOL_ERR_CONFIG_NO_TABLES: return "An image has no unwind tables.";
    case UNSPOOL_ERR_CONFIG_TABLES_MISS_CODE: return "An image's tables cover less than half of its code.";
    case UNSPOOL_ERR_CONFIG_OVERLAP: return "Two stacks, or two images, overlap.";
    case UNSPOOL_ERR_CONFIG_BAD_LAYOUT: return "A trap layout has no PC, a slot that does not fit, or a size that cannot be the distance to an SP.";
    case UNSPOOL_ERR_CONFIG_BAD_LINK: return "A stack's link has no `entry_sp` within that stack.";
    case UNSPOOL_ERR_CONFIG_STALE_TABLES: return "An image's generated tables or names were made from other code.";
    case UNSPOOL_ERR_CONFIG_BAD_STORE: return "A store lacks its medium, its memory, a hook or a buffer, or is too small.";
    case UNSPOOL_ERR_NO_RECORD: return "The store holds no record.";
    case UNSPOOL_ERR_RECORD_DAMAGED: return "The record fails its checksum or is malformed.";
    case UNSPOOL_ERR_RECORD_UNSUPPORTED: return "The record is of another architecture or a later format.";
    case UNSPOOL_ERR_RECORD_CUT: return "The record, or the log, lacks part of this trace.";
    case UNSPOOL_ERR_STORE_OCCUPIED: return "The store holds an earlier record, so this event was only counted.";
    case UNSPOOL_ERR_STORE_FAILED: return "The store could not be read, programmed or erased.";
    case UNSPOOL_ERR_SINK_FAILED: return "A sink's `write` failed, or text was sent to a store.";
    case UNSPOOL_ERR_DUMPER_BUSY: return "Another dump is under way and did not end in time, so this event was dropped.";
    case UNSPOOL_ERR_BAD_AGENT: return "An agent or its options are invalid, or there is none at that index.";
    case UNSPOOL_ERR_TOO_MANY_AGENTS: return "There are more agents than slots.";
    default: return "This release does not know the number.";
    }
}

const char *unspool_verdict_name(unspool_verdict verdict)
{
    switch (verdict) {
    case UNSPOOL_VERDICT_COMPLETE: return "complete";
    case UNSPOOL_VERDICT_RECOVERED: return "recovered";
    case UNSPOOL_VERDICT_TRUNCATED: return "truncated";
    case UNSPOOL_VERDICT_CFI_ERROR: return "cfi-error";
    case UNSPOOL_VERDICT_FIRST_FRAME_ERROR: return "first-frame-error";
    case UNSPOOL_VERDICT_FRAME_POINTER_ERROR: return "frame-pointer-error";
    case UNSPOOL_VERDICT_IN_TRAMPOLINE: return "in-trampoline";
    case UNSPOOL_VERDICT_PATCHING_FAILED: return "patching-failed";
    case UNSPOOL_VERDICT_UNEXPECTED_ROOT: return "unexpected-root";
    case UNSPOOL_VERDICT_FOREIGN_MODE: return "foreign-mode";
    default: return "unknown";
    }
}

const char *unspool_verdict_description(unspool_verdict verdict)
{
    switch (verdict) {
    case UNSPOOL_VERDICT_COMPLETE: return "Reached a root, and every step was exact.";
    case UNSPOOL_VERDICT_RECOVERED: return "Reached a root through at least one guess; the code is the first error met.";
    case UNSPOOL_VERDICT_TRUNCATED: return "Ran out of frames, of crossings or of copied stack, or the report was cut short.";
    case UNSPOOL_VERDICT_CFI_ERROR: return "A step failed, or gave a return address that follows no call, and nothing recovered it.";
    case UNSPOOL_VERDICT_FIRST_FRAME_ERROR: return "The step from the innermost frame failed, so the trace is one PC at most.";
    case UNSPOOL_VERDICT_FRAME_POINTER_ERROR: return "The frame-pointer chain broke.";
    case UNSPOOL_VERDICT_IN_TRAMPOLINE: return "Stopped inside a declared probe or instrumentation trampoline.";
    case UNSPOOL_VERDICT_PATCHING_FAILED: return "Instrumentation replaced a return address, and the hook could not give the original.";
    case UNSPOOL_VERDICT_UNEXPECTED_ROOT: return "Ended cleanly, but outside the declared root functions.";
    case UNSPOOL_VERDICT_FOREIGN_MODE: return "Reached a context that this build does not walk; its PC and SP are reported if they can be read.";
    default: return "This release does not know the number.";
    }
}
