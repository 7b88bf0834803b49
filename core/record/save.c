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
    if (code)
        return code;
    unspool_begin_record(&writer);
    unspool_emit_event(&recorder.sink, config, event, unspool_emit_requests);
    return unspool_end_record(&recorder) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

void unspool_save_fault_(unspool_record_writer *writer, const unspool_store *store,
                         const unspool_config *config, const unspool_regs *regs)
{
    unspool_recorder recorder;

    unspool_recorder_begin(&recorder, writer);
    if (!store || unspool_open_store(&writer->stream, store, &recorder.sink.heartbeat))
        return;
    unspool_begin_record(writer);
    unspool_emit_fault(&recorder.sink, config, regs);
    unspool_end_record(&recorder);
}
