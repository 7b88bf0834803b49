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

static UNSPOOL_NOINLINE void emit_dump(const unspool_dumper *dumper, unspool_item_sink *sink,
                                       const unspool_event *event,
                                       unspool_request_emitter *requests)
{
    unspool_dump *dump = unspool_dump_of(dumper);

    if (dump->is_emitter_taken == UNSPOOL_MARK) {
        unspool_emit_event(sink, dumper->config, event, requests);
        return;
    }
    dump->is_emitter_taken = UNSPOOL_MARK;
    dump->emitter.sink = sink;
    dump->emitter.config = dumper->config;
    unspool_emit_event_by(&dump->emitter, event, requests);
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
    unspool_put(&dump->output.port, PHRASE_NEWLINE); /* perhaps in the middle of a line */
    unspool_print_end(&dump->output.port, UNSPOOL_VERDICT_TRUNCATED, UNSPOOL_ERR_FAULT_IN_REPORT);
}

static UNSPOOL_ALWAYS_INLINE unspool_error_code print_dump(const unspool_dumper *dumper,
                                                           const unspool_event *event,
                                                           const unspool_sink *sink,
                                                           unspool_item_taker *print,
                                                           unspool_request_emitter *requests)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    unspool_printer printer;

    if (sink && sink->store && !sink->write)
        return UNSPOOL_ERR_SINK_FAILED;
    unspool_printer_begin(&printer, dumper->config, open_output(dumper, sink));
    set_heartbeat(&printer.sink.heartbeat, dumper);
    dump->close_output = close_text;
    printer.sink.take = print;
    emit_dump(dumper, &printer.sink, event, requests);
    dump->close_output = NULL;
    return dump->output.failed ? UNSPOOL_ERR_SINK_FAILED : UNSPOOL_ERR_OK;
}

static void close_writer(unspool_dump *dump)
{
    unspool_close_cut_record_(&dump->writer);
}

static UNSPOOL_ALWAYS_INLINE unspool_error_code record_dump(const unspool_dumper *dumper,
                                                            const unspool_event *event,
                                                            const unspool_sink *sink,
                                                            unspool_request_emitter *requests)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    const unspool_store *store = sink ? sink->store : dumper->store;
    unspool_error_code code = UNSPOOL_ERR_OK;
    unspool_recorder recorder;
    bool is_written;

    unspool_recorder_begin(&recorder, &dump->writer);
    set_heartbeat(&recorder.sink.heartbeat, dumper);
    if (store)
        code = unspool_open_store(&dump->writer.stream, store, &recorder.sink.heartbeat);
    else
        unspool_open_lines(&dump->writer.stream, open_output(dumper, sink));
    if (code)
        return code;
    dump->close_output = close_writer;
    unspool_begin_record(&dump->writer);
    emit_dump(dumper, &recorder.sink, event, requests);
    is_written = unspool_end_record(&recorder);
    dump->close_output = NULL;
    if (store)
        return is_written ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
    return is_written && !dump->output.failed ? UNSPOOL_ERR_OK : UNSPOOL_ERR_SINK_FAILED;
}

unspool_error_code unspool_text_action(const unspool_dumper *dumper, const unspool_event *event,
                                       const unspool_sink *sink)
{
    return print_dump(dumper, event, sink, unspool_print_any_item, unspool_emit_requests);
}

unspool_error_code unspool_record_action(const unspool_dumper *dumper, const unspool_event *event,
                                         const unspool_sink *sink)
{
    return record_dump(dumper, event, sink, unspool_emit_requests);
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
