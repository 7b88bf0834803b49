/* Images: the code that may appear in a trace, and the tables that describe it. */
#ifndef UNSPOOL_IMAGE_H
#define UNSPOOL_IMAGE_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS_

typedef struct unspool_image unspool_image;

/* A kind of unwind table. Name one as an image's `format`; do not call it. The type is private. */
typedef unspool_error_code unspool_table_format(struct unspool_table *table, unspool_word address,
                                                struct unspool_row *row);

/* The compiler's DWARF CFI. The image's `tables` is .eh_frame, and its `index` is .eh_frame_hdr. */
unspool_table_format unspool_eh_frame;

/* Compact tables. The image's `tables` is what `unspool link` or `unspool unwind` generates. */
unspool_table_format unspool_compact_tables;

/* The size of a buffer that holds any function's name and its terminator. */
#define UNSPOOL_NAME_SIZE 80

/* A source of function names. It finds the function that holds `address`, writes its name to
 * `name`, which has UNSPOOL_NAME_SIZE bytes, and stores its start in `*function`. It returns false
 * if the address is in no function. */
typedef bool unspool_name_source(const unspool_image *image, unspool_word address, char *name,
                                 unspool_word *function);

/* Generated names. The image's `names` is what `unspool link` or `unspool names` generates. */
unspool_name_source unspool_name_table;

/* One linked program or module. Every range holds run-time addresses. Unless it is a
 * UNSPOOL_USER_IMAGE, its tables and build ID are read in place, not through the port's `read`, so
 * they must be mapped for as long as the image is declared. */
struct unspool_image {
    /* The image's instructions. Generated tables or names add any code that lies elsewhere, such as
     * in RAM, and leave out any hole. The walk reads all of it unless `execute_only` is set.
     * Required. */
    unspool_range code;
    /* The kind of table in `tables`: unspool_eh_frame or unspool_compact_tables. Default: the image
     * has no tables, so its frames' callers can only be guessed. */
    unspool_table_format *format;
    /* The unwind tables. Required with a `format`. */
    unspool_range tables;
    /* For unspool_eh_frame: the .eh_frame_hdr section, which allows a binary search. Default: none,
     * so each lookup scans `tables`. */
    unspool_range index;
    /* The whole .note.gnu.build-id section, by which a report or a record says which build crashed.
     * Optional. */
    unspool_range build_id;

    /* Gives the report its function names, as unspool_name_table does. Default: the report shows
     * addresses alone. */
    unspool_name_source *find_name;
    /* The generated table that unspool_name_table reads. */
    unspool_range names;

    /* The name that the report gives this image. Optional. */
    const char *name;
    /* The run-time address minus the link-time address. It is added to the absolute addresses in
     * the tables, which must be as the linker wrote them. Default: 0. */
    unspool_word load_bias;
    /* The base of DW_EH_PE_datarel pointers in .eh_frame. It is needed only with a toolchain that
     * writes such pointers. */
    unspool_word data_base;
    /* How many bytes below SP the code may use: 128 for x86_64 user code. Default: none. */
    uint16_t red_zone;
    /* Set this if only privileged code can run here. An unprivileged context whose PC is in this
     * image then ends the walk as foreign-mode. Default: false. */
    bool privileged;
    /* Set this if the code cannot be read. Return addresses in this image then skip the call check,
     * and unspool_check_config cannot detect stale tables. Default: false. */
    bool execute_only;
#if UNSPOOL_FINDS_IMAGES_
    /* Private: UNSPOOL_USER_IMAGE sets it. */
    bool is_user_;
#endif
};

/* Defined by the linker fragments in port/. */
extern const char unspool_code_start[], unspool_code_end[];
extern const char unspool_eh_frame_start[], unspool_eh_frame_end[];
extern const char unspool_eh_frame_hdr_start[], unspool_eh_frame_hdr_end[];
extern const char unspool_build_id_start[], unspool_build_id_end[];
extern const char unspool_tables_start[], unspool_tables_end[];
extern const char unspool_names_start[], unspool_names_end[];

/* The members that describe the image that this code is linked into, with its .eh_frame. Other
 * members may follow:
 *
 *     static const unspool_image image = {UNSPOOL_THIS_IMAGE, .privileged = true};
 */
#define UNSPOOL_THIS_IMAGE                                                                         \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end), .format = unspool_eh_frame,       \
    .tables = UNSPOOL_RANGE(unspool_eh_frame_start, unspool_eh_frame_end),                         \
    .index = UNSPOOL_RANGE(unspool_eh_frame_hdr_start, unspool_eh_frame_hdr_end),                  \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

/* Like UNSPOOL_THIS_IMAGE, with compact tables in place of .eh_frame. */
#define UNSPOOL_THIS_IMAGE_COMPACT                                                                 \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end), .format = unspool_compact_tables, \
    .tables = UNSPOOL_RANGE(unspool_tables_start, unspool_tables_end), .index = {0, 0},            \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

/* Like UNSPOOL_THIS_IMAGE, with no tables, for an image that saves outlines. */
#define UNSPOOL_THIS_IMAGE_OUTLINED                                                                \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end),                                   \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

/* The members for this image's generated names. Put it after either macro above. */
#define UNSPOOL_THIS_IMAGE_NAMES                                                                   \
    .find_name = unspool_name_table, .names = UNSPOOL_RANGE(unspool_names_start, unspool_names_end)

#if UNSPOOL_FINDS_IMAGES_
/* The members that make an image a user program's, for `find_image` to return. Nothing in it is
 * trusted: its code, its .eh_frame and its build ID are read only through the port's `read`, and it
 * is entered only by an unprivileged context. With an `index`, `tables` may be any range that holds
 * .eh_frame, and `build_id` may be a whole segment of notes.
 *
 *     process->image = (unspool_image){UNSPOOL_USER_IMAGE, .code = text, .tables = eh_frame};
 */
#define UNSPOOL_USER_IMAGE .format = unspool_user_eh_frame_, .is_user_ = true
unspool_table_format unspool_user_eh_frame_;
#endif

UNSPOOL_END_DECLS_

#endif
