#include "dwarf/pointer.h"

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
    unsigned format = unsigned_format(encoding);
    bool is_signed = (encoding & DW_EH_PE_signed) != 0;
    unsigned size;

    if ((encoding & DW_EH_PE_base_mask) == DW_EH_PE_aligned)
        unspool_skip(reader, -reader->at % UNSPOOL_WORD_SIZE);
    if (format == DW_EH_PE_uleb128)
        return unspool_read_leb128(reader, is_signed);
    size = format == DW_EH_PE_absptr ? (unsigned)UNSPOOL_WORD_SIZE : 1u << (format - 1);
    return is_signed ? unspool_read_signed(reader, size) : unspool_read_unsigned(reader, size);
}

static unspool_word base_of(uint8_t encoding, unspool_word field, const unspool_bases *bases)
{
    switch (encoding & DW_EH_PE_base_mask) {
    case DW_EH_PE_pcrel:
        return field;
    case DW_EH_PE_textrel:
        return bases->image->code.start;
    case DW_EH_PE_datarel:
        return bases->data;
    case DW_EH_PE_funcrel:
        return bases->function;
    default:
        return bases->image->load_bias;
    }
}

/* Zero is a fair offset from the start of the code or of the function. */
static bool zero_is_null(uint8_t encoding)
{
    unsigned base = encoding & DW_EH_PE_base_mask;

    return base != DW_EH_PE_textrel && base != DW_EH_PE_funcrel;
}

unspool_word unspool_read_pointer(unspool_reader *reader, uint8_t encoding,
                                  const unspool_bases *bases)
{
    unspool_word base = base_of(encoding, reader->at, bases);
    unspool_word pointer = unspool_read_encoded(reader, encoding);

    if (pointer == 0 && zero_is_null(encoding))
        return 0;
    pointer += base;
    if ((encoding & DW_EH_PE_indirect) &&
        !unspool_read_data(bases->config, pointer, UNSPOOL_WORD_SIZE, &pointer))
        unspool_reader_fail(reader);
    return pointer;
}
