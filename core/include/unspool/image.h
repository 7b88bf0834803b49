/* Images: the code that may appear in a trace, and the tables that describe it. */
#ifndef UNSPOOL_IMAGE_H
#define UNSPOOL_IMAGE_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS_

typedef struct unspool_image unspool_image;

/* A kind of unwind table. Name one in an image; do not call it. The type is private. */
typedef unspool_error_code unspool_table_format(struct unspool_table *table, unspool_word address,
                                                struct unspool_row *row);

/* `tables` is .eh_frame, and `index` is .eh_frame_hdr or empty. */
unspool_table_format unspool_eh_frame;

/* `tables` is what `unspool unwind` generates. */
unspool_table_format unspool_compact_tables;

/* Room for any function's name and its terminator. */
#define UNSPOOL_NAME_SIZE 80

/* A source of function names. For `address`, it fills `name`, which has UNSPOOL_NAME_SIZE bytes,
 * and gives the function's start. It returns false if the address is in no function. */
typedef bool unspool_name_source(const unspool_image *image, unspool_word address, char *name,
                                 unspool_word *function);

/* `names` is what `unspool names` generates. */
unspool_name_source unspool_name_table;

/* Every range holds run-time addresses. Tables and the build ID are read in place, not through the
 * port's `read`, so they must be mapped for as long as the image is declared. */
struct unspool_image {
    unspool_range code;
    unspool_table_format *format;
    unspool_range tables;
    unspool_range index;
    unspool_range build_id; /* the whole .note.gnu.build-id section */

    /* With this the report names its frames. Default: addresses alone. */
    unspool_name_source *find_name;
    unspool_range names;

    const char *name;
    /* Run-time minus link-time address. It is added to the absolute addresses in the tables, which
     * must be as the linker wrote them. */
    unspool_word load_bias;
    /* The base of DW_EH_PE_datarel pointers in .eh_frame, for a toolchain that writes them. */
    unspool_word data_base;
    /* How many bytes below SP the code may use: 128 for x86_64 user code. Default: none. */
    uint16_t red_zone;
    /* Unprivileged code cannot run here, so a context that claims to is not walked. */
    bool privileged;
    /* The code is never read, so its return addresses pass the call check unseen. */
    bool execute_only;
};

/* Defined by the linker fragments in port/. */
extern const char unspool_code_start[], unspool_code_end[];
extern const char unspool_eh_frame_start[], unspool_eh_frame_end[];
extern const char unspool_eh_frame_hdr_start[], unspool_eh_frame_hdr_end[];
extern const char unspool_build_id_start[], unspool_build_id_end[];
extern const char unspool_tables_start[], unspool_tables_end[];
extern const char unspool_names_start[], unspool_names_end[];

/* The members for the image that this code is linked into. More may follow it:
 *
 *     static const unspool_image image = {UNSPOOL_THIS_IMAGE, .privileged = true};
 */
#define UNSPOOL_THIS_IMAGE                                                                         \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end), .format = unspool_eh_frame,       \
    .tables = UNSPOOL_RANGE(unspool_eh_frame_start, unspool_eh_frame_end),                         \
    .index = UNSPOOL_RANGE(unspool_eh_frame_hdr_start, unspool_eh_frame_hdr_end),                  \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

/* The same, with generated tables in place of .eh_frame. */
#define UNSPOOL_THIS_IMAGE_COMPACT                                                                 \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end), .format = unspool_compact_tables, \
    .tables = UNSPOOL_RANGE(unspool_tables_start, unspool_tables_end), .index = {0, 0},            \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

/* The members for its generated names, to follow either. */
#define UNSPOOL_THIS_IMAGE_NAMES                                                                   \
    .find_name = unspool_name_table, .names = UNSPOOL_RANGE(unspool_names_start, unspool_names_end)

UNSPOOL_END_DECLS_

#endif
