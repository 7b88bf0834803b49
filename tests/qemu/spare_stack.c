/* Four panics through one spare stack: a plain one, one whose hook panics too, one while another
 * CPU has the spare stack, and a plain one again. Each says how much of the two stacks it took. */
#include "demo.h"

static void write_text(void *context, const char *text, size_t length);

#define PORT .write = write_text
#include "config.h"

#define PAINT 0xa5
#define HOOK_STACK 768

static unspool_spare_stack spare;
static bool hook_panics;

static NOINLINE void panic(void)
{
    board_print(unspool_error_name(unspool_print_panic(&config, &spare)));
    board_print("\n");
}

static void write_text(void *context, const char *text, size_t length)
{
    volatile char room[HOOK_STACK];

    room[0] = 0;
    board_write(context, text, length + (size_t)room[0]);
    if (hook_panics && text[length - 1] == '\n') {
        hook_panics = false;
        panic();
    }
}

static __attribute__((always_inline)) inline void paint(volatile char *at, const char *end)
{
    while (at < end)
        *at++ = (char)PAINT;
}

static void print_use(const char *name, const volatile char *at, const char *end)
{
    while (at < end && *at == (char)PAINT)
        at++;
    board_print(name);
    for (size_t used = (size_t)(end - at), unit = 1000; unit > 0; unit /= 10)
        board_putc((char)('0' + used / unit % 10));
    board_putc('\n');
}

NOINLINE void guilty(void)
{
    static unspool_regs regs;
    char *sp, *words = (char *)spare.words_;

    unspool_regs_capture(&regs);
    sp = (char *)(uintptr_t)regs.value[UNSPOOL_REG_SP];
    paint(main_stack, sp);
    paint(words, words + sizeof spare.words_);
    panic();
    print_use("own stack ", main_stack, sp);
    print_use("spare stack ", words, words + sizeof spare.words_);
}

void uart_isr(void)
{
}

int main(void)
{
    guilty();
    hook_panics = true;
    guilty();
    spare.is_taken_ = true;
    guilty();
    spare.is_taken_ = false;
    guilty();
    board_exit(0);
}
