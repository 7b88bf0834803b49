/* Flash that is kept in a board's retained RAM. It ends the run if a unit is programmed twice. */
#ifndef FLASH_H
#define FLASH_H

#include "board.h"

#define SECTOR_SIZE 256

static bool read_flash(void *context, size_t offset, void *buffer, size_t size)
{
    (void)context;
    while (size-- > 0)
        ((volatile char *)buffer)[size] = retained_ram[offset + size];
    return true;
}

static bool program_flash(void *context, size_t offset, const void *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++) {
        if (retained_ram[offset + i] != 0)
            board_exit(1);
        ((volatile char *)retained_ram)[offset + i] = ((const char *)bytes)[i];
    }
    return true;
}

static bool erase_flash(void *context, size_t offset)
{
    (void)context;
    for (size_t i = 0; i < SECTOR_SIZE; i++)
        ((volatile char *)retained_ram)[offset + i] = 0;
    return true;
}

/* The members of a store, but for its size. */
#define FLASH_IN_RETAINED_RAM                                                                      \
    .medium = unspool_flash, .flash = {.read = read_flash,                                         \
                                       .program = program_flash,                                   \
                                       .erase = erase_flash,                                       \
                                       .program_unit = 8,                                          \
                                       .sector_size = SECTOR_SIZE,                                 \
                                       .erases_to_zero = true}

#endif
