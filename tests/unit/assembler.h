/* Assembles .eh_frame for the unit tests. The opcodes' numbers come from elfutils' <dwarf.h>, not
 * from the library.
 *
 *     fde(0);
 *     cfi(DW_CFA_advance_loc, 4, DW_CFA_def_cfa_offset, 16);
 */
#ifndef ASSEMBLER_H
#define ASSEMBLER_H

#include <dwarf.h>

#include "world.h"

#define LIST(...) (const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)

/* Zero means: version 1, "zR", pcrel sdata4, a code factor of 1, the usual return column. */
typedef struct {
    int version;
    const char *augmentation;
    const uint8_t *encoding, *personality_encoding;
    bool extended_length;
    int code_alignment, return_column, address_size;
    bool no_instructions; /* otherwise it has the rules of FRAME_WORDS */
} cie_options;

#define ENCODING(value) (&(const uint8_t){(uint8_t)(value)})

/* The usual CIE describes a frame of this many words, whose top one is the return address. */
#define FRAME_WORDS 4

/* Each of these ends the entry before it. An FDE with no CIE before it gets the usual one. */
#define cie(...) begin_cie((cie_options){__VA_ARGS__})
void begin_cie(cie_options options);
void fde(int n);
void fde_at(word start, word size);
void terminator(void);

/* Opcodes, each followed by its operands. */
#define cfi(...) put_instructions(LIST(__VA_ARGS__))
void put_instructions(const int64_t *list, size_t count);

/* The block of the instruction just given. */
#define expression(...) put_expression(LIST(__VA_ARGS__))
void put_expression(const int64_t *list, size_t count);

#define bytes(...) put_bytes(LIST(__VA_ARGS__))
void put_bytes(const int64_t *list, size_t count);

/* Where the open entry starts, for a test that damages it after finish_world. */
uint8_t *current_entry(void);

/* Whether there is an .eh_frame_hdr; by default there is. */
extern bool with_header;

/* An FDE for function n that marks it as outermost. */
void root_fde(int n);
/* Makes the frame at `sp` return into function n, and gives the caller's SP. */
word returns_to(word sp, int n);

void reset_assembler(void);
void finish_tables(unspool_image *image);

#endif
