/* The record of a reset that ran no handler. */
#include "record/write.h"

void unspool_begin_reset_record(unspool_recorder *recorder, const unspool_config *config,
                                const char *reason)
{
    unspool_item_sink *sink = &recorder->sink;

    unspool_begin_record(recorder->writer);
    sink->item.event.kind = UNSPOOL_EVENT_RESET;
    sink->item.text[0] = reason;
    unspool_emit(sink, UNSPOOL_ITEM_EVENT);
    if (config->image_count > 0)
        unspool_emit_image(sink, config->images);
    unspool_emit_any_facts(sink, config->facts);
}

unspool_error_code unspool_record_reset(const unspool_store *store, const unspool_config *config,
                                        const char *reason)
{
    unspool_record_writer writer;
    unspool_recorder recorder;
    unspool_error_code code;

    unspool_recorder_begin(&recorder, &writer);
    code = unspool_open_store(store, &writer.stream, &recorder.sink.heartbeat, true);
    if (code)
        return code;
    unspool_begin_reset_record(&recorder, config, reason);
    unspool_end_record(&recorder);
    return unspool_check_written(&writer.stream, UNSPOOL_ERR_STORE_FAILED);
}
