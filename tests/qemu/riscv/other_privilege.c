/* Faults whose state would send a return from the trap to another privilege. */
#include "demo.h"

#define MSTATUS_MPRV (1u << 17)
#define MSTATUS_MPP (3u << 11)
#define HSTATUS_SPV (1u << 7)
#define SSTATUS_SPP (1u << 8)

#ifdef BOARD_SUPERVISOR
/* A hypervisor's guest faults at once, since it has no pages. */
NOINLINE void guest(void)
{
    __asm__ volatile("unimp");
}

NOINLINE void crash(void)
{
    static _Alignas(16384) char no_pages[16384];
    const uintptr_t first_paged_mode = (uintptr_t)1 << (__riscv_xlen - 1);

    BOARD_CSR("csrw", "0x280", first_paged_mode | (uintptr_t)no_pages >> 12); /* VSATP */
    BOARD_CSR("csrs", "0x600", HSTATUS_SPV);                                  /* HSTATUS */
    BOARD_CSR("csrs", "sstatus", SSTATUS_SPP);
    BOARD_CSR("csrw", "sepc", guest);
    __asm__ volatile("sret");
}
#else
/* Firmware reads memory as its caller would, and the caller may read none. */
NOINLINE void crash(void)
{
    BOARD_CSR("csrc", "pmpcfg0", 0xff000000u);
    BOARD_CSR("csrc", "mstatus", MSTATUS_MPP);
    BOARD_CSR("csrs", "mstatus", MSTATUS_MPRV);
    (void)*(volatile char *)spare_stack;
}
#endif

int main(void)
{
    crash();
    return 1;
}
