#include "base/number.h"

#include "base/arch.h"

unspool_word unspool_divide(unspool_word dividend, unspool_word divisor)
{
#if UNSPOOL_ARCH_CAN_DIVIDE
    return dividend / divisor;
#else
    unspool_word quotient = 0, bit = 1;

    for (; divisor <= dividend / 2; divisor *= 2)
        bit *= 2;
    for (; bit != 0; bit /= 2, divisor /= 2) {
        if (dividend >= divisor) {
            dividend -= divisor;
            quotient |= bit;
        }
    }
    return quotient;
#endif
}
