/* Saves X0 to X30 and SP in a static frame, moves to the reserve stack and calls C. */
#include "cpu_count.h"

#define FRAME_SIZE (32 * 8)

/* The core's number in the first cluster. With MPIDR.MT that is Aff1, and Aff0 is a thread's. Any
 * other CPU gets a number that is too large, rather than another's. */
.macro core_number r
    mrs     \r, mpidr_el1
    and     \r, \r, #~0xc0000000
    tbz     \r, #24, 9f
    and     \r, \r, #~0x1000000
    ror     \r, \r, #8
9:
.endm

#ifndef UNSPOOL_CPU_NUMBER
#define UNSPOOL_CPU_NUMBER(r) core_number r
#endif

.macro function name
    .section .text.\name, "ax"
    .balign 4
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
    hint    #34                             /* BTI C: a linker's veneer comes by a register */
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

/* Points X0 at this CPU's frame. With no other register free, each CPU has its own instructions. */
.macro find_frame
#ifdef UNSPOOL_CPU_COUNT
    UNSPOOL_CPU_NUMBER(x0)
    .set    .Lcpu, 0
    .rept   UNSPOOL_CPU_COUNT
    cmp     x0, #.Lcpu
    b.ne    7f
    adrp    x0, saved_registers + .Lcpu * FRAME_SIZE
    add     x0, x0, :lo12:saved_registers + .Lcpu * FRAME_SIZE
    b       8f
7:
    .set    .Lcpu, .Lcpu + 1
    .endr
    sub     x0, sp, #FRAME_SIZE             /* it has no reserve stack */
8:
#else
    adrp    x0, saved_registers
    add     x0, x0, :lo12:saved_registers
#endif
.endm

/* X0 is in TPIDRRO_EL0 by now: that is the only way to free a register without a stack. */
.macro save_first_two fresh
    find_frame
    str     x1, [x0, #8]
    mov     x1, #\fresh
.endm

/* unspool_check_stack comes in by the two names that end in an underscore. */
    .global unspool_overflow_entry_, unspool_overflow_at_interrupt_
    function unspool_fault_entry
    .cfi_undefined x30
    msr     tpidrro_el0, x0
unspool_overflow_entry_:
    hint    #34
    save_first_two (UNSPOOL_FRESH_ESR | UNSPOOL_FRESH_FAR)
    b       1f
unspool_overflow_at_interrupt_:
    hint    #34
    save_first_two UNSPOOL_FRESH_FAR
    b       1f
.Lunexpected_interrupt:
    msr     tpidrro_el0, x0
    save_first_two 0
1:
    .irp    n, 2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
    str     x\n, [x0, #\n * 8]
    .endr
    mrs     x2, tpidrro_el0
    str     x2, [x0]
    mov     x2, sp
    str     x2, [x0, #31 * 8]

    adrp    x5, unspool_reserves_
    ldr     x5, [x5, :lo12:unspool_reserves_]
    ldr     x2, [x5, #UNSPOOL_RESERVES_FIRST]
    ldr     x3, [x5, #UNSPOOL_RESERVES_SIZE]
    add     x2, x2, x3
#ifdef UNSPOOL_CPU_COUNT
    UNSPOOL_CPU_NUMBER(x4)
    ldr     x3, [x5, #UNSPOOL_RESERVES_STRIDE]
    madd    x2, x3, x4, x2
    sub     x3, x0, #UNSPOOL_ROOM_FOR_RESERVE
    cmp     x4, #UNSPOOL_CPU_COUNT
    csel    x2, x2, x3, lo
#endif
    mov     sp, x2
    bl      unspool_fault_handle
2:  wfi
    b       2b
    end     unspool_fault_entry

/* At EL0 the first instruction is undefined, and so traps into the entry. */
    .global unspool_fault_trap
    function unspool_dump_fatal_
    .set    unspool_fault_trap, unspool_dump_fatal_
    mrs     x1, CurrentEL
    b       unspool_fault_trigger
    end     unspool_dump_fatal_

    function unspool_fault_call
    mov     x3, sp
    mov     sp, x0
    .cfi_undefined x30
    stp     x3, x30, [sp, #-16]!
    blr     x2
    ldp     x3, x30, [sp]
    mov     sp, x3
    .cfi_restore x30
    ret
    end     unspool_fault_call

#ifdef UNSPOOL_CPU_COUNT
    function unspool_fault_cpu
    UNSPOOL_CPU_NUMBER(x0)
    ret
    end     unspool_fault_cpu
#endif

    function unspool_clean_cache_
    b       unspool_fault_clean
    end     unspool_clean_cache_

    .section .text.unspool_fault_vectors, "ax"
    .balign 2048
    .global unspool_fault_vectors
unspool_fault_vectors:
    .cfi_startproc
    .cfi_undefined x30
    .rept   4
    .irp    entry, unspool_fault_entry, .Lunexpected_interrupt, .Lunexpected_interrupt, unspool_fault_entry
    .balign 128
    b       \entry
    .endr
    .endr
    .cfi_endproc

    .section .bss.unspool_fault, "aw", %nobits
    .balign 16
saved_registers:
    .skip   UNSPOOL_RESERVE_STACKS * FRAME_SIZE

/* The linker marks an image as fit for BTI and PAC only if every object says so. */
    .section .note.gnu.property, "a"
    .balign 8
    .long   4, 16, 5                        /* NT_GNU_PROPERTY_TYPE_0 */
    .asciz  "GNU"
    .long   0xc0000000, 4, 3, 0             /* GNU_PROPERTY_AARCH64_FEATURE_1_AND: BTI and PAC */

    .section .note.GNU-stack, "", %progbits
