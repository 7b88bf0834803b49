/* The oracle on a bare-metal board. */
#include "board.h"
#include "oracle.h"

void oracle_write(const char *text)
{
    board_print(text);
}

void oracle_fail(const char *why, unspool_word address)
{
    oracle_print(why, address);
    oracle_write("\n");
    board_exit(1);
}

uint16_t oracle_red_zone(const workload *job)
{
#ifdef __x86_64__
    return job->uses_red_zone ? 128 : 0;
#else
    (void)job;
    return 0;
#endif
}

void uart_isr(void)
{
}

int main(void)
{
    oracle_run(UNSPOOL_ADDRESS(main_stack), UNSPOOL_ADDRESS(main_stack_end));
    return 0;
}
