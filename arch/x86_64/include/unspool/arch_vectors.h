/* x86_64's part of <unspool/vectors.h>. Include that rather than this.
 *
 * The slots are the general registers, without `%`, and the hardware's: rip, cs, rflags, rsp and
 * ss. An NMI may come at any instruction, and the hardware's frame is there from the first. So a
 * stub starts with unspool_trap_frame, and builds on that with these, in AT&T syntax:
 *
 *   unspool_push REGISTER...   pushes each in turn, and describes that
 *   unspool_pop REGISTER...    pops each in turn. For both, a register may be rflags
 *
 * No instruction runs if the CPU cannot push its frame, so there is no check at entry.
 * unspool_fault_install_overflow, in <unspool/fault.h>, sets up the IST instead. */
#ifndef UNSPOOL_ARCH_VECTORS_H
#define UNSPOOL_ARCH_VECTORS_H

#include <unspool/arch.h>

/* clang-format off */

    unspool_name_slots_ 0, rax, rdx, rcx, rbx, rsi, rdi, rbp, rsp, r8, r9, r10, r11, r12, r13, r14
    unspool_name_slots_ 15, r15, rip
    unspool_name_slots_ 32, cs, rflags, ss
    .set .Lunspool_slot_sp, .Lunspool_slot_rsp
    .set .Lunspool_return_column, .Lunspool_slot_rip
    .set .Lunspool_pc_slots, 1 << .Lunspool_slot_rip

/* The psABI's columns. */
.macro unspool_find_column_
    .if .Lunspool_number == .Lunspool_slot_cs
    .set .Lunspool_column, UNSPOOL_COLUMN_CS
    .elseif .Lunspool_number == .Lunspool_slot_rflags
    .set .Lunspool_column, 49
    .elseif .Lunspool_number == .Lunspool_slot_ss
    .set .Lunspool_column, 52
    .else
    .set .Lunspool_column, .Lunspool_number
    .endif
.endm

.macro unspool_begin_trap_frame_
.endm

.macro unspool_end_trap_frame_
.endm

.macro unspool_refuse_percent_ name
    .irp bare, rax, rdx, rcx, rbx, rsi, rdi, rbp, r8, r9, r10, r11, r12, r13, r14, r15
    .ifc \name,%\bare
    .error "unspool: write \bare without its percent sign"
    .endif
    .endr
.endm

.macro unspool_push names:vararg
    .irp name, \names
    .ifc \name,rflags
    pushfq
    .cfi_adjust_cfa_offset 8
    .else
    unspool_refuse_percent_ \name
    unspool_find_slot_ \name
    pushq %\name
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset 0 + .Lunspool_number, 0
    .set .Lunspool_ever, .Lunspool_ever | (1 << .Lunspool_number)
    .endif
    .endr
.endm

.macro unspool_pop names:vararg
    .irp name, \names
    .ifc \name,rflags
    popfq
    .cfi_adjust_cfa_offset -8
    .else
    unspool_refuse_percent_ \name
    unspool_find_slot_ \name
    popq %\name
    .cfi_adjust_cfa_offset -8
    .cfi_restore 0 + .Lunspool_number
    .endif
    .endr
.endm

#endif
