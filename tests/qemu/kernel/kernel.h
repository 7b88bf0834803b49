/* What the parts of the test kernel share. */
#ifndef KERNEL_H
#define KERNEL_H

#include "smp.h"

#define NOINLINE __attribute__((noinline))

/* QEMU's loader puts a number here. test_kernel.py has the same list. */
#define SCENARIO (*(volatile uint32_t *)(retained_ram + 0x10000))
enum {
    FAULT,
    SILENT_CPU,
    TWO_FAULTS,
    GOES_ON,
    OVERFLOW,
    OVERFLOW_AT_INTERRUPT,
    MODULE,
    SYSCALL,
    SYSCALL_UNKNOWN_PROGRAM,
    SYSCALL_UNMAPPED_TABLES,
    NEW_THREAD,
};

/* loader.c */
extern const char module_file[], user_file[];
/* Copies the file's sections to their addresses plus `bias`, and gives its entry point. */
unspool_word load(const char *file, unspool_word bias, unspool_image *image);

/* setup.c: what the hooks answer by. */
extern const unspool_image *volatile loaded_image;
extern unspool_range user_stack, unmapped;
extern volatile uint32_t cpus_at_lock;

#endif
