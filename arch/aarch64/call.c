/* Recognising A64 call instructions. */
#include "base/arch.h"

bool unspool_arch_follows_call(const unspool_config *config, const unspool_image *image,
                               unspool_word address)
{
    unspool_word instruction;

    if (address % 4 != 0 || !unspool_read_code(config, image, address - 4, 4, &instruction))
        return false;
    return (instruction & 0xfc000000) == 0x94000000 || /* BL */
           (instruction & 0xfffffc1f) == 0xd63f0000 || /* BLR */
           (instruction & 0xfefff800) == 0xd63f0800;   /* BLRAA, BLRAB, BLRAAZ, BLRABZ */
}
