/* RISC-V's part of <unspool/vectors.h>. Include that rather than this.
 *
 * The slots are the general registers, by either name, and these: mepc or sepc for the interrupted
 * PC; and mstatus or sstatus, without which user code is not known for such. `...` goes by the
 * registers' numbers, so `ra, ..., t6` is all 31. `s0, ..., s11` could be read in two ways, and is
 * refused: write `s0, s1, s2, ..., s11`.
 *
 *   unspool_check_stack LEVEL, ROOM [, limit=MACRO]
 *       As the first thing in a vector for traps from the kernel. LEVEL is m or s, and ROOM is
 *       below 2,048. If the stack has overflowed, it goes to the ready fault entry with the
 *       registers as the trap left them. An overflow is an access or page fault from ROOM bytes
 *       below SP to 2,048 above. Or MACRO is one of yours that puts the stack's lowest address in
 *       the register that it is given, and changes no other. That needs no guard page, and also
 *       catches a trap whose frame will not fit. The level's scratch CSR is overwritten. */
#ifndef UNSPOOL_ARCH_VECTORS_H
#define UNSPOOL_ARCH_VECTORS_H

#include <unspool/arch.h>

/* clang-format off */

    unspool_name_slots_ 0, x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15
    unspool_name_slots_ 16, x16, x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29
    unspool_name_slots_ 30, x30, x31, mepc, sepc, mstatus, sstatus
    unspool_name_slots_ 0, zero, ra, sp, gp, tp, t0, t1, t2, s0, s1, a0, a1, a2, a3, a4, a5, a6, a7
    unspool_name_slots_ 18, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, t3, t4, t5, t6
    unspool_name_slots_ 8, fp
    .set .Lunspool_return_column, .Lunspool_slot_ra
    .set .Lunspool_pc_slots, (1 << .Lunspool_slot_mepc) | (1 << .Lunspool_slot_sepc)

.macro unspool_find_column_
    .if .Lunspool_number == .Lunspool_slot_mepc
    .set .Lunspool_column, UNSPOOL_COLUMN_MEPC
    .elseif .Lunspool_number == .Lunspool_slot_sepc
    .set .Lunspool_column, UNSPOOL_COLUMN_SEPC
    .elseif .Lunspool_number == .Lunspool_slot_mstatus
    .set .Lunspool_column, UNSPOOL_COLUMN_MSTATUS
    .elseif .Lunspool_number == .Lunspool_slot_sstatus
    .set .Lunspool_column, UNSPOOL_COLUMN_SSTATUS
    .else
    .set .Lunspool_column, .Lunspool_number
    .endif
.endm

/* The S and the T registers each come in two runs, with others between. */
    unspool_name_run_ 1, s0, fp, s1
    unspool_name_run_ 2, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
    unspool_name_run_ 4, t0, t1, t2
    unspool_name_run_ 5, t3, t4, t5, t6

/* A fatal trigger learns its mode by a trap into the ready entry, which a kernel's own vectors would
 * catch instead. So this tells it beforehand. */
.macro unspool_tell_supervisor_mode_
    .ifndef .Lunspool_has_told_mode
    .set .Lunspool_has_told_mode, 1
    .pushsection .data.unspool_fault_level_, "awG", %progbits, unspool_fault_level_, comdat
    .balign __SIZEOF_POINTER__
    .global unspool_fault_level_
    .type unspool_fault_level_, %object
unspool_fault_level_:
    .dc.a unspool_fault_level_
    .size unspool_fault_level_, __SIZEOF_POINTER__
    .popsection
    .endif
.endm

.macro unspool_begin_trap_frame_
.endm

.macro unspool_end_trap_frame_
    .if (.Lunspool_listed >> .Lunspool_slot_sepc) & 1
    unspool_tell_supervisor_mode_
    .endif
.endm

/* Only T0 is free, so the way to the entry is a JAL, which reaches 1 MiB. */
.macro unspool_check_stack level, room, limit
    .ifc \level,s
    unspool_tell_supervisor_mode_
    .else
    .ifnc \level,m
    .error "unspool: unspool_check_stack takes m or s, and then ROOM"
    .exitm
    .endif
    .endif
    unspool_check_room_ 2048, \room
    unspool_no_frame
    .option push
    .option arch, +zicsr
    csrw \level\()scratch, t0
    .ifb \limit
    csrr t0, \level\()cause
    ori t0, t0, 10                          /* 5, 7, 13 and 15 are the faults of loads and stores */
    addi t0, t0, -15
    bnez t0, .Lunspool_fits\@
    csrr t0, \level\()tval
    sub t0, t0, sp
    addi t0, t0, \room
    srli t0, t0, 4
    sltiu t0, t0, (\room + 2048) >> 4
    beqz t0, .Lunspool_fits\@
    .else
    \limit t0
    addi t0, t0, \room
    bgeu sp, t0, .Lunspool_fits\@
    csrr t0, \level\()cause
    bgez t0, .Lunspool_has_cause\@
    addi t0, sp, -(\room)                   /* an interrupt has no address of its own */
    csrw \level\()tval, t0
.Lunspool_has_cause\@:
    .endif
    csrr t0, \level\()scratch
    .ifc \level,s
    j unspool_fault_entry_supervisor
    .else
    j unspool_fault_entry
    .endif
.Lunspool_fits\@:
    csrr t0, \level\()scratch
    .option pop
.endm

#endif
