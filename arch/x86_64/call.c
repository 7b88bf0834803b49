/* Recognising x86 call instructions from their end. Prefixes come first, so they do not matter. */
#include "base/arch.h"

#define CALL_RELATIVE 0xe8 /* then four bytes */
#define CALL_INDIRECT 0xff /* then ModRM with reg 2, perhaps SIB and a displacement */
#define CALL_MAX_LENGTH 7

static unsigned indirect_call_length(uint8_t modrm, uint8_t sib)
{
    unsigned mod = modrm >> 6, rm = modrm & 7u;
    unsigned length = mod != 3 && rm == 4 ? 3 : 2;
    unsigned base = length == 3 ? sib & 7u : rm;

    if (mod == 1)
        return length + 1;
    return mod == 2 || (mod == 0 && base == 5) ? length + 4 : length;
}

/* `bytes` holds the instruction, its first byte lowest. */
static bool is_call_of_length(unspool_word bytes, unsigned length)
{
    uint8_t opcode = (uint8_t)bytes, modrm = (uint8_t)(bytes >> 8), sib = (uint8_t)(bytes >> 16);

    if (opcode == CALL_RELATIVE)
        return length == 5;
    return opcode == CALL_INDIRECT && (modrm >> 3 & 7) == 2 &&
           indirect_call_length(modrm, sib) == length;
}

bool unspool_arch_follows_call(const unspool_config *config, const unspool_image *image,
                               unspool_word address)
{
    unspool_word room = address - image->code.start;
    unsigned length = room < CALL_MAX_LENGTH ? (unsigned)room : CALL_MAX_LENGTH;
    unspool_word bytes;

    if (length < 2 || !unspool_read_code(config, image, address - length, length, &bytes))
        return false;
    for (; length >= 2; length--, bytes >>= 8)
        if (is_call_of_length(bytes, length))
            return true;
    return false;
}
