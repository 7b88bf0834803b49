/* The ways in which a FreeRTOS program gives up. Each is weak, so the program may have its own. */
#include <unspool/freertos_events.h>

/* The compiler may first call some of these after link-time optimisation has looked for callers. */
#define HOOK __attribute__((weak, used))

/* NOLINTBEGIN(bugprone-reserved-identifier): these are the C library's names */
void vApplicationStackOverflowHook(void *task, char *name);
void vApplicationMallocFailedHook(void);
void abort(void);
void __assert_func(const char *file, int line, const char *function, const char *condition);
void __stack_chk_fail(void);

HOOK void vApplicationStackOverflowHook(void *task, char *name)
{
    (void)task;
    unspool_freertos_fail(UNSPOOL_EVENT_STACK_OVERFLOW, name);
}

HOOK void vApplicationMallocFailedHook(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_OUT_OF_MEMORY, NULL);
}

HOOK void abort(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_ASSERT, "abort");
}

/* What assert() calls in newlib and picolibc. */
HOOK void __assert_func(const char *file, int line, const char *function, const char *condition)
{
    (void)function;
    unspool_freertos_fail_(file, (unsigned)line, UNSPOOL_EVENT_ASSERT, condition);
    __builtin_trap();
}

HOOK void __stack_chk_fail(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_ASSERT, "stack smashed");
}

/* newlib's guard would bring its own __stack_chk_fail, which is not weak. Its value is a constant
 * like this one, made of bytes that stop a string's copy. picolibc's may be random, and is kept. */
#if !__has_include(<picolibc.h>)
HOOK const uintptr_t __stack_chk_guard = 0xff0a0000;
#endif
/* NOLINTEND(bugprone-reserved-identifier) */
