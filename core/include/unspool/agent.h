/* Dump agents: rules that say what to do about each kind of event. */
#ifndef UNSPOOL_AGENT_H
#define UNSPOOL_AGENT_H

#include <unspool/private_dump.h>

UNSPOOL_BEGIN_DECLS_

/* The most agents that a dumper can have. It is at least 16 in every release. */
#define UNSPOOL_MAX_AGENTS UNSPOOL_AGENT_COUNT_

typedef struct unspool_dumper unspool_dumper;

/* Where an agent's output goes. A sink with neither `store` nor `write` uses the port's `write`. */
typedef struct unspool_sink {
    /* The name by which unspool_agents_set refers to this sink. At most 15 characters. */
    char name[16];
    /* The store that records are saved in. Text cannot go to a store. Optional. */
    const unspool_store *store;
    /* Writes text, and returns whether that worked. If there is no `store`, records are written
     * here too, as text lines. Optional. */
    bool (*write)(void *context, const char *text, size_t length);
    /* Passed to `write`. */
    void *context;
} unspool_sink;

/* The sink that writes through the port's `write`. Its name is "console". */
extern const unspool_sink unspool_console;

/* What an agent does with an event. `event` carries that agent's label and requests. `sink` is NULL
 * if the agent names none. If the action returns an error and the agent has a failover sink, the
 * action is called once more with that sink. */
typedef unspool_error_code unspool_action(const unspool_dumper *dumper, const unspool_event *event,
                                          const unspool_sink *sink);

/* Prints the dump as text. Default sink: the console. */
unspool_action unspool_text_action;
/* Saves the dump as a record. Default sink: the dumper's store, or the console if it has none. */
unspool_action unspool_record_action;

/* Private: the same two actions without support for requests, so they link no code for tasks or
 * copies of memory. */
unspool_action unspool_plain_text_action_, unspool_plain_record_action_;

/* Sends a heartbeat: feeds the watchdog, and shows any waiting CPU that the dump has not hung. Call
 * it regularly from a slow action of your own. */
void unspool_dumper_keep_alive(const unspool_dumper *dumper);

/* Placeholders for a label, as in "crash-" UNSPOOL_LABEL_SEQUENCE. They stand for the event's
 * sequence number, its kind, its CPU and its time in seconds. */
#define UNSPOOL_LABEL_SEQUENCE "\1"
#define UNSPOOL_LABEL_EVENT "\2"
#define UNSPOOL_LABEL_CPU "\3"
#define UNSPOOL_LABEL_TIME "\4"

/* A rule: which events to act on, and what to do with them. */
typedef struct unspool_agent {
    /* What to do, such as unspool_record_action. Required. */
    unspool_action *action;
    /* The kinds of event to act on, as UNSPOOL_EVENT_* bits. Default: all. */
    uint32_t events;
    /* A pattern that the event's whole message must match, where * is any text and ? is any
     * character. At most 31 characters. Default: any message. */
    char filter[32];
    /* Which of the matching events to act on, from `first` to `last` inclusive. The events that
     * pass `events` and `filter` are counted from 1. Default: from the first, with no end. */
    uint32_t first, last;
    /* An agent with a higher priority runs earlier. Equals run in list order. Default: 0. */
    uint16_t priority;
    /* Text to put in the dump, which may contain UNSPOOL_LABEL_* placeholders. At most 31
     * characters. Default: none. */
    char label[32];
    /* What to add to the dump, as UNSPOOL_REQUEST_* bits. Default: nothing. */
    uint32_t requests;
    /* `sink` is where the output goes. Default: the action chooses. `failover` is tried if the
     * action fails with `sink`. Default: none. */
    const unspool_sink *sink, *failover;
} unspool_agent;

/* An action of your own, for use in the options of unspool_agents_set. */
typedef struct unspool_named_action {
    /* The action's name in the options. */
    const char *name;
    /* The function that the name stands for. */
    unspool_action *action;
} unspool_named_action;

/* The writable part of a dumper. It must start as zeros, and its members are private. */
typedef struct unspool_dumper_state {
    struct unspool_dump private_;
    unspool_agent shown_[2];
} unspool_dumper_state;

/* A list of agents, and everything that they need. Make it const: the default agents then run even
 * if a wild write has damaged the state. */
struct unspool_dumper {
    /* This dumper's own state. Required. */
    unspool_dumper_state *state;
    /* The agents that apply until the list is changed. */
    const unspool_agent *defaults;
    /* The number of `defaults`. At most UNSPOOL_MAX_AGENTS. */
    size_t default_count;

    /* What the walk may read, and the console's `write`. Required. */
    const unspool_config *config;
    /* Where an agent that names no sink saves its record. Default: to the console, as text
     * lines. */
    const unspool_store *store;
    /* Hooks for tasks, time, other CPUs and the reset. All are optional. */
    unspool_platform platform;

    /* Writable storage for the list. Default: none, so agents cannot be added or removed. */
    unspool_agent *slots;
    /* The number of `slots`. At most UNSPOOL_MAX_AGENTS. */
    size_t slot_count;
    /* The sinks that unspool_agents_set knows by name, besides "console". Optional. */
    const unspool_sink *sinks;
    /* The number of `sinks`. */
    size_t sink_count;
    /* The actions that unspool_agents_set knows by name, besides "text" and "record". Optional. */
    const unspool_named_action *actions;
    /* The number of `actions`. */
    size_t action_count;
};

/* Defines a dumper called `name` that saves each fatal event and then prints it. Other events are
 * only printed: a store holds one record, and that place is kept for a crash. The remaining
 * arguments are members of unspool_dumper. Other files may declare it `extern const
 * unspool_dumper`.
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

/* Raises an event of `kind`, an UNSPOOL_EVENT_* value, and runs the agents that match it. Returns
 * the first error that an agent gave, or OK. After a fatal event it calls the platform's `reset`.
 * `message` may be NULL. The calling task must not move to another CPU during the call.
 *
 * Where the ready fault entry is linked, a fatal event is dumped on the reserve stack with
 * interrupts masked. docs/fatal-events.md says when the call then does not return.
 *
 * If an agent faults, call this again from the fault handler: a record is tried again, any other
 * agent is skipped, and the rest run. Any fatal event that interrupts a dump on the same CPU is
 * treated in that way. One that is not fatal is dropped, with ERR_DUMPER_BUSY. */
unspool_error_code unspool_trigger(const unspool_dumper *dumper, uint32_t kind, const char *message,
                                   const unspool_regs *regs);

#ifdef UNSPOOL_CAPTURED_
/* Like unspool_trigger, with a trace that starts in the calling function. */
__attribute__((always_inline)) static inline unspool_error_code
unspool_trigger_here(const unspool_dumper *dumper, uint32_t kind, const char *message)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_trigger(dumper, kind, message, &regs);
}

/* If `condition` is false, raises an assert event with the condition as its message, and with the
 * file and line. It never goes on from there: if nothing resets the machine, it calls the ready
 * entry's `finish`, or without that entry it traps. NDEBUG has no effect on it.
 *
 *     UNSPOOL_ASSERT(&dumper, length <= sizeof buffer);
 */
#define UNSPOOL_ASSERT(dumper, condition)                                                          \
    ((condition) ? (void)0                                                                         \
                 : (unspool_assert_failed_(dumper, #condition, UNSPOOL_FILE_, __LINE__),           \
                    __builtin_trap()))

/* Private, for UNSPOOL_ASSERT. A file's path would take flash, and show where it was built. */
#ifdef __FILE_NAME__
#define UNSPOOL_FILE_ __FILE_NAME__
#else
#define UNSPOOL_FILE_ __FILE__
#endif
void unspool_assert_failed_(const unspool_dumper *dumper, const char *condition, const char *path,
                            uint32_t line);
#endif

/* The list of agents. Only one caller at a time may change it. An event may interrupt a change. */

/* Copies `agent` into the first free slot, and stores that slot's number in `*index` unless `index`
 * is NULL. Returns ERR_TOO_MANY_AGENTS if no slot is free, or ERR_BAD_AGENT if the agent has no
 * action or its `last` is before its `first`. */
unspool_error_code unspool_agents_add(const unspool_dumper *dumper, const unspool_agent *agent,
                                      size_t *index);
/* Removes the agent at `index`. The others keep their indexes. Returns ERR_BAD_AGENT if there is no
 * such agent, or ERR_TOO_MANY_AGENTS if the slots cannot hold the defaults. */
unspool_error_code unspool_agents_remove(const unspool_dumper *dumper, size_t index);
/* Returns the agent at `index`, or NULL if there is none. Indexes are below UNSPOOL_MAX_AGENTS. */
const unspool_agent *unspool_agents_at(const unspool_dumper *dumper, size_t index);

/* Replaces the list with the agents that `options` describes, such as
 * "record:events=fault+assert,range=1..3;text". docs/agents.md gives the grammar. On an error the
 * list is unchanged, and `*position` is the offset of the mistake. `position` may be NULL. */
unspool_error_code unspool_agents_set(const unspool_dumper *dumper, const char *options,
                                      size_t *position);
/* Prints the list to the console in the form that unspool_agents_set takes, one agent to a line. */
void unspool_agents_print(const unspool_dumper *dumper);
/* Restores the default agents, and restarts each agent's count of matching events. */
void unspool_agents_reset(const unspool_dumper *dumper);

UNSPOOL_END_DECLS_

#endif
