/* Ready fault entries, for an image that has no handler yet. CMake target: unspool::fault.
 *
 * An entry saves the registers without touching the stack, which may be what failed, moves to a
 * reserve stack and prints the report, or runs a dumper's agents. If that faults, it says so and
 * still finishes. There is one reserve stack, so only one CPU may enter. An entry never returns. */
#ifndef UNSPOOL_FAULT_H
#define UNSPOOL_FAULT_H

#include <unspool/unspool.h>

UNSPOOL_BEGIN_DECLS_

typedef struct unspool_fault_setup {
    /* What the report may read, and where it goes. */
    const unspool_config *config;
    /* Called after the report, to reset or power off. If it is NULL or returns, the CPU halts. */
    void (*finish)(void);
    /* Private: the two macros below set these. */
    const unspool_dumper *dumper_;
    unspool_error_code (*trigger_)(const unspool_dumper *, uint32_t, const char *,
                                   const unspool_regs *);
    const struct unspool_fault_saver_ *saver_;
} unspool_fault_setup;

/* The image defines this. It is const so that a wild write cannot take the report with it. */
extern const unspool_fault_setup unspool_fault;

/* The members that make a fault an event for this dumper, in place of the printed report. */
#define UNSPOOL_FAULT_DUMPER(dumper) .dumper_ = (dumper), .trigger_ = unspool_trigger

/* Defines `unspool_fault` so that a fault saves a record and prints nothing. None of the report's
 * code or text is then linked.
 *
 *     UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = reset);
 */
#define UNSPOOL_SAVE_ON_FAULT(...)                                                                 \
    void unspool_fault_respond_(const unspool_regs *regs, unsigned earlier_faults)                 \
    {                                                                                              \
        unspool_fault_save_(regs, earlier_faults);                                                 \
    }                                                                                              \
    static const struct unspool_fault_saver_ unspool_saver_ = {__VA_ARGS__};                       \
    const unspool_fault_setup unspool_fault = {0, 0, 0, 0, &unspool_saver_}

/* The members that it takes. */
struct unspool_fault_saver_ {
    /* What the walk may read. It needs no `write`, unless to print the record's lines later. */
    const unspool_config *config;
    /* Where the record goes. A store that has one already keeps it, and counts this fault. */
    const unspool_store *store;
    /* Called after the save, to reset or power off. If it is NULL or returns, the CPU halts. */
    void (*finish)(void);
};

/* Private, for that macro. */
void unspool_fault_respond_(const unspool_regs *regs, unsigned earlier_faults);
void unspool_fault_save_(const unspool_regs *regs, unsigned earlier_faults);

#if defined(__aarch64__)

/* Points the current level's VBAR at a table that reports every exception. With a table of your
 * own, put `b unspool_fault_entry` in its synchronous and SError slots instead.
 * The entry overwrites TPIDRRO_EL0. */
void unspool_fault_install(void);

#elif defined(__x86_64__)

/* Fills in gates 0 to 31 of `idt`, for the current code segment, and makes the reserve stack IST 7
 * of `tss`. `tss` may be NULL, but then a stack overflow ends in a triple fault. */
void unspool_fault_install(void *idt, void *tss);

#elif defined(__riscv)

/* These point mtvec or stvec at an entry that reports every trap. With a vector of your own, jump
 * to unspool_fault_entry or unspool_fault_entry_supervisor instead, with the registers as the trap
 * left them. The entry overwrites mscratch or sscratch. */
void unspool_fault_install(void);
void unspool_fault_install_supervisor(void);

#elif defined(__arm__)

/* There is nothing to call. The entry is HardFault_Handler, MemManage_Handler, BusFault_Handler,
 * UsageFault_Handler and SecureFault_Handler, and replaces the weak ones of a CMSIS start-up file.
 * A fault in HardFault would lock the CPU up, so the entry leaves that, with interrupts masked. */
void unspool_fault_entry(void);

#endif

UNSPOOL_END_DECLS_

#endif
