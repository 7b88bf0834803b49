/* The call check: a return address must follow a call instruction. */
#include "walk/walk.h"

bool unspool_follows_call(const unspool_config *config, const unspool_image *image,
                          unspool_word return_address)
{
    unspool_code_unit units[UNSPOOL_ARCH_CALL_UNITS];
    unspool_range code;
    size_t size;

    if (image->execute_only)
        return true;
    if (return_address % sizeof *units != 0 || !unspool_find_code(image, return_address - 1, &code))
        return false;
    /* Near the start of the code there are fewer bytes to read, and no call starts with zeros. */
    size = return_address - code.start < sizeof units ? (size_t)(return_address - code.start)
                                                      : sizeof units;
    for (size_t i = 0; i < UNSPOOL_COUNT(units); i++)
        units[i] = 0;
    return unspool_load_bytes(&config->port, return_address - (unspool_word)size, size,
                              (uint8_t *)units + sizeof units - size) &&
           unspool_arch_ends_in_call(units + UNSPOOL_COUNT(units));
}

bool unspool_is_plausible(const unspool_config *config, unspool_word *pc)
{
    const unspool_image *image;

    if (unspool_arch_is_trap_return(*pc))
        return true;
    if (~*pc & UNSPOOL_CODE_BIT_)
        return false;
    *pc = unspool_arch_code_address(config, *pc);
    image = unspool_find_image(config, *pc - 1);
    return image && unspool_follows_call(config, image, *pc);
}

bool unspool_holds_return_address(unspool_walk *walk, unspool_word slot, unspool_word *pc)
{
    return unspool_read_word(walk, slot, pc) && unspool_is_plausible(walk->config, pc);
}
