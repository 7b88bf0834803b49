/* The call check: a return address must follow a call instruction. */
#include "walk/walk.h"

bool unspool_follows_call(const unspool_config *config, const unspool_image *image,
                          unspool_word return_address)
{
    /* Near the start of the code there are fewer bytes to read, and no call starts with zeros. */
    unspool_code_unit code[UNSPOOL_ARCH_CALL_UNITS];
    unspool_word before = return_address - image->code.start;
    size_t size = before < sizeof code ? (size_t)before : sizeof code;

    if (image->execute_only)
        return true;
    for (size_t i = 0; i < UNSPOOL_COUNT(code); i++)
        code[i] = 0;
    return return_address % sizeof *code == 0 &&
           unspool_read_code(config, image, return_address - (unspool_word)size, size,
                             (uint8_t *)code + sizeof code - size) &&
           unspool_arch_ends_in_call(code + UNSPOOL_COUNT(code));
}
