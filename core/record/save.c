/* The ways to save a record that need no dumper. */
#include "record/write.h"

unspool_error_code unspool_record_save(const unspool_store *store, const unspool_config *config,
                                       const unspool_platform *platform, const unspool_event *event)
{
    unspool_record_writer writer;
    unspool_recorder recorder;
    unspool_error_code code;

    unspool_recorder_begin(&recorder, &writer);
    recorder.sink.heartbeat.platform = platform;
    code = unspool_open_store(&writer.stream, store, &recorder.sink.heartbeat);
    if (!code && !unspool_write_record(&recorder, config, event, unspool_emit_requests))
        code = UNSPOOL_ERR_STORE_FAILED;
    return code;
}

void unspool_save_fault_(unspool_record_writer *writer, const unspool_store *store,
                         const unspool_config *config, const unspool_regs *regs)
{
    unspool_recorder recorder;
    unspool_event event;

    unspool_recorder_begin(&recorder, writer);
    unspool_clear(&event, sizeof event);
    event.kind = UNSPOOL_EVENT_FAULT;
    event.regs = regs;
    event.sequence = 1;
    unspool_note_overflow(config, &event);
    if (store && !unspool_open_store(&writer->stream, store, &recorder.sink.heartbeat))
        unspool_write_record(&recorder, config, &event, NULL);
}
