/* QEMU's microbit (ARMv6-M), mps2-an386 (ARMv7-M), and mps2-an505 and mps3-an547 (ARMv8-M, Secure)
 * machines. They guard their stacks with a canary, the MPU and the stack limit registers. */
#include "board.h"

#define NVIC_ISER BOARD_REGISTER(0xe000e100)
#define NVIC_ISPR BOARD_REGISTER(0xe000e200)
#define NVIC_IPR BOARD_REGISTER(0xe000e400)
#define AIRCR BOARD_REGISTER(0xe000ed0c)
#define CCR BOARD_REGISTER(0xe000ed14)
#define SHCSR BOARD_REGISTER(0xe000ed24)
#define CPACR BOARD_REGISTER(0xe000ed88)
#define MPU_CTRL BOARD_REGISTER(0xe000ed94)
#define MPU_RBAR BOARD_REGISTER(0xe000ed9c)
#define MPU_RASR BOARD_REGISTER(0xe000eda0)

#define AIRCR_RESET 0x05fa0004u
#define CCR_UNALIGN_TRP 8u
#define SHCSR_ENABLE_FAULTS (7u << 16)
#define CPACR_FPU (15u << 20)
#define MPU_OVER_DEFAULT_MAP 5u
#define RBAR_SELECTS_REGION 0x10u
#define RASR_FORBID_512_BYTES 0x11u
#define GUARD_SIZE 512
#define FIRST_INTERRUPT 16
#define RISING_PRIORITIES 0x004080c0u

#if __ARM_ARCH == 6

#define UART(offset) BOARD_REGISTER(0x40002000 + (offset))
enum {
    UART_STARTTX = 0x008,
    UART_ENABLE = 0x500,
    UART_DATA = 0x51c
};

static void init_machine(void)
{
    UART(UART_ENABLE) = 4;
    UART(UART_STARTTX) = 1;
    BOARD_CANARY_WORD = BOARD_CANARY;
}

#else

#if __ARM_ARCH == 7
#define UART(offset) BOARD_REGISTER(0x40004000 + (offset))
#elif defined(__ARM_FEATURE_MVE)
#define UART(offset) BOARD_REGISTER(0x59303000 + (offset))
#else
#define UART(offset) BOARD_REGISTER(0x50200000 + (offset))
#endif
enum {
    UART_DATA = 0,
    UART_CTRL = 8,
    UART_BAUDDIV = 16
};

static void guard_stacks(void)
{
#if __ARM_ARCH == 7
    const char *stacks[] = {irq_stack, spare_stack, main_stack};

    for (uint32_t region = 0; region < UNSPOOL_COUNT(stacks); region++) {
        MPU_RBAR = ((uintptr_t)stacks[region] - GUARD_SIZE) | RBAR_SELECTS_REGION | region;
        MPU_RASR = RASR_FORBID_512_BYTES;
    }
    MPU_CTRL = MPU_OVER_DEFAULT_MAP;
#else
    __asm__ volatile("msr msplim, %0; msr psplim, %1" ::"r"(irq_stack), "r"(main_stack));
#endif
}

static void init_machine(void)
{
    UART(UART_BAUDDIV) = 16;
    UART(UART_CTRL) = 1;
    CCR |= CCR_UNALIGN_TRP;
    SHCSR = SHCSR_ENABLE_FAULTS;
    CPACR = CPACR_FPU;
    guard_stacks();
}

#endif

void board_init(void)
{
    init_machine();
    NVIC_IPR = RISING_PRIORITIES;
    NVIC_ISER = 15;
    if (unspool_fault.config && unspool_check_config(unspool_fault.config))
        board_exit(1);
    board_unmask_irqs();
}

void board_putc(char c)
{
    UART(UART_DATA) = (uint8_t)c;
}

/* From a handler it raises the next interrupt, which outranks that one. */
void board_raise_irq(void)
{
    uint32_t exception;

    __asm__ volatile("mrs %0, ipsr" : "=r"(exception));
    board_mask_irqs();
    NVIC_ISPR = exception >= FIRST_INTERRUPT ? 2u << (exception - FIRST_INTERRUPT) : 1;
}

/* The NVIC needs none. This keeps a handler's call before it from being a tail call. */
void board_acknowledge_irq(void)
{
    __asm__ volatile("dsb" ::: "memory");
}

void board_exit(int status)
{
    enum {
        SYS_EXIT_EXTENDED = 0x20,
        APPLICATION_EXIT = 0x20026
    };
    volatile uint32_t reason[2];

    reason[0] = APPLICATION_EXIT;
    reason[1] = (uint32_t)status;
    for (;;) {
        register uint32_t operation __asm__("r0") = SYS_EXIT_EXTENDED;
        register volatile uint32_t *argument __asm__("r1") = reason;

        __asm__ volatile("bkpt #0xab" : "+r"(operation) : "r"(argument) : "memory");
    }
}

void board_reset(void)
{
    __asm__ volatile("dsb" ::: "memory");
    AIRCR = AIRCR_RESET; /* only once: under QEMU, a second request can cut the next boot short */
    for (;;)
        ;
}
