/* Ready fault entries, for an image that has no handler yet. CMake target: unspool::fault.
 *
 * An entry saves the registers without touching the stack, which may be what failed, and moves to a
 * reserve stack. There it prints the report, saves a record or runs a dumper's agents, as
 * `unspool_fault` says. Then it calls `finish`, even if that work faulted. An entry never returns.
 * Where it is linked, a dumper's fatal triggers move to the reserve stack too.
 *
 * For more than one CPU, build it with UNSPOOL_CPU_COUNT; see docs/fatal-events.md. */
#ifndef UNSPOOL_FAULT_H
#define UNSPOOL_FAULT_H

#include <unspool/unspool.h>

UNSPOOL_BEGIN_DECLS_

struct unspool_reserve_;

/* What the entries do with a fault. */
typedef struct unspool_fault_setup {
    /* What the walk may read, and where the report goes. Required. */
    const unspool_config *config;
    /* Called after the report, to reset or power off. If it is NULL or returns, the CPU halts. */
    void (*finish)(void);
    /* Private: UNSPOOL_FAULT_DUMPER and UNSPOOL_SAVE_ON_FAULT set these. */
    const unspool_dumper *dumper_;
    void (*trigger_)(struct unspool_reserve_ *);
    const struct unspool_fault_saver_ *saver_;
} unspool_fault_setup;

/* Define this in your image, directly or with UNSPOOL_SAVE_ON_FAULT. It is const so that a wild
 * write cannot disable the report. */
extern const unspool_fault_setup unspool_fault;

/* The members that describe a microcontroller's main stack, whose ends the linker fragments in
 * port/mcu find.
 *
 *     static const unspool_stack stack = {UNSPOOL_MAIN_STACK};
 */
#define UNSPOOL_MAIN_STACK                                                                         \
    .name = "main", .range = UNSPOOL_RANGE(unspool_stack_start, unspool_stack_end)
extern const char unspool_stack_start[], unspool_stack_end[];

/* Members of `unspool_fault` that send each fault to this dumper as an event, in place of printing
 * the report. */
#define UNSPOOL_FAULT_DUMPER(dumper) .dumper_ = (dumper), .trigger_ = unspool_fault_dump_

/* Defines `unspool_fault` so that a fault saves a record and prints nothing. It links none of the
 * report's code or text. A save that faults is tried again, and then closed with what it has.
 * The public members of `unspool_fault` are then NULL. <unspool/record.h> describes the macro's.
 *
 *     UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = reset);
 */
#define UNSPOOL_SAVE_ON_FAULT(...)                                                                 \
    void unspool_fault_respond_(const unspool_regs *regs, unsigned attempt)                        \
    {                                                                                              \
        unspool_fault_save_(regs, attempt);                                                        \
    }                                                                                              \
    static const struct unspool_fault_saver_ unspool_saver_ = {__VA_ARGS__};                       \
    const unspool_fault_setup unspool_fault = {0, 0, 0, 0, &unspool_saver_}

/* Defines `unspool_fault` so that a fault saves an outline: the registers, and only those words of
 * the stacks that an unwinder needs. The host tool makes the trace from that and the ELF file, so
 * the image needs no tables, and links no unwinder. It takes the same members.
 *
 *     UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = reset);
 *
 * The entry then has a small reserve stack, of UNSPOOL_OUTLINE_STACK_SIZE. docs/outlines.md says
 * what that leaves for hooks, and which configurations link the least. */
#define UNSPOOL_OUTLINE_ON_FAULT(...)                                                              \
    UNSPOOL_OUTLINE_ON_(unspool_outline_reserves_, true, __VA_ARGS__)

/* The same where the store is an archive, which takes a larger stack. */
#define UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT(...)                                                   \
    UNSPOOL_OUTLINE_ON_(unspool_archive_outline_reserves_, false, __VA_ARGS__)

/* If `condition` is false, saves an outline and calls `finish`. It needs UNSPOOL_OUTLINE_ON_FAULT.
 * The image gets no text: the host tool finds the file and line. NDEBUG has no effect on it.
 *
 *     UNSPOOL_OUTLINE_ASSERT(length <= sizeof buffer);
 *
 * The empty instructions keep the compiler from making two asserts share one call, which would have
 * no line. It may merge the beginnings of two branches as well as their ends. */
#define UNSPOOL_OUTLINE_ASSERT(condition)                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            __asm__ volatile("" ::"i"(__LINE__));                                                  \
            unspool_outline_assert_failed_();                                                      \
            __asm__ volatile("" ::"i"(__LINE__));                                                  \
            __builtin_unreachable();                                                               \
        }                                                                                          \
    } while (0)

/* Private, for the macros. */
#define UNSPOOL_OUTLINE_ON_(reserves, is_small, ...)                                               \
    static const struct unspool_fault_saver_ unspool_saver_ = {__VA_ARGS__};                       \
    void unspool_fault_respond_(const unspool_regs *regs, unsigned attempt)                        \
    {                                                                                              \
        if ((is_small) && UNSPOOL_KNOWN_(unspool_saver_.store->size == UNSPOOL_WHOLE_ARCHIVE_))    \
            unspool_archive_needs_UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT_();                          \
        if (UNSPOOL_KNOWN_(UNSPOOL_IS_SIMPLE_(unspool_saver_.config, unspool_saver_.store)))       \
            unspool_save_simple_outline_(regs, attempt, unspool_saver_.config,                     \
                                         unspool_saver_.store);                                    \
        else                                                                                       \
            unspool_fault_outline_(regs);                                                          \
    }                                                                                              \
    const struct unspool_reserves_ *const unspool_reserves_ = &(reserves);                         \
    const bool unspool_reserve_holds_a_dump_ = false;                                              \
    const unspool_fault_setup unspool_fault = {0, 0, 0, 0, &unspool_saver_}

/* Nothing defines it, so its name is the linker's message. */
void unspool_archive_needs_UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT_(void);
extern const struct unspool_reserves_ *const unspool_reserves_;
extern const struct unspool_reserves_ unspool_dump_reserves_, unspool_outline_reserves_,
    unspool_rtos_outline_reserves_, unspool_archive_outline_reserves_;
extern const bool unspool_reserve_holds_a_dump_;
void unspool_outline_assert_failed_(void);
void unspool_fault_outline_(const unspool_regs *regs);
void unspool_fault_dump_(struct unspool_reserve_ *reserve);
void unspool_fault_respond_(const unspool_regs *regs, unsigned attempt);
void unspool_fault_save_(const unspool_regs *regs, unsigned attempt);

/* The optimiser can tell this of const data in the same file, and then links only one of the ways.
 */
#define UNSPOOL_KNOWN_(condition) (__builtin_constant_p(condition) && (condition))
#define UNSPOOL_HAS_NO_LINK_(config, n) ((config)->stack_count <= (n) || !(config)->stacks[n].link)
#ifdef UNSPOOL_FRAME_IS_PUSHED_
#define UNSPOOL_IS_SIMPLE_(config, store)                                                          \
    ((config)->image_count == 1 && !(config)->images->execute_only &&                              \
     !(config)->images->load_bias && (config)->stack_count <= 4 &&                                 \
     UNSPOOL_HAS_NO_LINK_(config, 0) && UNSPOOL_HAS_NO_LINK_(config, 1) &&                         \
     UNSPOOL_HAS_NO_LINK_(config, 2) && UNSPOOL_HAS_NO_LINK_(config, 3) &&                         \
     !(config)->region_count && !(config)->readable_count && !(config)->port.read &&               \
     !(config)->port.find_stack && !(config)->facts && !(store)->flash.program &&                  \
     (store)->size <= 16384)
#else
#define UNSPOOL_IS_SIMPLE_(config, store) 0
#endif

#if defined(__aarch64__)

/* Points the current level's VBAR at a table that reports every exception. If you have a table of
 * your own, put `b unspool_fault_entry` in its synchronous and SError slots instead. The entry
 * overwrites TPIDRRO_EL0. */
void unspool_fault_install(void);

#elif defined(__x86_64__)

/* Fills in gates 0 to 31 of `idt`, for the current code segment, and makes the reserve stack IST 7
 * of `tss`. Call it on each CPU. `tss` may be NULL, but then a stack overflow ends in a triple
 * fault. */
void unspool_fault_install(void *idt, void *tss);

/* For a kernel that keeps its own gates: takes only the double fault, which is what a stack
 * overflow becomes, and makes the reserve stack IST 7. Call it on each CPU, once that has loaded
 * its IDT and its TSS. Both must still be writable. It returns false if it finds either missing. */
bool unspool_fault_install_overflow(void);

#elif defined(__riscv)

/* Points mtvec at an entry that reports every trap. If you have a vector of your own, jump to
 * unspool_fault_entry instead, with the registers as the trap left them. The entry overwrites
 * mscratch. */
void unspool_fault_install(void);
/* Like unspool_fault_install, for supervisor mode: it sets stvec, and its entry,
 * unspool_fault_entry_supervisor, overwrites sscratch. */
void unspool_fault_install_supervisor(void);

#elif defined(__arm__)

/* There is nothing to call. This entry is also HardFault_Handler, MemManage_Handler,
 * BusFault_Handler, UsageFault_Handler, SecureFault_Handler, MemoryManagement_Handler and
 * isr_hardfault, and replaces the weak ones of a start-up file. A fault inside HardFault would lock
 * the CPU up, so the entry first leaves the handler, with interrupts masked. */
void unspool_fault_entry(void);

#endif

UNSPOOL_END_DECLS_

#endif
