#include "outline.h"

#ifdef __x86_64__

#define DEBUG_CONSOLE 0xe9

void file_write(const void *bytes, size_t size)
{
    __asm__ volatile("rep outsb" : "+S"(bytes), "+c"(size) : "d"(DEBUG_CONSOLE) : "memory");
}

#else

#define SYS_OPEN 1
#define SYS_WRITE 5
#define MODE_WRITE_BINARY 5

static unspool_word semihost(unspool_word operation, unspool_word a, unspool_word b, unspool_word c)
{
    const unspool_word arguments[] = {a, b, c};
#if defined(__riscv)
    register unspool_word result __asm__("a0") = operation;
    register const unspool_word *block __asm__("a1") = arguments;

    __asm__ volatile(".balign 16\n.option push\n.option norvc\n"
                     "slli zero, zero, 0x1f; ebreak; srai zero, zero, 7\n.option pop"
                     : "+r"(result)
                     : "r"(block)
                     : "memory");
#elif defined(__aarch64__)
    register unspool_word result __asm__("x0") = operation;
    register const unspool_word *block __asm__("x1") = arguments;

    __asm__ volatile("hlt #0xf000" : "+r"(result) : "r"(block) : "memory");
#else
    register unspool_word result __asm__("r0") = operation;
    register const unspool_word *block __asm__("r1") = arguments;

    __asm__ volatile("bkpt #0xab" : "+r"(result) : "r"(block) : "memory");
#endif
    return result;
}

void file_write(const void *bytes, size_t size)
{
    static const char name[] = "outlines.bin";
    static unspool_word file;

    if (!file)
        file = semihost(SYS_OPEN, UNSPOOL_ADDRESS(name), MODE_WRITE_BINARY, sizeof name - 1);
    if (semihost(SYS_WRITE, file, UNSPOOL_ADDRESS(bytes), (unspool_word)size) != 0)
        oracle_fail("cannot write to the file with handle ", file);
}

#endif
