/* For four_cpus.c: start-up for four CPUs. The others share the spare stack, a quarter each. */
    .section .text.start, "ax"
    .global _start, this_cpu, start_cpu

#ifdef __riscv
    .option arch, +zicsr
    .option norelax
_start:
    lla     gp, __global_pointer$
    csrr    a0, mhartid
    bnez    a0, 1f
    lla     sp, main_stack_end
    call    first_cpu
1:  lla     sp, spare_stack
    slli    a1, a0, 12
    add     sp, sp, a1
    csrsi   mie, 8
2:  wfi                                     /* until start_cpu raises a software interrupt */
    csrr    a1, mip
    andi    a1, a1, 8
    beqz    a1, 2b
    csrw    mie, zero
    call    other_cpu

this_cpu:
    csrr    a0, mhartid
    ret

start_cpu:
    li      a1, 0x02000000
    slli    a0, a0, 2
    add     a0, a0, a1
    li      a1, 1
    fence
    sw      a1, (a0)
    ret
#else
#define PSCI_CPU_ON 0xc4000003
_start:
    adrp    x0, main_stack_end
    mov     sp, x0
    bl      first_cpu
1:  bl      this_cpu
    adrp    x1, spare_stack
    add     x1, x1, x0, lsl #12
    mov     sp, x1
    bl      other_cpu

this_cpu:
    mrs     x0, mpidr_el1
    and     x0, x0, #0xff
    ret

start_cpu:
    mov     w1, w0
    ldr     w0, =PSCI_CPU_ON
    adr     x2, 1b
    hvc     #0
    ret
#endif
