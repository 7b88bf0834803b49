/* Generated from spec/codes.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_ERROR_H
#define UNSPOOL_ERROR_H

#ifdef __cplusplus
extern "C" {
#endif

/* What went wrong. A number never changes meaning. */
typedef enum unspool_error_code {
    /* Reached the outermost frame. */
    UNSPOOL_ERR_OK = 0,
    /* An internal invariant broke. */
    UNSPOOL_ERR_UNREACHABLE = 1,
    /* There are more frames than the buffer or the limit holds. */
    UNSPOOL_ERR_STACK_LENGTH_EXCEEDED = 2,
    /* There is not even a first frame: the PC is unknown. */
    UNSPOOL_ERR_EMPTY_STACK = 3,
    /* The PC's image has no unwind tables. */
    UNSPOOL_ERR_NATIVE_LOOKUP_TEXT_SECTION = 4000,
    /* A compact table's header or index is invalid. */
    UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP = 4001,
    /* A compact table's index points outside its rows. */
    UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP = 4002,
    /* The search for the PC ran over its budget. */
    UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS = 4003,
    /* No FDE or row covers the PC. */
    UNSPOOL_ERR_NATIVE_LOOKUP_RANGE = 4004,
    /* The CFI or row for the PC is malformed or marked invalid. */
    UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID = 4005,
    /* This is the outermost frame. A single step may say so; a trace then ends with OK. */
    UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP = 4006,
    /* The return address could not be read. */
    UNSPOOL_ERR_NATIVE_PC_READ = 4007,
    /* The rules want a live link register in a frame that made a call. */
    UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE = 4008,
    /* A trap frame could not be read. */
    UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS = 4009,
    /* An IRQ stack's link is unreadable or leads to no known stack. */
    UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK = 4010,
    /* An unprivileged context's PC lies in an image declared privileged. */
    UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS = 4011,
    /* The PC lies in no declared image. */
    UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING = 4012,
    /* The PC is zero. */
    UNSPOOL_ERR_NATIVE_ZERO_PC = 4013,
    /* The PC is below 0x1000 and in no declared image. */
    UNSPOOL_ERR_NATIVE_SMALL_PC = 4014,
    /* A compact row names a rule that does not exist. */
    UNSPOOL_ERR_NATIVE_BAD_UNWIND_INFO_INDEX = 4015,
    /* The context ran AArch32 code. */
    UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE = 4016,
    /* The context ran in a 32-bit code segment. */
    UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE = 4017,
    /* A DWARF expression is malformed. */
    UNSPOOL_ERR_EXPRESSION_INVALID = 7000,
    /* A DWARF expression uses an operation that has no meaning in CFI. */
    UNSPOOL_ERR_EXPRESSION_UNSUPPORTED = 7001,
    /* A DWARF expression's stack ran empty or over. */
    UNSPOOL_ERR_EXPRESSION_STACK = 7002,
    /* A DWARF expression divided by zero. */
    UNSPOOL_ERR_EXPRESSION_DIVIDE_BY_ZERO = 7003,
    /* A DWARF expression ran over its budget of operations. */
    UNSPOOL_ERR_EXPRESSION_TOO_LONG = 7004,
    /* The CFI has an unknown version, augmentation, encoding, opcode or return column. */
    UNSPOOL_ERR_CFI_UNSUPPORTED = 7005,
    /* A CFI program ran over its budget of instructions, or a user image's entry is too long to copy. */
    UNSPOOL_ERR_CFI_TOO_LONG = 7006,
    /* A rule points at memory that is not declared or not readable. */
    UNSPOOL_ERR_MEMORY_READ = 7007,
    /* A rule needs a register whose value is not known. */
    UNSPOOL_ERR_UNKNOWN_REGISTER = 7008,
    /* A step led back to where the walk has been. */
    UNSPOOL_ERR_NO_PROGRESS = 7009,
    /* The stack is unknown: the SP of the frame, or of its caller, lies in no declared stack. */
    UNSPOOL_ERR_SP_OUTSIDE_STACKS = 7010,
    /* There are more traps and stack switches than the limit. */
    UNSPOOL_ERR_TOO_MANY_CROSSINGS = 7011,
    /* The frame lies below its stack, which has overflowed. */
    UNSPOOL_ERR_STACK_OVERFLOW = 7012,
    /* The return address follows no call instruction. */
    UNSPOOL_ERR_NOT_AFTER_CALL = 7013,
    /* A stub or a context switch was stopped while its frame or its link may be incomplete. */
    UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE = 7014,
    /* The walk ran off the end of a partial copy of a stack. */
    UNSPOOL_ERR_STACK_COPY_ENDED = 7015,
    /* Instrumentation replaced the return address, and its hook did not give the original. */
    UNSPOOL_ERR_RETURN_ADDRESS_PATCHED = 7016,
    /* A region's step hook could not find the caller. */
    UNSPOOL_ERR_HOOK_FAILED = 7017,
    /* The report itself faulted. */
    UNSPOOL_ERR_FAULT_IN_REPORT = 7018,
    /* The caller is in the other security state, whose frame cannot be read. */
    UNSPOOL_ERR_SECURITY_BOUNDARY = 7019,
    /* The context ran 32-bit code on a 64-bit CPU other than those of 4016 and 4017. */
    UNSPOOL_ERR_COMPAT_MODE = 7020,
    /* The function was stopped where its CFI may be wrong, and its code does not show whether it is. */
    UNSPOOL_ERR_DOUBTFUL_ROW = 7021,
    /* The configuration lacks an image, a stack or `write`, or has a count above the limit. */
    UNSPOOL_ERR_CONFIG_INCOMPLETE = 7100,
    /* A declared range is empty or runs backwards. */
    UNSPOOL_ERR_CONFIG_BAD_RANGE = 7101,
    /* An image has no unwind tables. */
    UNSPOOL_ERR_CONFIG_NO_TABLES = 7102,
    /* An image's tables cover less than half of its code. */
    UNSPOOL_ERR_CONFIG_TABLES_MISS_CODE = 7103,
    /* Two stacks, or two images, overlap. */
    UNSPOOL_ERR_CONFIG_OVERLAP = 7104,
    /* A trap layout has no PC, a slot that does not fit, or a size that cannot be the distance to an SP. */
    UNSPOOL_ERR_CONFIG_BAD_LAYOUT = 7105,
    /* A stack's link has no `entry_sp` within that stack. */
    UNSPOOL_ERR_CONFIG_BAD_LINK = 7106,
    /* An image's generated tables or names were made from other code. */
    UNSPOOL_ERR_CONFIG_STALE_TABLES = 7107,
    /* A store lacks its medium, its memory, a hook or a buffer, or is too small. */
    UNSPOOL_ERR_CONFIG_BAD_STORE = 7108,
    /* The store holds no record. */
    UNSPOOL_ERR_NO_RECORD = 7200,
    /* The record fails its checksum or is malformed. */
    UNSPOOL_ERR_RECORD_DAMAGED = 7201,
    /* The record is of another architecture or a later format. */
    UNSPOOL_ERR_RECORD_UNSUPPORTED = 7202,
    /* The record, or the log, lacks part of this trace. */
    UNSPOOL_ERR_RECORD_CUT = 7203,
    /* The store holds an earlier record, so this event was only counted. */
    UNSPOOL_ERR_STORE_OCCUPIED = 7204,
    /* The store could not be read, programmed or erased. */
    UNSPOOL_ERR_STORE_FAILED = 7205,
    /* A sink's `write` failed, or text was sent to a store. */
    UNSPOOL_ERR_SINK_FAILED = 7206,
    /* Another dump is under way and did not end in time, so this event was dropped. */
    UNSPOOL_ERR_DUMPER_BUSY = 7207,
    /* An agent or its options are invalid, or there is none at that index. */
    UNSPOOL_ERR_BAD_AGENT = 7208,
    /* There are more agents than slots. */
    UNSPOOL_ERR_TOO_MANY_AGENTS = 7209,
    /* So that its size is the same with and without -fshort-enums. */
    UNSPOOL_ERROR_CODE_MAX_ = 0x7fffffff
} unspool_error_code;

/* How far to trust a trace. */
typedef enum unspool_verdict {
    /* Reached a root, and every step was exact. */
    UNSPOOL_VERDICT_COMPLETE = 0,
    /* Reached a root through at least one guess; the code is the first error met. */
    UNSPOOL_VERDICT_RECOVERED = 1,
    /* Ran out of frames, of crossings or of copied stack, or the report was cut short. */
    UNSPOOL_VERDICT_TRUNCATED = 2,
    /* A step failed, or gave a return address that follows no call, and nothing recovered it. */
    UNSPOOL_VERDICT_CFI_ERROR = 3,
    /* The step from the innermost frame failed, so the trace is one PC at most. */
    UNSPOOL_VERDICT_FIRST_FRAME_ERROR = 4,
    /* The frame-pointer chain broke. */
    UNSPOOL_VERDICT_FRAME_POINTER_ERROR = 5,
    /* Stopped inside a declared probe or instrumentation trampoline. */
    UNSPOOL_VERDICT_IN_TRAMPOLINE = 6,
    /* Instrumentation replaced a return address, and the hook could not give the original. */
    UNSPOOL_VERDICT_PATCHING_FAILED = 7,
    /* Ended cleanly, but outside the declared root functions. */
    UNSPOOL_VERDICT_UNEXPECTED_ROOT = 8,
    /* Reached a context that this build does not walk; its PC and SP are reported if they can be read. */
    UNSPOOL_VERDICT_FOREIGN_MODE = 9,
    /* So that its size is the same with and without -fshort-enums. */
    UNSPOOL_VERDICT_MAX_ = 0x7fffffff
} unspool_verdict;

/* A name ("ERR_OK", "complete") or one sentence. Never NULL, whatever the number. */
const char *unspool_error_name(unspool_error_code code);
const char *unspool_error_description(unspool_error_code code);
const char *unspool_verdict_name(unspool_verdict verdict);
const char *unspool_verdict_description(unspool_verdict verdict);

#ifdef __cplusplus
}
#endif

#endif
