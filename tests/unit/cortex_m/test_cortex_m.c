/* Calls and fault causes. Encodings and bits are from the ARMv7-M and ARMv8-M manuals. */
#include <stdio.h>

#include "assembler.h"

static bool is_call(uint16_t first, uint16_t second)
{
    memcpy(pointer(function(1)), (uint16_t[]){first, second}, 4);
    return unspool_follows_call(&config, &images[0], function(1) + 4);
}

TEST(every_form_of_call_is_recognised_and_no_jump)
{
    assert_true(is_call(0xf7ff, 0xfffe));  /* bl . */
    assert_true(is_call(0, 0x4798));       /* blx r3 */
    assert_true(is_call(0, 0x4784));       /* blxns r0 */
    assert_false(is_call(0xf7ff, 0xbffe)); /* b.w . */
    assert_false(is_call(0, 0x4718));      /* bx r3 */
    assert_false(is_call(0, 0xd1fe));      /* bne . */
    assert_false(unspool_follows_call(&config, &images[0], call_in(1) + 1));
    assert_false(unspool_follows_call(&config, &images[0], function(0)));
}

static void assert_cause(word exception, word cfsr, word hfsr, const char *words)
{
    unspool_regs_from_exception(&regs, 0xfffffff9, below_end(MAIN, 64), 0);
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, exception);
    unspool_regs_set(&regs, UNSPOOL_REG_CFSR, cfsr);
    unspool_regs_set(&regs, UNSPOOL_REG_HFSR, hfsr);
    unspool_regs_set(&regs, UNSPOOL_REG_MMFAR, 0x1111);
    unspool_regs_set(&regs, UNSPOOL_REG_BFAR, 0x2222);
    report();
    assert_output_has(text("*** %s (CFSR 0x%x)\n", words, cfsr));
}

TEST(each_status_bit_is_put_in_words)
{
    static const char *const words[32] = {
        [0] = "fetch forbidden by the MPU",
        [1] = "access forbidden by the MPU",
        [3] = "MPU fault on unstacking",
        [4] = "MPU fault on stacking",
        [5] = "MPU fault on lazy FP stacking",
        [8] = "bus error on fetch",
        [9] = "bus error",
        [10] = "imprecise bus error, so the PC is only near the cause",
        [11] = "bus error on unstacking",
        [12] = "bus error on stacking",
        [13] = "bus error on lazy FP stacking",
        [16] = "undefined instruction",
        [17] = "jump to an address without the Thumb bit",
        [18] = "invalid EXC_RETURN",
        [19] = "the FPU or a coprocessor is disabled",
        [20] = "stack limit reached",
        [24] = "unaligned access",
        [25] = "division by zero",
    };

    for (unsigned bit = 0; bit < 32; bit++) {
        char expected[100] = "hard fault";

        if (words[bit])
            snprintf(expected, sizeof expected, "hard fault: %s", words[bit]);
        assert_cause(3, 1u << bit, 0, expected);
    }
}

TEST(an_address_is_shown_only_while_it_is_valid)
{
    assert_cause(4, 0x82, 0, "memory management fault: access forbidden by the MPU at 0x00001111");
    assert_cause(5, 0x8200, 0, "bus fault: bus error at 0x00002222");
    assert_cause(3, 0x8202, 1u << 30,
                 "hard fault: access forbidden by the MPU; bus error at 0x00002222; escalated");
}

static void assert_security_cause(word sfsr, const char *words)
{
    unspool_regs_from_exception(&regs, 0xfffffff9, below_end(MAIN, 64), 0);
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, 7);
    unspool_regs_set(&regs, UNSPOOL_REG_SFSR, sfsr);
    unspool_regs_set(&regs, UNSPOOL_REG_SFAR, 0x3333);
    report();
    assert_output_has(text("*** secure fault: %s (SFSR 0x%x)\n", words, sfsr));
}

TEST(each_security_status_bit_is_put_in_words)
{
    assert_security_cause(0x01, "call to Secure code that is no entry point");
    assert_security_cause(0x02, "invalid integrity signature");
    assert_security_cause(0x04, "invalid security state in EXC_RETURN");
    assert_security_cause(0x08, "Non-secure access to Secure memory");
    assert_security_cause(0x10, "Secure code branched to Non-secure memory");
    assert_security_cause(0x20, "security fault on lazy FP stacking");
    assert_security_cause(0x80, "error in lazy FP state");
    assert_security_cause(0x60, "security fault on lazy FP stacking at 0x00003333");
    assert_security_cause(
        0x4a, "invalid integrity signature; Non-secure access to Secure memory at 0x00003333");
}

TEST(each_exception_is_named)
{
    assert_cause(2, 0, 0, "NMI");
    assert_cause(3, 0, 2, "hard fault: bus error on reading the vector table");
    assert_cause(3, 0, 1u << 31, "hard fault: breakpoint with no debugger");
    assert_cause(6, 0, 0, "usage fault");
    assert_cause(7, 0, 0, "secure fault");
    assert_cause(15, 0, 0, "exception 15");
    assert_cause(21, 0, 0, "interrupt 5");
    assert_cause(0, 0, 0, "fault");
}

TEST(armv6_m_has_no_status_to_show)
{
    unspool_regs_from_exception(&regs, 0xfffffff9, below_end(MAIN, 64), 0);
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, 3);
    report();
    assert_output_has("*** hard fault\n");
}
