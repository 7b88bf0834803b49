#include "dwarf/pointer.h"

#include "base/memory.h"
#include "dwarf/constants.h"

static unsigned unsigned_format(uint8_t encoding)
{
    return encoding & (DW_EH_PE_format_mask - DW_EH_PE_signed);
}

bool unspool_is_pointer_encoding(uint8_t encoding)
{
    return unsigned_format(encoding) <= DW_EH_PE_udata8 &&
           (encoding & DW_EH_PE_base_mask) <= DW_EH_PE_aligned;
}

unspool_word unspool_read_encoded(unspool_reader *reader, uint8_t encoding)
{
    static const uint8_t sizes[8] = {UNSPOOL_WORD_SIZE, UNSPOOL_LEB128, 2, 4, 8};

    if (!unspool_is_pointer_encoding(encoding))
        unspool_reader_fail(reader);
    if ((encoding & DW_EH_PE_base_mask) == DW_EH_PE_aligned)
        unspool_skip(reader, -UNSPOOL_ADDRESS(reader->at) % UNSPOOL_WORD_SIZE);
    return unspool_read_number(reader, sizes[unsigned_format(encoding)] |
                                           (encoding & DW_EH_PE_signed ? UNSPOOL_SIGNED : 0));
}

static unspool_word base_of(unsigned application, const unspool_image *image, unspool_word field,
                            unspool_word function)
{
    switch (application) {
    case DW_EH_PE_pcrel:
        return field;
    case DW_EH_PE_textrel:
        return image->code.start;
    case DW_EH_PE_datarel:
        return image->data_base;
    case DW_EH_PE_funcrel:
        return function;
    default:
        return image->load_bias;
    }
}

unspool_word unspool_read_pointer(unspool_reader *reader, uint8_t encoding,
                                  const unspool_table *table, unspool_word function)
{
    const unspool_config *config = table->config;
    unsigned application = encoding & DW_EH_PE_base_mask;
    unspool_word base = base_of(application, table->image, UNSPOOL_ADDRESS(reader->at), function);
    unspool_word pointer = unspool_read_encoded(reader, encoding);

    /* Only from the text's or the function's start is zero a fair offset. */
    if (pointer == 0 && application != DW_EH_PE_textrel && application != DW_EH_PE_funcrel)
        return 0;
    pointer += base;
    if (encoding & DW_EH_PE_indirect &&
        !(!unspool_is_user_image(table->image) &&
          unspool_find_readable(config, pointer, UNSPOOL_WORD_SIZE) &&
          unspool_load(&config->port, pointer, UNSPOOL_WORD_SIZE, &pointer)))
        unspool_reader_fail(reader);
    return pointer;
}
