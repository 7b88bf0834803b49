/* Assembler macros for a kernel's own vector stubs, context switch and thread entries, on aarch64,
 * x86_64 and RISC-V. They write CFI, so use them between .cfi_startproc and .cfi_endproc, with one
 * such pair to a stub. What each says holds from its place to the next. docs/kernels.md has
 * examples, and <unspool/arch_vectors.h> has each architecture's slots and its further macros.
 *
 *   unspool_trap_frame BASE, OFFSET, SLOT...
 *       The interrupted code's registers lie at register BASE + OFFSET. Each slot names a word,
 *       from the lowest address up. `_` is a word that does not matter, a number is that many such
 *       words, and `...` stands for the registers between its neighbours. If no slot gives SP, the
 *       interrupted SP is where the slots end. A callee-saved register with no slot is unchanged.
 *   unspool_switch_frame BASE, OFFSET, SLOT...
 *       The same for a thread that a context switch has saved. It goes on at its return address.
 *   unspool_no_frame
 *       The frame is half built or half taken down, so a walk that starts here ends with
 *       ERR_TRAP_FRAME_INCOMPLETE.
 *   unspool_root
 *       This is a thread's or a CPU's entry, so a walk that gets here is complete.
 *
 * An argument that has a space needs brackets round it. The CFA is the end of the slots, so
 * .cfi_def_cfa_register and .cfi_adjust_cfa_offset can follow a frame that the stub then reaches in
 * another way. */
#ifndef UNSPOOL_VECTORS_H
#define UNSPOOL_VECTORS_H

/* clang-format off */
#ifndef __ASSEMBLER__
#error "<unspool/vectors.h> is for assembly files"
#endif

/* Each slot's name stands for a number: a general register's DWARF column, or from 32 up one that
 * the architecture's unspool_find_column_ turns into a column. */
.macro unspool_name_slots_ first, names:vararg
    .set .Lunspool_number, \first
    .irp name, \names
    .set .Lunspool_slot_\name, .Lunspool_number
    .set .Lunspool_number, .Lunspool_number + 1
    .endr
.endm

/* `...` may not lead from one run of names to the next. */
.macro unspool_name_run_ run, names:vararg
    .irp name, \names
    .set .Lunspool_run_of_\name, \run
    .endr
.endm

/* The slots that any frame in this file has had, as bits. A later one must withdraw their rules. */
    .set .Lunspool_ever, 0

/* GNU as moves a function's first rules into its CIE, and .cfi_restore would then go back to them.
 * It stops at an escape, and this one is DW_CFA_nop. */
.macro unspool_keep_in_fde_
    .cfi_escape 0
.endm

/* Sets .Lunspool_number. */
.macro unspool_find_slot_ name
    .ifndef .Lunspool_slot_\name
    .error "unspool: \name is not the name of a register that a frame can hold"
    .set .Lunspool_number, 0
    .else
    .set .Lunspool_number, .Lunspool_slot_\name
    .endif
.endm

/* Sets .Lunspool_letters, which is zero for a number. */
.macro unspool_count_letters_ slot
    .set .Lunspool_letters, 0
    .irpc character, \slot
    .set .Lunspool_letters, .Lunspool_letters + 1
    .irpc digit, 0123456789
    .ifc \character,\digit
    .set .Lunspool_letters, .Lunspool_letters - 1
    .endif
    .endr
    .endr
.endm

/* Runs `action` for each register among the slots, with .Lunspool_number and .Lunspool_at set, and
 * leaves .Lunspool_at at their end. */
.macro unspool_for_slots_ action, slots:vararg
    .set .Lunspool_at, 0
    .set .Lunspool_is_range, 0
    .set .Lunspool_previous, 64
    .set .Lunspool_run, -2
    .irp slot, \slots
    .ifnb \slot
    unspool_count_letters_ \slot
    .ifeq .Lunspool_letters
    unspool_skip_words_ \slot
    .else
    .ifc \slot,_
    unspool_skip_words_ 1
    .else
    .ifc \slot,...
    .set .Lunspool_is_range, 1
    .else
    unspool_take_registers_ \action, \slot
    .endif
    .endif
    .endif
    .endif
    .endr
    .if .Lunspool_is_range
    .error "unspool: ... must stand between two registers, of which the second is the higher"
    .endif
.endm

.macro unspool_skip_words_ count
    .set .Lunspool_at, .Lunspool_at + \count * __SIZEOF_POINTER__
    .set .Lunspool_previous, 64
.endm

/* The register `name`, and after `...` those that lead up to it. */
.macro unspool_take_registers_ action, name
    unspool_find_slot_ \name
    .set .Lunspool_count, 1
    .set .Lunspool_next_run, .Lunspool_run + 1
    .set .Lunspool_run, -2
    .ifdef .Lunspool_run_of_\name
    .set .Lunspool_run, .Lunspool_run_of_\name
    .endif
    .if .Lunspool_is_range
    .if .Lunspool_run == .Lunspool_next_run
    .error "unspool: other registers lie on the way to \name, so list them or leave them out"
    .endif
    .if .Lunspool_previous < .Lunspool_number
    .set .Lunspool_count, .Lunspool_number - .Lunspool_previous
    .set .Lunspool_is_range, 0
    .endif
    .endif
    .set .Lunspool_previous, .Lunspool_number
    .set .Lunspool_number, .Lunspool_number - .Lunspool_count
    .rept .Lunspool_count
    .set .Lunspool_number, .Lunspool_number + 1
    \action
    .set .Lunspool_at, .Lunspool_at + __SIZEOF_POINTER__
    .endr
.endm

.macro unspool_note_slot_
    .if (.Lunspool_listed >> .Lunspool_number) & 1
    .error "unspool: a register has two slots"
    .endif
    .set .Lunspool_listed, .Lunspool_listed | (1 << .Lunspool_number)
.endm

/* An assembler takes an operand that starts with a digit for a column, and any other for a name. */
.macro unspool_describe_slot_
    unspool_find_column_
    .cfi_offset 0 + .Lunspool_column, .Lunspool_at - .Lunspool_size
.endm

.macro unspool_describe_frame_ base, offset, slots:vararg
    unspool_keep_in_fde_
    .set .Lunspool_listed, 0
    unspool_for_slots_ unspool_note_slot_, \slots
    .set .Lunspool_size, .Lunspool_at
    .set .Lunspool_number, 0
    .rept 40
    .if ((.Lunspool_ever & ~.Lunspool_listed) >> .Lunspool_number) & 1
    unspool_find_column_
    .cfi_restore 0 + .Lunspool_column
    .endif
    .set .Lunspool_number, .Lunspool_number + 1
    .endr
    .set .Lunspool_ever, .Lunspool_ever | .Lunspool_listed
    unspool_find_slot_ \base
    .cfi_def_cfa 0 + .Lunspool_number, \offset + .Lunspool_size
    unspool_for_slots_ unspool_describe_slot_, \slots
.endm

.macro unspool_trap_frame base, offset, slots:vararg
    .cfi_signal_frame
    unspool_begin_trap_frame_
    unspool_describe_frame_ \base, \offset, \slots
    .ifeq .Lunspool_listed & .Lunspool_pc_slots
    .error "unspool: a trap frame needs a slot for the interrupted PC"
    .endif
    unspool_end_trap_frame_
.endm

/* Code that loads SP is not believed unless its CFI has a rule for SP. With no slot, that is
 * DW_CFA_val_offset, for which clang has no directive. */
.macro unspool_switch_frame base, offset, slots:vararg
    unspool_describe_frame_ \base, \offset, \slots
    .ifeq (.Lunspool_listed >> .Lunspool_slot_sp) & 1
    .cfi_escape 0x14, .Lunspool_slot_sp, 0
    .set .Lunspool_ever, .Lunspool_ever | (1 << .Lunspool_slot_sp)
    .endif
.endm

/* An unwinder that cannot tell the caller's SP cannot go on. */
.macro unspool_no_frame
    unspool_keep_in_fde_
    .cfi_undefined 0 + .Lunspool_slot_sp
    .set .Lunspool_ever, .Lunspool_ever | (1 << .Lunspool_slot_sp)
.endm

/* Any unwinder stops where the return address is undefined. That SP is too tells this one that the
 * place was chosen, as one that is declared with UNSPOOL_ROOT is. */
.macro unspool_root
    unspool_no_frame
    .cfi_undefined 0 + .Lunspool_return_column
    .set .Lunspool_ever, .Lunspool_ever | (1 << .Lunspool_return_column)
.endm

.macro unspool_check_room_ limit, room=0
    .if (\room) <= 0 || (\room) >= \limit
    .error "unspool: ROOM must be above 0 and below \limit"
    .endif
.endm

#include <unspool/arch_vectors.h>

#endif
