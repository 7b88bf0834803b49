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
    unspool_clear_writer(&writer);
    code = unspool_open_store(&writer.stream, store, &recorder.sink.heartbeat, true);
    if (code)
        return code;
    unspool_plan_early_commit(&writer.stream, event);
    unspool_begin_record(&writer);
    unspool_emit_event(&recorder.sink, config, event, unspool_record_requests);
    return unspool_end_record(&recorder) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

/* A watchdog fires because something hangs. If that may be a hook, none is called again. */
void unspool_save_fault_(struct unspool_saved_fault *fault, const unspool_store *store,
                         const unspool_config *config, const unspool_regs *regs,
                         const struct unspool_episode_ *episode)
{
    unspool_record_writer *writer = &fault->writer;
    unsigned attempt = episode->attempts - 1u;
    bool is_open = attempt > 0 && unspool_is_ready(writer);
    bool is_last_resort = unspool_is_past_hope(config, attempt) ||
                          (is_open && episode->is_by_interrupt && unspool_has_hooks(config));
    unspool_recorder recorder;

    if (attempt >= UNSPOOL_SAVE_ATTEMPTS)
        return;
    unspool_recorder_begin(&recorder, writer);
    if (!(is_last_resort && is_open)) {
        unspool_clear_writer(writer);
        if (unspool_open_store(&writer->stream, store, &recorder.sink.heartbeat, attempt == 0))
            return;
        unspool_begin_record(writer);
    }
    if (is_last_resort)
        config = unspool_keep_to_essentials(&recorder, &fault->bare, config, attempt);
    unspool_emit_fault(&recorder.sink, config, regs);
    unspool_end_record(&recorder);
}
