/* AArch64's part of <unspool/vectors.h>. Include that rather than this.
 *
 * The slots are x0 to x30, fp, lr and sp, and these: elr for the interrupted PC; spsr, without
 * which user code is not known for such; and sp_el0, which is the interrupted SP if SPSR says so.
 *
 *   unspool_push A, B    stores the pair below SP, with A at the lower address, and describes that
 *   unspool_pop A, B     undoes it. Either may name xzr
 *
 *   unspool_check_stack ROOM [, limit=MACRO] [, el=1] [, scratch=tpidrro_el0] [, interrupt=0]
 *       As the first thing in a vector for the current level. If the stack lacks ROOM bytes, which
 *       is below 4,096, it goes to the ready fault entry with the registers as the exception left
 *       them. It asks the MMU, and so overwrites PAR_EL1. For a stack with no guard page, MACRO is
 *       one of yours that puts the stack's lowest address in the register that it is given, and
 *       changes no other. The system register `scratch` is overwritten. Set `interrupt` in an IRQ
 *       or FIQ vector, where ESR is stale. By default this takes 8 instructions. */
#ifndef UNSPOOL_ARCH_VECTORS_H
#define UNSPOOL_ARCH_VECTORS_H

#include <unspool/arch.h>

/* clang-format off */

    unspool_name_slots_ 0, x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15
    unspool_name_slots_ 16, x16, x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29
    unspool_name_slots_ 30, x30, sp, elr, spsr, sp_el0
    unspool_name_slots_ 29, fp, lr
    .set .Lunspool_return_column, 30
    .set .Lunspool_pc_slots, 1 << .Lunspool_slot_elr

.macro unspool_find_column_
    .if .Lunspool_number == .Lunspool_slot_spsr
    .set .Lunspool_column, UNSPOOL_COLUMN_SPSR
    .elseif .Lunspool_number == .Lunspool_slot_sp_el0
    .set .Lunspool_column, UNSPOOL_COLUMN_SP_EL0
    .else
    .set .Lunspool_column, .Lunspool_number
    .endif
.endm

.macro unspool_end_trap_frame_
.endm

.macro unspool_begin_trap_frame_
    .cfi_return_column 32
.endm

.macro unspool_note_pushed_ name, offset
    .ifnc \name,xzr
    unspool_find_slot_ \name
    .cfi_rel_offset 0 + .Lunspool_number, \offset
    .set .Lunspool_ever, .Lunspool_ever | (1 << .Lunspool_number)
    .endif
.endm

.macro unspool_push low, high
    stp \low, \high, [sp, #-16]!
    .cfi_adjust_cfa_offset 16
    unspool_note_pushed_ \low, 0
    unspool_note_pushed_ \high, 8
.endm

.macro unspool_pop low, high
    ldp \low, \high, [sp], #16
    .cfi_adjust_cfa_offset -16
    .irp name, \low, \high
    .ifnc \name,xzr
    unspool_find_slot_ \name
    .cfi_restore 0 + .Lunspool_number
    .endif
    .endr
.endm

/* The flags are free, since SPSR has the interrupted code's. */
.macro unspool_check_stack room, limit, el=1, scratch=tpidrro_el0, interrupt=0
    unspool_check_room_ 4096, \room
    unspool_no_frame
    msr \scratch, x0
    .ifb \limit
    sub x0, sp, #\room
    at s1e\el\()w, x0
    isb
    mrs x0, par_el1
    tbz x0, #0, .Lunspool_fits\@
    .else
    \limit x0
    add x0, x0, #\room
    cmp sp, x0
    b.hs .Lunspool_fits\@
    .endif
    .if \interrupt
    sub x0, sp, #\room
    msr far_el\el, x0
    .endif
    .ifnc \scratch,tpidrro_el0
    mrs x0, \scratch
    msr tpidrro_el0, x0
    .endif
    .if \interrupt
    b unspool_overflow_at_interrupt_
    .else
    b unspool_overflow_entry_
    .endif
.Lunspool_fits\@:
    mrs x0, \scratch
.endm

#endif
