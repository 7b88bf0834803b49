#include "dump/item.h"

void unspool_send_heartbeat(const unspool_heartbeat *heartbeat)
{
    const unspool_platform *platform = heartbeat->platform;

    if (heartbeat->progress)
        ++*heartbeat->progress;
    if (platform && platform->feed_watchdog)
        platform->feed_watchdog(platform->context);
}

void unspool_emit(unspool_item_sink *sink, unspool_item_tag tag)
{
    sink->item.tag = tag;
    /* Nothing follows an item that was dropped, or a trace could seem whole with a gap in it. */
    if (!sink->is_full)
        sink->is_full = !sink->take(sink);
    unspool_send_heartbeat(&sink->heartbeat);
}
