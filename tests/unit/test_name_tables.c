/* The reader of name tables, on one that is written out from docs/formats.md. */
#include "agreement.h"
#include "stores.h"
#include "tables.h"

#define UNITS(bytes) ((bytes) / INSTRUCTION_ALIGNMENT)

/* "uart_init" is units 0 to 10, "uart_isr" 16 to 20, and "main", in a second block, 100 to 300. */
static struct names_table {
    struct header header;
    uint32_t block_count, pair_count, alignment, blocks[2][2];
    uint8_t pairs[2][2], stream[28];
} *const names = (struct names_table *)(arena.tables + 4096);

static void build_names(void)
{
    enum {
        IN = 0x80,
        MAIN_ = 0x81
    };

    place(&images[0].names, names, sizeof *names);
    images[0].find_name = unspool_name_table;
    *names = (struct names_table){
        header_for("USPN", 610),
        .block_count = 2,
        .pair_count = 2,
        .alignment = 8,
        .blocks = {{0, 0}, {100, 16}},
        .pairs = {{'i', 'n'}, {IN, 0}},
        .stream = {2 * 10,
                   'u',
                   'a',
                   'r',
                   't',
                   '_',
                   IN,
                   'i',
                   't',
                   0,
                   2 * 4 + 1,
                   80,
                   6,
                   's',
                   'r',
                   0,
                   0x80 | 2 * 200 % 128,
                   2 * 200 / 128,
                   'm',
                   'a',
                   MAIN_},
    };
    save_seed("tables", names, sizeof *names);
}

static const char *name_at(word unit)
{
    char name[UNSPOOL_NAME_SIZE];
    word start;

    if (!unspool_name_table(&images[0], at_unit(unit), name, &start))
        return "none";
    return text("%s+%u", name, (unsigned)UNITS(at_unit(unit) - start));
}

TEST(a_name_covers_its_function_and_no_gap)
{
    build_names();
    assert_string_equal(name_at(0), "uart_init+0");
    assert_string_equal(name_at(9), "uart_init+9");
    assert_string_equal(name_at(10), "none");
    assert_string_equal(name_at(15), "none");
    assert_string_equal(name_at(16), "uart_isr+0");
    assert_string_equal(name_at(20), "none");
    assert_string_equal(name_at(299), "main+199");
    assert_string_equal(name_at(300), "none");
    assert_string_equal(name_at(610), "none");
}

#define assert_no_name(change, unit)                                                               \
    do {                                                                                           \
        build_names();                                                                             \
        (change);                                                                                  \
        assert_string_equal(name_at(unit), "none");                                                \
    } while (0)

TEST(a_damaged_table_gives_no_name)
{
    assert_no_name(names->header.magic[3] = 'U', 0);
    assert_no_name(names->block_count = 0x20000000, 0);
    assert_no_name(names->blocks[1][1] = 29, 100);
    assert_no_name(names->stream[1] = 0x82, 0);
    assert_no_name(names->pairs[0][0] = 0x80, 0); /* ever deeper */
    assert_no_name(names->pairs[0][1] = 0x80, 0); /* ever longer */
    assert_no_name(memset(&names->stream[1], 0x1f, 3), 0);
    assert_no_name(images[0].names.end -= 8, 100);
}

TEST(the_report_names_a_return_address_from_inside_its_call)
{
    build_table();
    build_names();
    start_at(after_call(at_unit(10)), START_SP);
    regs.pc_is_return_address = true;
    report();
    assert_output_has(text("#0  %s  uart_init+0x%x  (return address)\n", shown(at_unit(10)),
                           10 * INSTRUCTION_ALIGNMENT));

    regs.pc_is_return_address = false;
    report();
    assert_output_has(text("#0  %s\n", shown(at_unit(10))));
}

TEST(the_self_check_finds_tables_or_names_from_another_build)
{
    const uint32_t check_value = 0xcbf43926; /* CRC-32's, for these nine bytes */

    build_table();
    build_names();
    memcpy(arena.code, "123456789", 9);
    images[0].code.end = function(0) + 9;
    table->header.size = names->header.size = 9;
    table->header.crc = names->header.crc = check_value;
    assert_code(unspool_check_config(&config), ERR_OK);

    names->header.crc++;
    assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
    assert_output_has("image 0 has tables or names from another build");
    images[0].names.end = 0;
    arena.code[8]++;
    assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
    arena.code[8]--;
    images[0].code.end--;
    assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
    table->header.start_low -= 64;
    assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
}

/* Its lookups are only samples, but the checksum must see every byte, with or without a hook. */
TEST(the_self_check_finds_a_change_to_any_byte_of_the_code)
{
    const word size = 299;

    build_table();
    fill_randomly(arena.code, size);
    images[0].code.end = function(0) + size;
    table->header.size = size;
    table->header.crc = reference_crc(0, arena.code, size);
    for (int is_hooked = 0; is_hooked < 2; is_hooked++) {
        config.port.read = is_hooked ? read_plainly : NULL;
        assert_code(unspool_check_config(&config), ERR_OK);
        for (word at = 0; at < size; at++) {
            output[0] = '\0';
            arena.code[at] ^= 1;
            assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
            arena.code[at] ^= 1;
        }
    }
}
