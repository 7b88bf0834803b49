/* The reader of records. The input is a store as it is, and then a record with its checksum mended.
 * It is also damage to an archive. */
#include <string.h>

#include "archive/archive.h"
#include "base/crc.h"
#include "machine.h"

#define RAM_HEADER 16

static bool is_at_line_start;

/* Nothing in a record may reach the terminal, or start a line of its own. */
static void check_text(void *context, const char *text, size_t length)
{
    (void)context;
    for (size_t i = 0; i < length; i++) {
        if ((text[i] < ' ' || text[i] > '~') && text[i] != '\n')
            abort();
        if (is_at_line_start && !strchr("=*#-! eacrxu", text[i]))
            abort();
        is_at_line_start = text[i] == '\n';
    }
}

static void read_store(uint8_t *ram, size_t size)
{
    const unspool_store store = {.medium = unspool_retained_ram, .size = size, .ram = ram};

    unspool_record_print(&store, &config);
    unspool_record_print_lines(&store, &config);
}

static uint8_t chip[1024];

static bool read_chip(void *context, size_t offset, void *buffer, size_t size)
{
    (void)context;
    memcpy(buffer, chip + offset, size);
    return true;
}

static bool program_chip(void *context, size_t offset, const void *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++)
        if (chip[offset + i] != 0)
            abort();
    memcpy(chip + offset, bytes, size);
    return true;
}

static bool erase_chip(void *context, size_t offset)
{
    (void)context;
    memset(chip + offset, 0, sizeof chip / 2);
    return true;
}

static const unspool_store ram_memory = {
    .medium = unspool_retained_ram, .size = sizeof chip, .ram = chip};
static const unspool_store flash_memory = {.medium = unspool_flash,
                                           .size = sizeof chip,
                                           .flash = {.read = read_chip,
                                                     .program = program_chip,
                                                     .erase = erase_chip,
                                                     .sector_size = sizeof chip / 2,
                                                     .erases_to_zero = true}};
UNSPOOL_RAM_ARCHIVE(in_ram, &ram_memory, 3);
UNSPOOL_FLASH_ARCHIVE(in_flash, &flash_memory, 3);

/* The input is flipped into an archive that has two records. Whatever that leaves, dropping every
 * record comes to an end, and there is then room for a new one. */
static void damage_archive(const unspool_store *archive, const uint8_t *data, size_t size)
{
    memset(chip, 0, sizeof chip);
    unspool_record_reset(archive, &config, "first");
    unspool_record_reset(archive, &config, "second");
    for (size_t i = 0; i + 2 < size && i < 48; i += 3)
        chip[(size_t)(data[i] << 8 | data[i + 1]) % sizeof chip] ^= data[i + 2];
    for (int left = 4; unspool_record_find(archive, NULL) != UNSPOOL_ERR_NO_RECORD; left--) {
        unspool_record_print(archive, &config);
        if (left == 0 || unspool_record_drop(archive))
            abort();
    }
    if (unspool_record_reset(archive, &config, "third") || unspool_record_find(archive, NULL))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t commit[] = {(uint32_t)size, ~(uint32_t)size}, crc;
    size_t room = RAM_HEADER + (size < 64 ? 64 : (size + 7) / 8 * 8);
    uint8_t *ram;

    if (size < sizeof crc || size > 2048)
        return -1;
    config.port.write = check_text;
    ram = calloc(room, 1);
    read_store(memcpy(ram, data, size), size);

    crc = unspool_crc32(0, data, size - sizeof crc);
    memcpy(ram, commit, sizeof commit);
    memcpy(ram + RAM_HEADER, data, size);
    memcpy(ram + RAM_HEADER + size - sizeof crc, &crc, sizeof crc);
    read_store(ram, room);
    free(ram);
    unspool_signature_of(data, size, false);
    damage_archive(size % 2 ? &in_ram : &in_flash, data, size);
    return 0;
}
