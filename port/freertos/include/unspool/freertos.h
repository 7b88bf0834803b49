/* unspool in a FreeRTOS program. CMake target: unspool::freertos. See docs/start-freertos.md.
 *
 * One C file uses one of the three macros below. After `write`, each takes designated initialisers
 * that replace its defaults:
 *
 *     .finish      called at the end. Default: a Cortex-M resets, and a RISC-V halts
 *     .config.*    such as `readable` and `readable_count`, for more than one bank of RAM
 *     .agent.*     such as `requests`. Default: the tasks, and any timeline. Not for outlines
 *     .dumper.*    such as `platform.feed_watchdog`. Not for outlines
 *
 * That file may then use them as `unspool_freertos.config` and `unspool_freertos.dumper`. */
#ifndef UNSPOOL_FREERTOS_H
#define UNSPOOL_FREERTOS_H

#include <unspool/fault.h>

#include "FreeRTOS.h"
#include "task.h"

#ifndef UNSPOOL_FREERTOS_CONFIG_H
#error "unspool: put #include <unspool/freertos_config.h> at the end of FreeRTOSConfig.h."
#elif tskKERNEL_VERSION_MAJOR > 11 || tskKERNEL_VERSION_MAJOR * 100 + tskKERNEL_VERSION_MINOR < 1004
#error "unspool supports FreeRTOS from version 10.4 to 11."
#elif !defined(__arm__) && !defined(__riscv)
#error "unspool supports FreeRTOS on Cortex-M and RISC-V alone."
#elif defined(configNUMBER_OF_CORES) && configNUMBER_OF_CORES > 1
#error "unspool does not support FreeRTOS on several cores (configNUMBER_OF_CORES)."
#elif defined(configNUM_CORES) && configNUM_CORES > 1
#error "unspool does not support FreeRTOS on several cores (configNUM_CORES)."
#elif portUSING_MPU_WRAPPERS
#error "unspool does not support FreeRTOS's MPU ports, or configENABLE_MPU."
#elif defined(portSVC_ALLOCATE_SECURE_CONTEXT) && configENABLE_TRUSTZONE /* it defaults to 1 */
#error "unspool does not support configENABLE_TRUSTZONE. It supports the port ARM_CM33_NTZ."
#elif defined(configENABLE_PAC) && configENABLE_PAC
#error "unspool does not support configENABLE_PAC."
#endif

/* At a fatal event, prints every task's trace through `write`. */
#define UNSPOOL_FREERTOS_PRINT(/* write, */...)                                                    \
    UNSPOOL_FREERTOS_DUMP_(unspool_text_action, 0, NULL, __VA_ARGS__)

/* Saves them in `store` instead, for unspool_freertos_print_saved or your own upload. */
#define UNSPOOL_FREERTOS_SAVE(store, /* write, */...)                                              \
    UNSPOOL_FREERTOS_DUMP_(unspool_record_action, UNSPOOL_EVENTS_FATAL, store, __VA_ARGS__)

/* Saves an outline of every task, from which the host tool makes the traces. The image then needs
 * no tables. */
#define UNSPOOL_FREERTOS_OUTLINE(store_, /* write, */...)                                          \
    UNSPOOL_FREERTOS_SETUP_(, {UNSPOOL_THIS_IMAGE_OUTLINED}, UNSPOOL_FREERTOS_ROOTS_,              \
                            .config.port.write = __VA_ARGS__)                                      \
    void unspool_freertos_fail_(const char *file, unsigned line, uint32_t kind,                    \
                                const char *message)                                               \
    {                                                                                              \
        unspool_freertos_outline_(file, line, kind, message);                                      \
        __asm__ volatile("");                                                                      \
    }                                                                                              \
    bool unspool_freertos_print_saved(void)                                                        \
    {                                                                                              \
        return unspool_freertos_print_lines_((store_), &unspool_freertos.config);                  \
    }                                                                                              \
    void unspool_fault_respond_(const unspool_regs *regs, unsigned attempt)                        \
    {                                                                                              \
        (void)attempt;                                                                             \
        unspool_fault_outline_(regs);                                                              \
    }                                                                                              \
    static const struct unspool_fault_saver_ unspool_saver_ = {                                    \
        &unspool_freertos.config, (store_), unspool_freertos_finish_, unspool_freertos_scan_};     \
    const struct unspool_reserves_ *const unspool_reserves_ =                                      \
        UNSPOOL_FREERTOS_RESERVES_((store_)->size != UNSPOOL_WHOLE_ARCHIVE_);                      \
    const bool unspool_reserve_holds_a_dump_ = false;                                              \
    const unspool_fault_setup unspool_fault = {0, 0, 0, 0, &unspool_saver_}

#include <unspool/freertos_events.h>

/* Private, for the macros. */

#ifdef __arm__
#ifdef portSVC_START_SCHEDULER
#define UNSPOOL_FREERTOS_PENDSV_ PendSV_Handler
#else
#define UNSPOOL_FREERTOS_PENDSV_ xPortPendSVHandler
#endif
/* In every port its call of the scheduler ends within this many bytes, and the handler does not. */
#define UNSPOOL_FREERTOS_PENDSV_END_ (UNSPOOL_ADDRESS(UNSPOOL_FREERTOS_PENDSV_) + 60)
#define UNSPOOL_FREERTOS_REGIONS_                                                                  \
    UNSPOOL_FREERTOS_ROOTS_,                                                                       \
        UNSPOOL_CONTEXT_SWITCH(UNSPOOL_FREERTOS_PENDSV_, UNSPOOL_FREERTOS_PENDSV_END_)
#define UNSPOOL_FREERTOS_FALLBACKS_ UNSPOOL_ALL_FALLBACKS
#define UNSPOOL_FREERTOS_FINISH_ unspool_freertos_reset_
#else
#define UNSPOOL_FREERTOS_REGIONS_ UNSPOOL_FREERTOS_ROOTS_
#define UNSPOOL_FREERTOS_FALLBACKS_                                                                \
    {unspool_rtos_leave_handler, unspool_guess_wild_call, unspool_guess_leaf, unspool_guess_scan}
#define UNSPOOL_FREERTOS_FINISH_ NULL
#endif

/* A store that is not known to be plain gets the larger stack. */
#define UNSPOOL_FREERTOS_RESERVES_(is_plain)                                                       \
    ((__builtin_constant_p(is_plain) ? (is_plain) : 0) ? &unspool_rtos_outline_reserves_           \
                                                       : &unspool_archive_outline_reserves_)

#define UNSPOOL_FREERTOS_ROOTS_                                                                    \
    UNSPOOL_ROOT_RANGE(unspool_task_exit, unspool_task_exit_end_), UNSPOOL_ROOT(unspool_main_)

UNSPOOL_BEGIN_DECLS_

#ifdef __arm__
void UNSPOOL_FREERTOS_PENDSV_(void);
#endif
int unspool_main_(void) __asm__("main"); /* whatever its parameters are */
extern const char unspool_task_exit_end_[];
extern const unspool_scheduler unspool_freertos_scheduler_;
/* From the linker fragment. */
extern const char unspool_flash_start[], unspool_ram_start[], unspool_ram_end[];

#ifdef UNSPOOL_FREERTOS_TIMELINE
extern const unspool_timeline UNSPOOL_FREERTOS_TIMELINE;
#define UNSPOOL_FREERTOS_RECORDER_ &UNSPOOL_FREERTOS_TIMELINE
#define UNSPOOL_FREERTOS_REQUESTS_ (UNSPOOL_REQUEST_TASKS | UNSPOOL_REQUEST_TIMELINE)
#else
#define UNSPOOL_FREERTOS_RECORDER_ NULL
#define UNSPOOL_FREERTOS_REQUESTS_ UNSPOOL_REQUEST_TASKS
#endif

UNSPOOL_END_DECLS_

#ifdef __clang__
#define UNSPOOL_ALLOW_OVERRIDES_ _Pragma("clang diagnostic ignored \"-Winitializer-overrides\"")
#else
#define UNSPOOL_ALLOW_OVERRIDES_ _Pragma("GCC diagnostic ignored \"-Woverride-init\"")
#endif

/* clang-format off */
#define UNSPOOL_FREERTOS_SETUP_(members, image, region_list, ...)                                  \
    static const unspool_image unspool_freertos_image_ = image;                                    \
    static const unspool_region unspool_freertos_regions_[] = {region_list};                       \
    static const unspool_range unspool_freertos_ram_ =                                             \
        UNSPOOL_RANGE(unspool_ram_start, unspool_ram_end);                                         \
    _Pragma("GCC diagnostic push") UNSPOOL_ALLOW_OVERRIDES_                                        \
    static const struct {                                                                          \
        unspool_config config;                                                                     \
        unspool_rtos rtos;                                                                         \
        void (*finish)(void);                                                                      \
        members                                                                                    \
    } unspool_freertos = {                                                                         \
        .config.images = &unspool_freertos_image_,                                                 \
        .config.image_count = 1,                                                                   \
        .config.regions = unspool_freertos_regions_,                                               \
        .config.region_count = UNSPOOL_COUNT(unspool_freertos_regions_),                           \
        .config.readable = &unspool_freertos_ram_,                                                 \
        .config.readable_count = 1,                                                                \
        .config.port.context = (void *)UNSPOOL_ADDRESS(&unspool_freertos.rtos),                    \
        .rtos.config = &unspool_freertos.config,                                                   \
        .rtos.scheduler = &unspool_freertos_scheduler_,                                            \
        .rtos.main_stack = UNSPOOL_RANGE(unspool_stack_start, unspool_stack_end),                  \
        .finish = UNSPOOL_FREERTOS_FINISH_,                                                        \
        __VA_ARGS__};                                                                              \
    _Pragma("GCC diagnostic pop")                                                                  \
    static void unspool_freertos_finish_(void)                                                     \
    {                                                                                              \
        if (unspool_freertos.finish)                                                               \
            unspool_freertos.finish();                                                             \
    }

#define UNSPOOL_FREERTOS_IMAGE_ {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES}

#define UNSPOOL_FREERTOS_DUMP_(action_, kinds, store_, ...)                                        \
    static unspool_dumper_state unspool_freertos_state_;                                           \
    UNSPOOL_FREERTOS_SETUP_(unspool_agent agent; unspool_dumper dumper;,                           \
        UNSPOOL_FREERTOS_IMAGE_, UNSPOOL_FREERTOS_REGIONS_,                                        \
        .config.port.find_stack = unspool_rtos_find_stack,                                         \
        .config.fallbacks = UNSPOOL_FREERTOS_FALLBACKS_,                                           \
        .rtos.dumper = &unspool_freertos.dumper,                                                   \
        .agent.action = (action_),                                                                 \
        .agent.events = (kinds),                                                                   \
        .agent.requests = UNSPOOL_FREERTOS_REQUESTS_,                                              \
        .dumper.state = &unspool_freertos_state_,                                                  \
        .dumper.defaults = &unspool_freertos.agent,                                                \
        .dumper.default_count = 1,                                                                 \
        .dumper.config = &unspool_freertos.config,                                                 \
        .dumper.store = (store_),                                                                  \
        .dumper.platform.next_task = unspool_rtos_next_task,                                       \
        .dumper.platform.find_origin = unspool_rtos_find_origin,                                   \
        .dumper.platform.context = (void *)UNSPOOL_ADDRESS(&unspool_freertos.rtos),                \
        .dumper.platform.timeline = UNSPOOL_FREERTOS_RECORDER_,                                    \
        .config.port.write = __VA_ARGS__)                                                          \
    const unspool_fault_setup unspool_fault = {.config = &unspool_freertos.config,                 \
                                               .finish = unspool_freertos_finish_,                 \
                                               UNSPOOL_FAULT_DUMPER(&unspool_freertos.dumper)}
/* clang-format on */

#endif
