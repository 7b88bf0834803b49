/* GCC for Arm has no flag for .eh_frame. Compile with `-g -include unspool/gcc_eh_frame.h`, and the
 * assembler writes the same CFI there as to .debug_frame. */
#ifdef __ASSEMBLER__
/* clang-format off */
.cfi_sections .eh_frame, .debug_frame
/* clang-format on */
#else
__asm__(".cfi_sections .eh_frame, .debug_frame");
#endif
