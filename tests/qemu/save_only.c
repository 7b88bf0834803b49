/* Saves a fault and prints nothing. After the reset, it sends the record's bytes as hex. */
#include "board_config.h"

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = BOARD_RETAINED_SIZE, .ram = retained_ram};

UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = board_reset);

/* In place of the boards' self-check, which prints. */
#include "no_self_check.h"

static void send_record(void)
{
    uint8_t byte;

    for (size_t at = 0; !unspool_record_read(&store, at, &byte, 1); at++) {
        board_putc("0123456789abcdef"[byte >> 4]);
        board_putc("0123456789abcdef"[byte & 15]);
    }
    board_exit(0);
}

int main(void)
{
    if (!unspool_record_find(&store, NULL))
        send_record();
    board_raise_irq();
    if (rx_buffer) /* in a function that cannot return, clang does not save Thumb's LR */
        checksum();
    return 1;
}
