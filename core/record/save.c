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
    code = unspool_open_store(store, &writer.stream, &recorder.sink.heartbeat, true);
    if (code)
        return code;
    unspool_plan_early_commit(&writer.stream, event);
    unspool_begin_record(&writer);
    unspool_emit_event(&recorder.sink, config, event, unspool_record_requests);
    unspool_end_record(&recorder);
    return unspool_check_written(&writer.stream, UNSPOOL_ERR_STORE_FAILED);
}

void unspool_save_fault_(struct unspool_saved_fault *fault,
                         const struct unspool_fault_saver_ *saver,
                         const struct unspool_episode_ *episode, const unspool_regs *regs)
{
    unspool_record_writer *writer = &fault->writer;
    const unspool_config *config = saver->config;
    unsigned attempt = episode->attempts - 1u;
    bool is_new = attempt == 0;
    unspool_recorder recorder;
    unsigned way;

    if (attempt >= UNSPOOL_SAVE_ATTEMPTS)
        return;
    /* A watchdog fires because something hangs. If that may be a hook, none is called again. */
    if (attempt == 1 && unspool_is_ready(writer) && episode->is_by_interrupt &&
        unspool_has_hooks(config))
        attempt++;
    way = unspool_way_to_save(config, attempt);
    if (is_new || way < UNSPOOL_LAST_RESORT)
        unspool_set_busy(writer);
    unspool_recorder_begin(&recorder, writer);
    if (!unspool_is_ready(writer)) {
        if (unspool_open_store(saver->store, &writer->stream, &recorder.sink.heartbeat, is_new))
            return;
        unspool_begin_record(writer);
    }
    if (way >= UNSPOOL_LAST_RESORT)
        config = unspool_keep_to_essentials(&recorder, &fault->bare, config, way);
    unspool_emit_fault(&recorder.sink, config, regs);
    unspool_end_record(&recorder);
}
