#include "dwarf/entry.h"

#include "base/arch.h"
#include "dwarf/constants.h"

#define EXTENDED_LENGTH 0xffffffffu
#define CIE_ID 0
#define AUGMENTATION_MAX_LENGTH 8
#define MAX_FACTOR 0x4000u /* so that a one-byte operand times it fits a rule */

/* Leaves the reader over the entry's contents. An extended length does not widen the field that
 * follows it, as it would in .debug_frame. */
static void open_entry(unspool_reader *reader, const unspool_range *section, unspool_word address)
{
    unspool_word length;

    unspool_reader_open(reader, section, address);
    length = unspool_read_u32(reader);
    if (length == EXTENDED_LENGTH) {
        length = unspool_read_u32(reader);
        if (unspool_read_u32(reader) != 0)
            unspool_reader_fail(reader);
    }
    unspool_reader_limit(reader, length);
}

static bool apply_augmentation(uint8_t letter, unspool_reader *data, unspool_cie *cie)
{
    uint8_t encoding;

    switch (letter) {
    case 'R':
        cie->pointer_encoding = unspool_read_u8(data);
        return unspool_is_pointer_encoding(cie->pointer_encoding);
    case 'P': /* the personality routine and the LSDA serve exceptions alone */
        encoding = unspool_read_u8(data);
        if (!unspool_is_pointer_encoding(encoding))
            return encoding == DW_EH_PE_omit;
        unspool_read_encoded(data, encoding);
        return true;
    case 'L':
        unspool_read_u8(data);
        return true;
    case 'S':
        cie->signal_frame = true;
        return true;
    case 'B': /* which key signed the return address: stripping needs neither */
    case 'G': /* the frame has memory tags */
        return true;
    default: /* the end, or one that could change the meaning of anything that follows */
        return false;
    }
}

/* `letters` is the string that skip_augmentation_string has checked. */
static unspool_error_code parse_augmentation(unspool_reader *reader, const uint8_t *letters,
                                             unspool_cie *cie)
{
    cie->has_augmentation_data = *letters == 'z';
    if (cie->has_augmentation_data) {
        unspool_word size = unspool_read_uleb128(reader);
        const uint8_t *data = reader->at;

        while (apply_augmentation(*++letters, reader, cie))
            ;
        unspool_skip(reader, size - (unspool_word)(reader->at - data));
    }
    if (reader->failed)
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    return *letters == '\0' ? UNSPOOL_ERR_OK : UNSPOOL_ERR_CFI_UNSUPPORTED;
}

static const uint8_t *skip_augmentation_string(unspool_reader *reader)
{
    const uint8_t *letters = reader->at;

    while (unspool_read_u8(reader) != '\0')
        if (reader->at - letters > AUGMENTATION_MAX_LENGTH)
            unspool_reader_fail(reader);
    return letters;
}

/* Version 4 adds the size of an address and of a segment selector. */
static bool is_supported_version(unspool_reader *reader, uint8_t version)
{
    if (version == 4)
        return unspool_read_number(reader, 2) == UNSPOOL_WORD_SIZE;
    return version == 1 || version == 3;
}

static UNSPOOL_NOINLINE unspool_error_code parse_cie(const unspool_range *section,
                                                     unspool_word address, unspool_cie *cie)
{
    unspool_reader reader;
    const uint8_t *letters;
    unspool_word code_alignment, data_alignment;
    uint8_t version;
    unspool_error_code code;

    unspool_clear(cie, sizeof *cie); /* which is also DW_EH_PE_absptr */
    open_entry(&reader, section, address);
    if (unspool_read_u32(&reader) != CIE_ID)
        unspool_reader_fail(&reader);
    version = unspool_read_u8(&reader);
    letters = skip_augmentation_string(&reader);
    if (reader.failed)
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    if (!is_supported_version(&reader, version))
        return UNSPOOL_ERR_CFI_UNSUPPORTED;

    code_alignment = unspool_read_uleb128(&reader);
    data_alignment = unspool_read_sleb128(&reader);
    if (code_alignment > MAX_FACTOR || data_alignment + MAX_FACTOR > 2 * MAX_FACTOR)
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    cie->code_alignment = (uint32_t)code_alignment;
    cie->data_alignment = (int32_t)data_alignment;
    cie->return_register = (uint8_t)unspool_arch_register(
        unspool_read_number(&reader, version == 1 ? 1 : UNSPOOL_LEB128));
    if (cie->return_register >= UNSPOOL_REG_TRACKED_)
        return UNSPOOL_ERR_CFI_UNSUPPORTED;
    code = parse_augmentation(&reader, letters, cie);
    cie->instructions = reader.at;
    cie->end = reader.end;
    cie->address = code ? 0 : address;
    /* A CIE that gives an encoding has at least 17 bytes, so this does not wrap. */
    if (!code && cie->pointer_encoding == (DW_EH_PE_pcrel | DW_EH_PE_sdata4))
        cie->usual_reach = section->end - section->start - (UNSPOOL_USUAL_FDE_SIZE - 1);
    return code;
}

unspool_error_code unspool_parse_entry(unspool_table *table, unspool_word address, unspool_fde *fde)
{
    const unspool_range *section = &table->image->tables;
    unspool_cie *cie = &table->open.eh_frame.cie;
    unspool_reader reader;
    unspool_word cie_pointer;
    unspool_error_code code;

    fde->start = fde->size = 0;
    fde->end = unspool_pointer(section->end);
    open_entry(&reader, section, address);
    if (!reader.failed && unspool_reader_left(&reader) == 0) /* the terminator */
        return UNSPOOL_ERR_OK;
    address = UNSPOOL_ADDRESS(reader.at);
    cie_pointer = unspool_read_u32(&reader);
    if (reader.failed)
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    fde->end = reader.end;
    if (cie_pointer == CIE_ID)
        return UNSPOOL_ERR_OK;
    address -= cie_pointer;
    if ((address != cie->address || address == 0) && (code = parse_cie(section, address, cie)))
        return code;

    fde->start = unspool_read_pointer(&reader, cie->pointer_encoding, table, 0);
    fde->size = unspool_read_encoded(&reader, cie->pointer_encoding & DW_EH_PE_format_mask);
    if (cie->has_augmentation_data)
        unspool_skip(&reader, unspool_read_uleb128(&reader));
    fde->instructions = reader.at;

    /* A linker that discards a function may keep its FDE, at address 0, over what is real code
     * in a part whose flash starts there. */
    if (fde->start == 0 || fde->start == table->image->load_bias)
        fde->start = fde->size = 0;
    return reader.failed ? UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID : UNSPOOL_ERR_OK;
}
