/* Traps into the table that unspool installs. MODE is then forced into the low bits of the vector,
 * as on a hart where they are fixed. The trap is an interrupt if IRQ is set. */
#include "demo.h"

#ifdef BOARD_SUPERVISOR
#define INSTALL unspool_fault_install_supervisor
#define VECTOR "stvec"
#else
#define INSTALL unspool_fault_install
#define VECTOR "mtvec"
#endif

int main(void)
{
    INSTALL();
    BOARD_CSR("csrc", VECTOR, 0xff);
    BOARD_CSR("csrs", VECTOR, MODE);
    if (IRQ) {
        board_raise_irq();
        checksum();
    }
    return parse_packet(rx_buffer) > 0 ? 1 : 2;
}
