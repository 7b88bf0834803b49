#include "assembler.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>

#define MAX_FDES 128

bool with_header;

struct header {
    uint8_t version, pointer_encoding, count_encoding, table_encoding;
    int32_t eh_frame;
    uint32_t count;
    int32_t table[MAX_FDES][2];
};
#define header (*(struct header *)arena.index)
#define section arena.tables

static word indirect_pointers[MAX_FDES];

static uint8_t *at, *entry, *current_cie;
static cie_options current;
static uint8_t encoding;
static word function_start;
static bool finished;

static void put(int64_t value, int64_t size)
{
    memcpy(at, &value, (size_t)size);
    at += size;
}

static void put_uleb(uint64_t value)
{
    for (; value > 0x7f; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at++ = (uint8_t)value;
}

static void put_sleb(int64_t value)
{
    for (; value < -64 || value > 63; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at++ = value & 0x7f;
}

static void put_encoded(uint8_t format, word value)
{
    static const int64_t sizes[] = {W, 0, 2, 4, 8, W, W, W};

    if (format == DW_EH_PE_uleb128)
        put_uleb(value);
    else if (format == DW_EH_PE_sleb128)
        put_sleb((unspool_sword)value);
    else
        put((unspool_sword)value, sizes[format & 7]);
}

static void put_pointer(uint8_t how, word address)
{
    const word bases[8] = {images[0].load_bias, UNSPOOL_ADDRESS(at), images[0].code.start,
                           images[0].data_base, function_start,      images[0].load_bias};
    static unsigned next;

    if (how & DW_EH_PE_indirect) {
        word *slot = &indirect_pointers[next++ % MAX_FDES];
        static unspool_range readable;

        readable = (unspool_range)UNSPOOL_RANGE_OF(indirect_pointers);
        config.readable = &readable;
        config.readable_count = 1;
        *slot = address;
        address = UNSPOOL_ADDRESS(slot);
    }
    while ((how & 0x70) == DW_EH_PE_aligned && (at - section) % W != 0)
        *at++ = 0;
    put_encoded(how & 0x0f, address - bases[how >> 4 & 7]);
}

/* Operands: a digit is a size in bytes, u and s are LEB128, p is a pointer, e is one after its
 * encoding. */
static const int64_t *put_operands(const char *formats, const int64_t *operand)
{
    for (const char *format = formats ? formats : ""; *format; format++, operand++) {
        if (*format == 'u')
            put_uleb((uint64_t)*operand);
        else if (*format == 's')
            put_sleb(*operand);
        else if (*format == 'p')
            put_pointer(encoding, (word)*operand);
        else if (*format == 'e')
            put_pointer(at[-1], (word)*operand);
        else
            put(*operand, *format == 'w' ? W : *format - '0');
    }
    return operand;
}

void put_instructions(const int64_t *list, size_t count)
{
    static const char *const formats[256] = {
        [DW_CFA_offset] = "u",
        [DW_CFA_set_loc] = "p",
        [DW_CFA_advance_loc1] = "1",
        [DW_CFA_advance_loc2] = "2",
        [DW_CFA_advance_loc4] = "4",
        [DW_CFA_MIPS_advance_loc8] = "8",
        [DW_CFA_offset_extended] = "uu",
        [DW_CFA_offset_extended_sf] = "us",
        [DW_CFA_GNU_negative_offset_extended] = "uu",
        [DW_CFA_restore_extended] = "u",
        [DW_CFA_undefined] = "u",
        [DW_CFA_same_value] = "u",
        [DW_CFA_register] = "uu",
        [DW_CFA_def_cfa] = "uu",
        [DW_CFA_def_cfa_sf] = "us",
        [DW_CFA_def_cfa_register] = "u",
        [DW_CFA_def_cfa_offset] = "u",
        [DW_CFA_def_cfa_offset_sf] = "s",
        [DW_CFA_val_offset] = "uu",
        [DW_CFA_val_offset_sf] = "us",
        [DW_CFA_expression] = "u",
        [DW_CFA_val_expression] = "u",
        [DW_CFA_GNU_args_size] = "u",
    };

    for (const int64_t *next = list; next < list + count;) {
        int64_t opcode = *next++;

        put(opcode >= DW_CFA_advance_loc ? opcode + *next++ : opcode, 1);
        next = put_operands(formats[opcode], next);
    }
}

void put_expression(const int64_t *list, size_t count)
{
    static const char *const formats[256] = {
        [DW_OP_addr] = "w",        [DW_OP_const1u] = "1",
        [DW_OP_const1s] = "1",     [DW_OP_const2u] = "2",
        [DW_OP_const2s] = "2",     [DW_OP_const4u] = "4",
        [DW_OP_const4s] = "4",     [DW_OP_const8u] = "8",
        [DW_OP_const8s] = "8",     [DW_OP_constu] = "u",
        [DW_OP_consts] = "s",      [DW_OP_pick] = "1",
        [DW_OP_plus_uconst] = "u", [DW_OP_bra] = "2",
        [DW_OP_skip] = "2",        [DW_OP_regx] = "u",
        [DW_OP_bregx] = "us",      [DW_OP_deref_size] = "1",
        [DW_OP_xderef_size] = "1", [DW_OP_GNU_encoded_addr] = "1e",
    };
    uint8_t *length = at++;

    for (const int64_t *next = list; next < list + count;) {
        int64_t op = *next++;

        put(op, 1);
        next = put_operands(op >= DW_OP_breg0 && op <= DW_OP_breg31 ? "s" : formats[op], next);
    }
    assert_true(at - length <= 0x80);
    save_seed("expressions", length + 1, (size_t)(at - length - 1));
    *length = (uint8_t)(at - length - 1);
}

void put_bytes(const int64_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put(list[i], 1);
}

uint8_t *current_entry(void)
{
    return entry;
}

/* With no padding, so that most fields are unaligned and an entry's last byte matters. */
static void end_entry(void)
{
    int64_t length;

    if (!entry)
        return;
    length = at - entry - (current.extended_length ? 12 : 4);
    memcpy(entry + (current.extended_length ? 4 : 0), &length, current.extended_length ? 8 : 4);
    entry = NULL;
}

static void begin_entry(void)
{
    entry = at;
    put(-1, 4);
    if (current.extended_length)
        put(0, 8);
}

static void put_augmentation_data(const char *letters)
{
    uint8_t *length = at++;

    for (; *letters; letters++) {
        if (*letters == 'R')
            put(encoding, 1);
        if (*letters == 'L')
            put(DW_EH_PE_udata4, 1);
        if (*letters == 'P') {
            put(*current.personality_encoding, 1);
            if (at[-1] != DW_EH_PE_omit)
                put_pointer(at[-1] & 0x7f, function(9));
        }
    }
    *length = (uint8_t)(at - length - 1);
}

void begin_cie(cie_options options)
{
    int column = options.return_column ? options.return_column : RA;

    end_entry();
    current = options;
    current.augmentation = options.augmentation ? options.augmentation : "zR";
    encoding = options.encoding ? *options.encoding : DW_EH_PE_pcrel | DW_EH_PE_sdata4;
    if (!strchr(current.augmentation, 'R'))
        encoding = DW_EH_PE_absptr;

    current_cie = at;
    begin_entry();
    put(0, 4);
    put(options.version ? options.version : 1, 1);
    at = (uint8_t *)stpcpy((char *)at, current.augmentation) + 1;
    if (options.version == 4)
        bytes(options.address_size ? options.address_size : W, 0);
    put_uleb(options.code_alignment ? (uint64_t)options.code_alignment : 1);
    put_sleb(-W);
    if (options.version > 1)
        bytes(column | 0x80, 0); /* padded, so that it differs from version 1's byte */
    else
        bytes(column);
    if (current.augmentation[0] == 'z')
        put_augmentation_data(current.augmentation);
    if (!options.no_instructions)
        cfi(DW_CFA_def_cfa, SP, FRAME_WORDS * W, DW_CFA_offset_extended, column, 1);
}

void fde_at(word start, word size)
{
    if (!current_cie)
        cie(0);
    end_entry();
    begin_entry();
    if (header.count < MAX_FDES) {
        header.table[header.count][0] = (int32_t)(start - UNSPOOL_ADDRESS(&header));
        header.table[header.count++][1] = (int32_t)((uintptr_t)entry - (uintptr_t)&header);
    }
    put(at - current_cie, 4);
    function_start = 0;
    put_pointer(encoding, start);
    put_encoded(encoding & 0x0f, size);
    function_start = start;
    if (strchr(current.augmentation, 'L'))
        bytes(4, DW_CFA_high_user, DW_CFA_high_user, DW_CFA_high_user, DW_CFA_high_user);
    else if (current.augmentation[0] == 'z')
        bytes(0);
}

void fde(int n)
{
    fde_at(function(n), FUNCTION_SIZE);
}

void root_fde(int n)
{
    fde(n);
    cfi(DW_CFA_undefined, RA);
}

void terminator(void)
{
    end_entry();
    put(0, 4);
}

word returns_to(word sp, int n)
{
    poke(sp + (FRAME_WORDS - 1) * W, as_saved(call_in(n)));
    return sp + FRAME_WORDS * W;
}

void reset_assembler(void)
{
    ASAN_UNPOISON_MEMORY_REGION(section, sizeof section);
    ASAN_UNPOISON_MEMORY_REGION(&header, sizeof header);
    memset(&header, 0, sizeof header);
    at = section;
    entry = current_cie = NULL;
    with_header = true;
    finished = false;
}

static int by_start(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* Under ASan, a read of even one byte past either table is then caught. */
void finish_tables(unspool_image *image)
{
    const uint8_t *header_end;

    if (finished)
        return;
    finished = true;
    header_end = (const uint8_t *)&header.table[header.count];
    end_entry();
    image->tables = (unspool_range)UNSPOOL_RANGE(section, at);
    ASAN_POISON_MEMORY_REGION(at, (size_t)(section + sizeof section - at));
    if (!with_header)
        return;

    header.version = 1;
    header.pointer_encoding = DW_EH_PE_pcrel | DW_EH_PE_sdata4;
    header.count_encoding = DW_EH_PE_udata4;
    header.table_encoding = DW_EH_PE_datarel | DW_EH_PE_sdata4;
    header.eh_frame = (int32_t)((uintptr_t)section - (uintptr_t)&header.eh_frame);
    qsort(header.table, header.count, sizeof header.table[0], by_start);
    image->index = (unspool_range)UNSPOOL_RANGE(&header, header_end);
    ASAN_POISON_MEMORY_REGION(header_end, (size_t)((const uint8_t *)(&header + 1) - header_end));
}
