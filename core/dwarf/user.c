/* The .eh_frame of a user program. It may be unmapped, or change while it is read, so one FDE and
 * its CIE are copied through the port's `read`, and the usual parser runs on that copy:
 *
 *     user memory   | CIE |  ...  | FDE |  ...
 *     the copy      | CIE | FDE |
 *
 * A PC-relative address in the copied FDE is off by as much as the FDE has moved. So the address
 * that is looked up moves by the same amount. */
#include "base/arch.h"
#include "dwarf/check_row.h"
#include "dwarf/entry.h"
#include "dwarf/expression.h"
#include "dwarf/index.h"

#if UNSPOOL_FINDS_IMAGES_

#define USER_CIE_SIZE 64u
#define USER_FDE_SIZE 960u
#define USER_FDE_HEAD_SIZE 48u /* holds all that comes before the instructions */
#define USER_EXPRESSION_SIZE 128u
#define USER_INDEX_HEAD_SIZE 24u
#define USER_SCAN_MAX_ENTRIES 8192u

/* How every entry starts. An extended length is too long for the copy anyway. */
typedef struct {
    uint32_t length, cie_pointer;
} entry_head;

typedef struct {
    const unspool_table *user;
    unspool_word cie_address, next_entry; /* in user memory */
    unspool_word fde_shift;               /* from there to here */
    unspool_fde fde;
    unspool_image image;
    unspool_table table;
    struct {
        union {
            entry_head head;
            uint8_t bytes[USER_CIE_SIZE];
        } cie;
        union {
            entry_head head;
            uint8_t bytes[USER_FDE_SIZE];
        } fde;
    } entries;
} entry_copy;

static bool copy_from(const unspool_table *user, const unspool_range *range, unspool_word address,
                      unspool_word size, void *bytes)
{
    const unspool_port *port = &user->config->port;

    return port->read && unspool_contains_all(range, address, size) &&
           unspool_load_bytes(port, address, (size_t)size, bytes);
}

/* As much as `range` has of `size` bytes. Gives how many that is, or zero on failure. */
static size_t copy_up_to(const unspool_table *user, const unspool_range *range,
                         unspool_word address, size_t size, void *bytes)
{
    size = unspool_min(size, range->end - address);
    return copy_from(user, range, address, size, bytes) ? size : 0;
}

static unspool_error_code copy_cie(entry_copy *copy, unspool_word address)
{
    const unspool_range *tables = &copy->user->image->tables;
    entry_head head;

    if (address == copy->cie_address && copy->table.open.eh_frame.cie.address)
        return UNSPOOL_ERR_OK;
    copy->cie_address = address;
    copy->table.open.eh_frame.cie.address = 0;
    if (!copy_from(copy->user, tables, address, sizeof head, &head))
        return UNSPOOL_ERR_MEMORY_READ;
    if (head.length > USER_CIE_SIZE - sizeof head.length)
        return UNSPOOL_ERR_CFI_TOO_LONG;
    /* It is padded with DW_CFA_nop, so that the FDE comes next. */
    unspool_clear(copy->entries.cie.bytes, USER_CIE_SIZE);
    if (!copy_from(copy->user, tables, address, sizeof head.length + head.length,
                   copy->entries.cie.bytes))
        return UNSPOOL_ERR_MEMORY_READ;
    copy->entries.cie.head.length = USER_CIE_SIZE - sizeof head.length;
    return UNSPOOL_ERR_OK;
}

/* Copies and parses at most `limit` bytes of the entry at `address`. As with unspool_parse_entry,
 * the size is zero for one that covers no code. */
static unspool_error_code copy_entry(entry_copy *copy, unspool_word address, size_t limit)
{
    const unspool_range *tables = &copy->user->image->tables;
    entry_head head, *copied = &copy->entries.fde.head;
    unspool_error_code code;

    head.length = head.cie_pointer = 0;
    copy->fde.start = copy->fde.size = 0;
    copy->next_entry = tables->end;
    if (!copy_up_to(copy->user, tables, address, sizeof head, &head))
        return UNSPOOL_ERR_MEMORY_READ;
    if (head.length == 0) /* the terminator */
        return UNSPOOL_ERR_OK;
    copy->next_entry = address + sizeof head.length + head.length;
    if (head.cie_pointer == 0)
        return UNSPOOL_ERR_OK;
    if ((code = copy_cie(copy, address + sizeof head.length - head.cie_pointer)))
        return code;

    head.length = (uint32_t)unspool_min(head.length, limit - sizeof head.length);
    if (!copy_from(copy->user, tables, address, sizeof head.length + head.length, copied))
        return UNSPOOL_ERR_MEMORY_READ;
    copied->length = head.length;
    copied->cie_pointer = USER_CIE_SIZE + sizeof head.length;
    copy->fde_shift = UNSPOOL_ADDRESS(copied) - address;
    copy->image.tables.end = UNSPOOL_ADDRESS(&copied->cie_pointer) + head.length;
    return unspool_parse_entry(&copy->table, UNSPOOL_ADDRESS(copied), &copy->fde);
}

/* What to add to an address of the program's, to compare it with those in the copied FDE. */
static unspool_word code_shift(const entry_copy *copy)
{
    uint8_t encoding = copy->table.open.eh_frame.cie.pointer_encoding;

    return (encoding & DW_EH_PE_base_mask) == DW_EH_PE_pcrel ? copy->fde_shift : 0;
}

static bool copy_covers(const entry_copy *copy, unspool_word address)
{
    return copy->fde.size != 0 && unspool_covers(&copy->fde, address + code_shift(copy));
}

/* Finds the FDE of the last function that starts at or before `address`, or else the first. */
static bool search_user_index(const unspool_table *user, unspool_word address, unspool_word *entry)
{
    const unspool_range *index = &user->image->index;
    unspool_word first = user->open.user.pairs;
    unspool_index_pair pair;

    for (unspool_word left = user->open.user.count; left > 1; left -= left / 2) {
        unspool_word middle = first + left / 2 * sizeof pair;

        if (!copy_from(user, index, middle, sizeof pair, &pair))
            return false;
        if (index->start + (unspool_word)pair.function <= address)
            first = middle;
    }
    if (!copy_from(user, index, first, sizeof pair, &pair))
        return false;
    *entry = index->start + (unspool_word)pair.fde;
    return true;
}

static unspool_error_code scan_user_section(entry_copy *copy, unspool_word address,
                                            unspool_word *entry)
{
    const unspool_range *tables = &copy->user->image->tables;
    unspool_error_code miss = UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    unsigned budget = USER_SCAN_MAX_ENTRIES;

    for (*entry = tables->start; unspool_contains(tables, *entry); *entry = copy->next_entry) {
        unspool_error_code code = copy_entry(copy, *entry, USER_FDE_HEAD_SIZE);

        if (budget-- == 0)
            return UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS;
        if (code)
            miss = code;
        else if (copy_covers(copy, address))
            return UNSPOOL_ERR_OK;
    }
    return miss;
}

static unspool_error_code copy_fde(entry_copy *copy, unspool_word address)
{
    unspool_word entry;
    unspool_error_code code;

    if (copy->user->open.user.count == 0)
        code = scan_user_section(copy, address, &entry);
    else
        code = search_user_index(copy->user, address, &entry) ? UNSPOOL_ERR_OK
                                                              : UNSPOOL_ERR_MEMORY_READ;
    if (code || (code = copy_entry(copy, entry, USER_FDE_SIZE)))
        return code;
    if (!copy_covers(copy, address))
        return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    return copy->next_entry - entry > USER_FDE_SIZE ? UNSPOOL_ERR_CFI_TOO_LONG : UNSPOOL_ERR_OK;
}

/* The copy that gave the row is gone, so the expression is fetched by itself. */
static unspool_error_code evaluate_user_expression(unspool_walk *walk, int32_t expression,
                                                   const unspool_word *cfa, unspool_word *value)
{
    const unspool_table *user = &walk->table;
    unsigned tag = unspool_expression_tag(expression);
    unspool_word number = unspool_expression_number(expression);
    unspool_word address =
        number + (tag == UNSPOOL_EXPRESSION_IN_CIE ? user->open.user.cie_instructions
                                                   : user->open.user.fde_instructions);
    uint8_t bytes[USER_EXPRESSION_SIZE];
    unspool_range copied;

    if (tag == UNSPOOL_EXPRESSION_FAR_SLOT && cfa) {
        *value = *cfa + user->open.user.far_offset + number;
        return UNSPOOL_ERR_OK;
    }
    /* What follows it may not be mapped. A length of more than one byte is too long. */
    if (!copy_from(user, &user->image->tables, address, 1, bytes))
        return unspool_fail_at(walk, UNSPOOL_ERR_MEMORY_READ, address);
    if (bytes[0] >= sizeof bytes)
        return UNSPOOL_ERR_EXPRESSION_TOO_LONG;
    copied.start = UNSPOOL_ADDRESS(bytes);
    copied.end = copied.start + 1 + bytes[0];
    if (!copy_from(user, &user->image->tables, address, copied.end - copied.start, bytes))
        return unspool_fail_at(walk, UNSPOOL_ERR_MEMORY_READ, address);
    return unspool_run_expression(walk, &copied, copied.start, cfa, value);
}

static UNSPOOL_NOINLINE void open_user_table(unspool_table *user)
{
    const unspool_range *index = &user->image->index;
    _Alignas(unspool_word) uint8_t head[USER_INDEX_HEAD_SIZE];
    unspool_reader reader;
    unspool_word count;

    if (UNSPOOL_ARCH_HAS_DECODER)
        user->check_row = unspool_check_row;
    user->evaluate = evaluate_user_expression;
    user->preserved = UNSPOOL_ARCH_PRESERVED;

    unspool_reader_begin(&reader, head,
                         head + copy_up_to(user, index, index->start, sizeof head, head));
    count = unspool_read_index_head(&reader);
    user->open.user.pairs = index->start + (unspool_word)(reader.at - head);
    if (!reader.failed &&
        count <= (index->end - user->open.user.pairs) / sizeof(unspool_index_pair))
        user->open.user.count = count;
}

static void begin_copy(entry_copy *copy, const unspool_table *user)
{
    unspool_clear(copy, offsetof(entry_copy, entries));
    unspool_copy(&copy->image, user->image, sizeof copy->image);
    copy->image.tables.start = UNSPOOL_ADDRESS(&copy->entries);
    copy->image.index.start = copy->image.index.end = 0;
    copy->table.image = &copy->image;
    copy->table.config = user->config;
    copy->user = user;
}

unspool_error_code unspool_user_eh_frame_(unspool_table *table, unspool_word address,
                                          unspool_row *row)
{
    entry_copy copy;
    const uint8_t *cie_instructions;
    unspool_error_code code;

    if (!table->evaluate)
        open_user_table(table);
    begin_copy(&copy, table);
    if ((code = copy_fde(&copy, address)) ||
        (code = unspool_eh_frame(&copy.table, address + code_shift(&copy), row)))
        return code;
    row->function -= code_shift(&copy);
    cie_instructions = copy.table.open.eh_frame.cie.instructions;
    table->open.user.cie_instructions =
        copy.cie_address + (unspool_word)(cie_instructions - copy.entries.cie.bytes);
    table->open.user.fde_instructions = UNSPOOL_ADDRESS(copy.fde.instructions) - copy.fde_shift;
    table->open.user.far_offset = copy.table.open.eh_frame.far_offset;
    return UNSPOOL_ERR_OK;
}

#endif
