/* Recognising Thumb call instructions from their end. */
#include "base/arch.h"

bool unspool_arch_follows_call(const unspool_config *config, const unspool_image *image,
                               unspool_word address)
{
    unspool_word first, last;

    if (address % 2 != 0 || !unspool_read_code(config, image, address - 2, 2, &last))
        return false;
    if ((last & 0xff83) == 0x4780) /* BLX and BLXNS */
        return true;
    return (last & 0xd000) == 0xd000 && unspool_read_code(config, image, address - 4, 2, &first) &&
           (first & 0xf800) == 0xf000; /* BL */
}
