/* Images: the code that may appear in a trace, and the tables that describe it. */
#ifndef UNSPOOL_IMAGE_H
#define UNSPOOL_IMAGE_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS

typedef struct unspool_image unspool_image;

/* A kind of unwind table. Name one in an image; do not call it. */
typedef unspool_error_code unspool_table_format(struct unspool_scope *scope,
                                                const unspool_image *image, unspool_word address,
                                                struct unspool_row *row);

/* `tables` is .eh_frame, and `index` is .eh_frame_hdr or empty. */
unspool_table_format unspool_eh_frame;

/* Every range holds run-time addresses. Tables and the build ID are read in place, not through the
 * port's `read`, so they must be mapped for as long as the image is declared. */
struct unspool_image {
    unspool_range code;
    unspool_table_format *format;
    unspool_range tables;
    unspool_range index;
    unspool_range build_id; /* the whole .note.gnu.build-id section */

    const char *name;
    /* Run-time minus link-time address. It is added to the absolute addresses in the tables, which
     * must be as the linker wrote them. */
    unspool_word load_bias;
    /* The base of DW_EH_PE_datarel pointers in .eh_frame, for a toolchain that writes them. */
    unspool_word data_base;
    /* Unprivileged code cannot run here, so a context that claims to is not walked. */
    bool privileged;
    /* The code is never read, so its return addresses pass the call check unseen. */
    bool execute_only;
};

/* Defined by the linker fragment, unspool.ld. */
extern const char unspool_code_start[], unspool_code_end[];
extern const char unspool_eh_frame_start[], unspool_eh_frame_end[];
extern const char unspool_eh_frame_hdr_start[], unspool_eh_frame_hdr_end[];
extern const char unspool_build_id_start[], unspool_build_id_end[];

/* The members for the image that this code is linked into. More may follow it:
 *
 *     static const unspool_image image = {UNSPOOL_THIS_IMAGE, .privileged = true};
 */
#define UNSPOOL_THIS_IMAGE                                                                         \
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end), .format = unspool_eh_frame,       \
    .tables = UNSPOOL_RANGE(unspool_eh_frame_start, unspool_eh_frame_end),                         \
    .index = UNSPOOL_RANGE(unspool_eh_frame_hdr_start, unspool_eh_frame_hdr_end),                  \
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)

UNSPOOL_END_DECLS

#endif
