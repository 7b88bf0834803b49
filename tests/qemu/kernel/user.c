/* A user program. Its first system call returns, and its second gives the kernel a bad pointer. */
#include "syscall.h"

__attribute__((noinline)) uintptr_t write_file(uintptr_t buffer)
{
    make_syscall(buffer);
    return buffer;
}

__attribute__((noinline)) uintptr_t save_settings(size_t size)
{
    volatile char *text = __builtin_alloca(size);

    text[0] = 0;
    return write_file(write_file(0) + BOARD_BAD_ADDRESS) + (uintptr_t)text[0];
}

void start(void)
{
    volatile size_t size = 100;

#if defined(__aarch64__)
    __asm__ volatile(".cfi_undefined x30");
#elif defined(__riscv)
    __asm__ volatile(".cfi_undefined ra");
#else
    __asm__ volatile(".cfi_undefined %rip");
#endif
    size = save_settings(size);
}
