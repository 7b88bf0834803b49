/* The two actions that come ready made. */
#include "dump/agent.h"
#include "record/write.h"
#include "text/print.h"

const unspool_sink unspool_console = {.name = "console"};

static void set_heartbeat(unspool_heartbeat *heartbeat, const unspool_dumper *dumper)
{
    heartbeat->platform = &dumper->platform;
    heartbeat->progress = &unspool_dump_of(dumper)->progress;
}

void unspool_dumper_keep_alive(const unspool_dumper *dumper)
{
    unspool_heartbeat heartbeat;

    set_heartbeat(&heartbeat, dumper);
    unspool_send_heartbeat(&heartbeat);
}

static UNSPOOL_NOINLINE void emit_dump(unspool_dump *dump, unspool_item_sink *sink,
                                       const unspool_config *config, const unspool_event *event,
                                       unspool_request_emitter *requests)
{
    if (dump->is_emitter_taken == UNSPOOL_MARK) {
        unspool_emit_event(sink, config, event, requests);
        return;
    }
    dump->is_emitter_taken = UNSPOOL_MARK;
    dump->scratch.emitter.sink = sink;
    dump->scratch.emitter.config = config;
    unspool_emit_event_by(&dump->scratch, event, requests);
    dump->is_emitter_taken = 0;
}

static void write_to_sink(void *context, const char *text, size_t length)
{
    struct unspool_text_output *output = context;

    output->failed = output->failed || !output->sink->write(output->sink->context, text, length);
}

static const unspool_port *open_output(const unspool_dumper *dumper, const unspool_sink *sink)
{
    struct unspool_text_output *output = &unspool_dump_of(dumper)->output;

    unspool_clear(output, sizeof *output);
    if (!sink || !sink->write) {
        if (unspool_is_sane_(dumper->config))
            output->port.write = dumper->config->port.write;
        output->port.context = dumper->config->port.context;
        output->failed = !output->port.write;
    } else {
        output->port.write = write_to_sink;
        output->port.context = output;
        output->sink = sink;
    }
    return &output->port;
}

static void close_text(unspool_dump *dump)
{
    unspool_end_line(&dump->output.port); /* perhaps in the middle of a line */
    unspool_print_end(&dump->output.port, UNSPOOL_VERDICT_TRUNCATED, UNSPOOL_ERR_FAULT_IN_REPORT);
}

/* For a dump by a bare configuration, whose trace ends because of that. */
static bool print_essential_item(unspool_item_sink *sink)
{
    if (sink->item.tag == UNSPOOL_ITEM_END)
        unspool_end_trace((unspool_printer *)sink, UNSPOOL_VERDICT_TRUNCATED,
                          UNSPOOL_ERR_FAULT_IN_REPORT);
    return unspool_has(UNSPOOL_BARE_ARTEFACTS, sink->item.tag) || unspool_print_event_item(sink);
}

static UNSPOOL_NOINLINE unspool_error_code print_dump(const unspool_dumper *dumper,
                                                      const unspool_event *event,
                                                      const unspool_sink *sink,
                                                      unspool_item_taker *print,
                                                      unspool_request_emitter *requests)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    const unspool_config *config = dumper->config;
    bool is_sane = unspool_is_sane_(config);
    unspool_printer printer;

    if (sink && sink->store && !sink->write)
        return UNSPOOL_ERR_SINK_FAILED;
    if (dump->suspects_hooks || !is_sane) {
        config = unspool_make_bare(&dump->bare, is_sane ? config : NULL);
        print = print_essential_item;
        requests = NULL;
    }
    unspool_printer_begin(&printer, config, open_output(dumper, sink));
    set_heartbeat(&printer.sink.heartbeat, dumper);
    dump->close_output = close_text;
    printer.sink.take = print;
    emit_dump(dump, &printer.sink, config, event, requests);
    dump->close_output = NULL;
    return dump->output.failed ? UNSPOOL_ERR_SINK_FAILED : UNSPOOL_ERR_OK;
}

/* What a record with requests needs, and a plain one does not link. */
typedef struct {
    void (*prepare)(unspool_stream *stream, const unspool_event *event);
    unspool_request_emitter *emit;
} request_support;

/* record/write.h says what each attempt does. */
static UNSPOOL_NOINLINE unspool_error_code attempt_record(const unspool_dumper *dumper,
                                                          const unspool_event *event,
                                                          const unspool_sink *sink,
                                                          const request_support *requests,
                                                          unsigned attempt)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    unspool_record_writer *writer = &dump->writer;
    const unspool_store *store = sink ? sink->store : dumper->store;
    const unspool_config *config = dumper->config;
    bool has_trace = attempt > 0 && unspool_is_ready(writer) && writer->has_trace;
    bool gives_up = attempt < UNSPOOL_LAST_RESORT && (has_trace || dump->suspects_hooks);
    unsigned way = unspool_way_to_save(config, gives_up ? UNSPOOL_LAST_RESORT : attempt);
    unspool_error_code failure = store ? UNSPOOL_ERR_STORE_FAILED : UNSPOOL_ERR_SINK_FAILED, code;
    unspool_recorder recorder;

    if (attempt >= UNSPOOL_SAVE_ATTEMPTS)
        return failure;
    if (attempt == 0 || way < UNSPOOL_LAST_RESORT)
        unspool_set_busy(writer);
    unspool_recorder_begin(&recorder, writer);
    set_heartbeat(&recorder.sink.heartbeat, dumper);
    if (attempt >= UNSPOOL_LAST_RESORT)
        recorder.sink.heartbeat.platform = NULL;
    if (way >= UNSPOOL_LAST_RESORT)
        requests = NULL;
    if (!unspool_is_ready(writer)) {
        if (!store)
            unspool_open_lines(&writer->stream, open_output(dumper, sink));
        else if ((code = unspool_open_store(store, &writer->stream, &recorder.sink.heartbeat,
                                            attempt == 0)))
            return code;
        if (requests)
            requests->prepare(&writer->stream, event);
        unspool_begin_record(writer);
    }
    if (way >= UNSPOOL_LAST_RESORT) {
        /* If a hook has kept even the PC from the record, it would do the same to later agents. */
        if (!unspool_has_item(writer, UNSPOOL_ITEM_FRAME) && unspool_has_hooks(config))
            dump->suspects_hooks = true;
        config = unspool_keep_to_essentials(&recorder, &dump->bare, config, way);
    }
    if (!has_trace)
        emit_dump(dump, &recorder.sink, config, event, requests ? requests->emit : NULL);
    unspool_end_record(&recorder);
    return !store && dump->output.failed ? failure
                                         : unspool_check_written(&writer->stream, failure);
}

static UNSPOOL_NOINLINE unspool_error_code record_dump(const unspool_dumper *dumper,
                                                       const unspool_event *event,
                                                       const unspool_sink *sink,
                                                       const request_support *requests)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    uint8_t interruptions = dump->interruptions;
    unspool_error_code code = attempt_record(dumper, event, sink, requests, dump->saves++);

    /* A second event has saved the record and then returned, into the middle of that attempt. What
     * was left of it may have damaged the record. */
    if (dump->interruptions != interruptions && (sink ? sink->store : dumper->store)) {
        unspool_set_busy(&dump->writer);
        code = attempt_record(dumper, event, sink, requests, 1);
        code = code == UNSPOOL_ERR_STORE_OCCUPIED ? UNSPOOL_ERR_OK : code;
    }
    dump->has_saved = true;
    dump->saves = 0;
    return code;
}

unspool_error_code unspool_text_action(const unspool_dumper *dumper, const unspool_event *event,
                                       const unspool_sink *sink)
{
    return print_dump(dumper, event, sink, unspool_print_any_item, unspool_emit_requests);
}

unspool_error_code unspool_record_action(const unspool_dumper *dumper, const unspool_event *event,
                                         const unspool_sink *sink)
{
    request_support requests;

    requests.prepare = unspool_plan_early_commit;
    requests.emit = unspool_record_requests;
    return record_dump(dumper, event, sink, &requests);
}

unspool_error_code unspool_plain_text_action_(const unspool_dumper *dumper,
                                              const unspool_event *event, const unspool_sink *sink)
{
    return print_dump(dumper, event, sink, unspool_print_event_item, NULL);
}

unspool_error_code unspool_plain_record_action_(const unspool_dumper *dumper,
                                                const unspool_event *event,
                                                const unspool_sink *sink)
{
    return record_dump(dumper, event, sink, NULL);
}

/* The plain actions are private. A caller gets a copy of their agent that has the public action, so
 * that it can compare that, or give the agent requests and add it again. */
const unspool_agent *unspool_agents_at(const unspool_dumper *dumper, size_t index)
{
    const unspool_agent *agent = unspool_agent_at(dumper, index);
    bool is_text = agent && agent->action == unspool_plain_text_action_;
    unspool_agent *shown = &dumper->state->shown_[is_text];

    if (!is_text && !(agent && agent->action == unspool_plain_record_action_))
        return agent;
    unspool_copy(shown, agent, sizeof *shown);
    shown->action = is_text ? unspool_text_action : unspool_record_action;
    return shown;
}
