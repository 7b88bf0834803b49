/* An image that saves outlines has a dumper too, for which the outline's stack is too small. */
#include "board_config.h"

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 1024, .ram = retained_ram};

UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);

extern char unspool_outline_stack[];

static void finish(void)
{
    for (size_t i = 0; i < 256; i++)
        if (unspool_outline_stack[i] != 0)
            board_exit(1);
    board_exit(0);
}

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);

NOINLINE void check_length(void)
{
    UNSPOOL_ASSERT(&dumper, !rx_buffer);
}

int main(void)
{
    check_length();
    return 1;
}
