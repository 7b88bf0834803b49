/* The 32-bit code itself faults. */
#include "demo.h"

int main(void)
{
    board_run_32bit();
}
