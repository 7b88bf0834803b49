/* A record's bytes and text lines, against docs/record-format.md. */
#include <stdio.h>

#include "stores.h"

#define HEADER 'U', 'S', 'P', 'R', 1, W, ELF_MACHINE, 0

TEST(text_lines_carry_the_record_with_a_checksum_each)
{
    static char lines[sizeof output];
    size_t size, length = 0;

    assert_int_equal(reference_crc(0, "123456789", 9),
                     0xcbf43926); /* the catalogue's check value */
    make_crash(20);
    for (int extra = 0; extra < 25; extra++) {
        event.message = &"a message of up to 24 by"[extra];
        save_anew(0);
        size = fetch_record();
        length = 0;
        for (size_t at = 0; at < size; at += 24) {
            size_t count = size - at < 24 ? size - at : 24;

            length += sprintf(lines + length, "unspool-record %zu ", at / 24);
            for (size_t i = 0; i < count; i++)
                length += sprintf(lines + length, "%02x", record[at + i]);
            length +=
                sprintf(lines + length, " %08x%s\n", reference_crc(at / 24, record + at, count),
                        at + count == size ? " last" : "");
        }
        output[0] = '\0';
        assert_code(unspool_record_print_lines(&store, &config), ERR_OK);
        assert_string_equal(output, lines);
    }
}

#define plant(...) plant_record((uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

TEST(a_record_written_from_the_manual_with_parts_and_fields_from_the_future)
{
    /* clang-format off */
    plant(HEADER,
          1, 12,   4, 9, 1, 1, 0xc0, 0x84, 0x3d, 0, 'h', 0, 77, 77, /* event, and two more fields */
          200, 0x83, 0, 1, 2, 3,                                    /* unknown, with a long length */
          3, 1,    2,                                               /* origin, short of two fields */
          7, 3,    0x00, 0x80, 0x20,                                /* a frame at 0x1000 */
          7, 3,    0x73, 0x7c, 0x02,                                /* two more, by stack scan */
          13, 3,   1, 0xa4, 0x1f,                                   /* recovered, 4004 */
          0, 0);
    /* clang-format on */
    assert_string_equal(without_checks(print_saved()),
                        text("=== event watchdog, number 9, CPU 1, boot time 1.000000: \"h\"\n"
                             "=== in IRQ 0\n#0  %s\n#1  %s  (guess: stack scan)\n"
                             "#2  %s  (guess: stack scan)\n"
                             "end: recovered (ERR_NATIVE_LOOKUP_RANGE)\n",
                             shown(0x1000), shown(0xffc), shown(0xffe)));
}

TEST(a_malformed_record_is_refused_though_its_checksum_is_right)
{
    plant(HEADER, 1, 100, 0, 0);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
    assert_output_has("end: truncated (ERR_RECORD_DAMAGED)\n");
    plant(HEADER, 15, 2, 0, 50, 0, 0);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
    plant(HEADER, 99, 0xff, 0xff, 0xff, 0xff, 0xff, 0, 0);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
    plant(HEADER, 0, 0, 0);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
    plant('X', 'S', 'P', 'R', 1, W, ELF_MACHINE, 0, 0, 0);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
}

TEST(a_record_of_a_later_version_is_kept_for_upload)
{
    make_crash(2);
    plant('U', 'S', 'P', 'R', 2, W, ELF_MACHINE, 0, 9, 9, 9);
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_UNSUPPORTED);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_int_equal(fetch_record(), 15);
}
