/* For a board that starts one CPU: its number is whatever QEMU's loader has put in memory. */
/* clang-format off */
#ifdef __arm__
#define UNSPOOL_CPU_NUMBER(r) ldr r, =retained_ram + 1032; ldr r, [r]
#else
#define UNSPOOL_CPU_NUMBER(r) movq retained_ram + 1032(%rip), r
#endif
