#include "agents.h"

unspool_dumper dumper;
unspool_sink sinks[2];
char diary[4096], radio[sizeof output];
size_t radio_room;
ErrorCode triggered;

static jmp_buf handler;

void note(const char *entry)
{
    strncat(diary, text("%s%s", diary[0] ? " " : "", entry), sizeof diary - strlen(diary) - 1);
}

void fault(void)
{
    longjmp(handler, 1);
}

static ErrorCode note_label(const unspool_dumper *own, const unspool_event *seen,
                            const unspool_sink *sink)
{
    assert_ptr_equal(own, &dumper);
    note(seen->label);
    return sink == &sinks[1] ? ERR_SINK_FAILED : ERR_OK;
}

static ErrorCode crash(const unspool_dumper *own, const unspool_event *seen,
                       const unspool_sink *sink)
{
    note_label(own, seen, sink);
    fault();
}

static bool write_radio(void *context, const char *bytes, size_t length)
{
    assert_ptr_equal(context, radio);
    if (length > radio_room)
        return false;
    radio_room -= length;
    strncat(radio, bytes, length);
    return true;
}

void make_dumper(void)
{
    static const unspool_named_action actions[] = {{"note", note_label}, {"crash", crash}};
    static unspool_dumper_state state;
    static unspool_agent slots[6];

    make_crash(3);
    use_ram(2048);
    memset(&state, 0, sizeof state);
    fill_randomly(slots, sizeof slots);
    sinks[0] = (unspool_sink){"ram", .store = &store};
    sinks[1] = (unspool_sink){"radio", .write = write_radio, .context = radio};
    dumper = (unspool_dumper){
        &state, NULL, 0, &config, &store, {0}, slots, UNSPOOL_COUNT(slots), sinks, 2, actions, 2,
    };
    radio[0] = '\0';
    radio_room = sizeof radio - 1;
}

void set_agents(const char *options)
{
    save_seed("options", options, strlen(options));
    assert_code(unspool_agents_set(&dumper, options, NULL), ERR_OK);
}

const char *trigger(uint32_t kind, const char *message)
{
    static unspool_regs nested;
    static int faults;

    diary[0] = output[0] = '\0';
    faults = 0;
    if (setjmp(handler) == 0) {
        triggered = unspool_trigger(&dumper, kind, message, &regs);
        return diary;
    }
    assert_true(++faults < 50);
    nested = regs;
    nested.value[UNSPOOL_REG_PC] = function(9);
    /* A hook runs on this stack, which is not the one that the crash is on. */
    nested.value[UNSPOOL_REG_SP] = UNSPOOL_ADDRESS(__builtin_frame_address(0)) - 2048;
    triggered = unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, "nested", &nested);
    return diary;
}
