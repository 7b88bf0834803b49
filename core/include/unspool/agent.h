/* Dump agents: rules that say what to do about each kind of event. */
#ifndef UNSPOOL_AGENT_H
#define UNSPOOL_AGENT_H

#include <unspool/private_dump.h>

UNSPOOL_BEGIN_DECLS_

/* At least 16. */
#define UNSPOOL_MAX_AGENTS UNSPOOL_AGENT_COUNT_

typedef struct unspool_dumper unspool_dumper;

/* Where an agent's output goes. With neither `store` nor `write`, it is the port's `write`. */
typedef struct unspool_sink {
    char name[16]; /* for unspool_agents_set */
    /* Takes records only. */
    const unspool_store *store;
    /* Takes text, and records as text lines. It returns whether it worked. */
    bool (*write)(void *context, const char *text, size_t length);
    void *context;
} unspool_sink;

/* The port's `write`, named "console". */
extern const unspool_sink unspool_console;

/* What an agent does. `event` has that agent's label and requests, and `sink` is NULL if it names
 * none. After anything but OK it is called once more, with the failover sink. */
typedef unspool_error_code unspool_action(const unspool_dumper *dumper, const unspool_event *event,
                                          const unspool_sink *sink);

/* Prints the dump; by default to the console. */
unspool_action unspool_text_action;
/* Saves a record; by default to the dumper's store or, with none, to the console. */
unspool_action unspool_record_action;

/* Private: those two for an agent that has no requests. They link no code for tasks or memory. */
unspool_action unspool_plain_text_action_, unspool_plain_record_action_;

/* For an action that takes long: feeds the watchdog, and keeps any other CPU waiting. */
void unspool_dumper_keep_alive(const unspool_dumper *dumper);

/* Tokens for a label, as in "crash-" UNSPOOL_LABEL_SEQUENCE. */
#define UNSPOOL_LABEL_SEQUENCE "\1"
#define UNSPOOL_LABEL_EVENT "\2"
#define UNSPOOL_LABEL_CPU "\3"
#define UNSPOOL_LABEL_TIME "\4"

typedef struct unspool_agent {
    unspool_action *action;
    /* UNSPOOL_EVENT_* bits. Default: all. */
    uint32_t events;
    /* The whole message must match, where * is any text and ? any character. Default: any. */
    char filter[32];
    /* Of the events that pass those two, counted from 1, the ones to act on. Default: all. */
    uint32_t first, last;
    /* The higher runs earlier; equals run in the order of the list. */
    uint16_t priority;
    char label[32];
    /* UNSPOOL_REQUEST_* bits. */
    uint32_t requests;
    const unspool_sink *sink, *failover;
} unspool_agent;

typedef struct unspool_named_action {
    const char *name;
    unspool_action *action;
} unspool_named_action;

/* It starts as zeros. */
typedef struct unspool_dumper_state {
    struct unspool_dump private_;
    unspool_agent shown_[2];
} unspool_dumper_state;

/* Make it const. Then the default agents run even after a wild write has gone over the state. */
struct unspool_dumper {
    unspool_dumper_state *state;
    /* The agents until the list is changed. At most UNSPOOL_MAX_AGENTS, as are the slots. */
    const unspool_agent *defaults;
    size_t default_count;

    const unspool_config *config;
    const unspool_store *store;
    unspool_platform platform;

    /* Room for the list, if it is to be changed. */
    unspool_agent *slots;
    size_t slot_count;
    /* What unspool_agents_set knows by name, besides "console", "text" and "record". */
    const unspool_sink *sinks;
    size_t sink_count;
    const unspool_named_action *actions;
    size_t action_count;
};

/* Defines a dumper that saves each fatal event and then prints it. Others it only prints, or one
 * that the device survives would keep the crash out of the store. Other files may declare it
 * `extern const unspool_dumper`.
 *
 *     UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);
 */
#define UNSPOOL_SAVE_THEN_PRINT(name, ...)                                                         \
    static unspool_dumper_state name##_state;                                                      \
    static const unspool_agent name##_defaults[] = {                                               \
        {.action = unspool_plain_record_action_, .events = UNSPOOL_EVENTS_FATAL},                  \
        {.action = unspool_plain_text_action_},                                                    \
    };                                                                                             \
    extern const unspool_dumper name;                                                              \
    const unspool_dumper name = {                                                                  \
        .state = &name##_state, .defaults = name##_defaults, .default_count = 2, __VA_ARGS__}

/* Runs the agents that want the event, and returns the first error among them. `message` may be
 * NULL. The task must not move to another CPU meanwhile.
 *
 * If an agent faults, call this again from the fault handler: that agent is skipped and the rest
 * run. Any other event that interrupts a dump on the same CPU gives ERR_DUMPER_BUSY, unless it too
 * is fatal. */
unspool_error_code unspool_trigger(const unspool_dumper *dumper, uint32_t kind, const char *message,
                                   const unspool_regs *regs);

#ifdef UNSPOOL_CAPTURED_
/* The same, with a trace that starts in the calling function. */
__attribute__((always_inline)) static inline unspool_error_code
unspool_trigger_here(const unspool_dumper *dumper, uint32_t kind, const char *message)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_trigger(dumper, kind, message, &regs);
}
#endif

/* The list. One caller at a time may change it, and an event may come in the middle. */

/* Copies `agent` into the first free slot. `index` may be NULL. */
unspool_error_code unspool_agents_add(const unspool_dumper *dumper, const unspool_agent *agent,
                                      size_t *index);
/* The others keep their indexes. */
unspool_error_code unspool_agents_remove(const unspool_dumper *dumper, size_t index);
/* NULL if there is none. Indexes are below UNSPOOL_MAX_AGENTS. */
const unspool_agent *unspool_agents_at(const unspool_dumper *dumper, size_t index);

/* Replaces the list by what a string says, such as "record:events=fault+assert,range=1..3;text".
 * On an error the list is as it was, and `*position`, unless NULL, is the mistake's offset. */
unspool_error_code unspool_agents_set(const unspool_dumper *dumper, const char *options,
                                      size_t *position);
/* Prints the list in that form, a line for each agent. */
void unspool_agents_print(const unspool_dumper *dumper);
/* Goes back to the defaults, and counts from zero again. */
void unspool_agents_reset(const unspool_dumper *dumper);

UNSPOOL_END_DECLS_

#endif
