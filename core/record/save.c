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

/* The check for an overflow calls hooks before anything is written. If one faults, the save goes on
 * without it. After any later fault, the record is closed as it is. */
void unspool_save_fault_(struct unspool_saved_fault *fault, const unspool_store *store,
                         const unspool_config *config, const unspool_regs *regs)
{
    unspool_record_writer *writer = &fault->writer;
    unspool_recorder recorder;
    uint32_t kind = UNSPOOL_EVENT_FAULT;

    if (regs) {
        unspool_copy(&fault->regs, regs, sizeof *regs);
        fault->is_writing = false;
        if (unspool_has_overflowed(config, regs))
            kind |= UNSPOOL_EVENT_STACK_OVERFLOW;
    } else if (fault->is_writing) {
        unspool_close_cut_record_(writer);
        return;
    }
    fault->is_writing = true;
    unspool_recorder_begin(&recorder, writer);
    if (!store || unspool_open_store(&writer->stream, store, &recorder.sink.heartbeat))
        return;
    unspool_begin_record(writer);
    unspool_emit_fault(&recorder.sink, config, &fault->regs, kind);
    unspool_end_record(&recorder);
}
