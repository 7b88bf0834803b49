/* A timeline as parts of a record: at the end of a dump, in a drain, or after a reset. The newest
 * cells go first, so a store that runs out of room keeps those. */
#include "record/write.h"
#include "text/print.h"
#include "timeline/ring.h"

#define CELLS_TO_A_PART 4u

static UNSPOOL_NOINLINE void emit_piece(unspool_item_sink *sink, unsigned piece, uint32_t number,
                                        const void *contents, size_t size)
{
    sink->item.timeline.piece = piece;
    sink->item.timeline.number = number;
    sink->item.bytes = contents;
    sink->item.size = size;
    unspool_emit(sink, UNSPOOL_ITEM_TIMELINE);
}

/* The last part has yet to be written. Its second byte is its length. */
static size_t room_in(const unspool_recorder *recorder)
{
    const unspool_record_writer *writer = recorder->writer;

    return writer->stream.capacity - writer->stream.size - writer->part[1];
}

/* Emits the cells from `first` on, unless they have been taken again. Gives how many entries start
 * in them. */
static uint32_t emit_cells(unspool_item_sink *sink, const unspool_timeline *timeline,
                           unspool_ring *ring, uint32_t first, uint32_t count)
{
    unspool_cell copies[CELLS_TO_A_PART];
    uint32_t entries = 0;

    for (uint32_t i = 0; i < count; i++) {
        const volatile unspool_cell *cell = unspool_cell_at(ring, timeline->cell_mask_, first + i);
        uint32_t header = cell->header;
        /* A tail has its entry's lap, which may be the one before. */
        uint32_t lap_and_kind = (uint8_t)(header ^ unspool_header_at(timeline, first + i, 0));

        if (lap_and_kind > (UNSPOOL_CELL_LAP | UNSPOOL_CELL_TAIL_))
            header = UNSPOOL_CELL_VOID_;
        entries += (header & UNSPOOL_CELL_KIND) > UNSPOOL_CELL_GAP_;
        unspool_arch_order_memory();
        copies[i].header = header;
        copies[i].value = cell->value;
    }
    unspool_arch_order_memory();
    if (unspool_is_lapped(timeline, ring, first))
        return 0;
    emit_piece(sink, UNSPOOL_PIECE_CELLS_, 0, copies, count * sizeof *copies);
    return entries;
}

/* The ring gets an equal share of the room that is left. A drain gives how many entries it lost. */
static uint32_t emit_ring(unspool_recorder *recorder, const unspool_timeline *timeline,
                          uint32_t cpu, bool is_drain)
{
    unspool_item_sink *sink = &recorder->sink;
    unspool_ring *ring = unspool_ring_of(timeline, cpu), seen;
    size_t room = room_in(recorder), shares = timeline->cpu_count_ - cpu;
    uint32_t end, left, lost;

    /* The head is read last, so what is counted or timed lies before it. */
    for (size_t i = sizeof seen / sizeof(uint32_t); i-- > 0; unspool_arch_order_memory())
        ((unspool_u32 *)&seen)[i] = ((volatile unspool_u32 *)ring)[i];
    emit_piece(sink, UNSPOOL_PIECE_RING_, cpu, &seen, sizeof seen);

    end = seen.head;
    left = (uint32_t)unspool_min(end - (is_drain ? seen.drained : 0), timeline->cell_count_);
    while (left > 0 && !sink->is_full && (room - room_in(recorder)) * shares < room) {
        uint32_t count = (uint32_t)unspool_min(left, CELLS_TO_A_PART);

        left -= count;
        seen.accounted += emit_cells(sink, timeline, ring, end -= count, count);
    }
    if (!is_drain)
        return 0;
    /* An entry that is being added may have been printed before it was counted. */
    lost = seen.added + seen.dropped - seen.accounted;
    lost = lost > INT32_MAX ? 0 : lost;
    ring->accounted = seen.accounted + lost;
    ring->drained = seen.head;
    return lost;
}

static uint32_t emit_timeline(unspool_recorder *recorder, const unspool_timeline *timeline,
                              unsigned occasion, uint32_t time)
{
    unspool_item_sink *sink = &recorder->sink;
    const unspool_task_name *name = unspool_names_of(timeline);
    uint32_t clock[3], lost = 0;

    clock[0] = timeline->hertz;
    clock[1] = timeline->clock_bits;
    clock[2] = time;
    emit_piece(sink, UNSPOOL_PIECE_CLOCK_, occasion, clock, sizeof clock);
    if (sink->is_full)
        return 0;
    for (; name != (void *)timeline->first_ring_; name++)
        if (name->text[0] != '\0')
            emit_piece(sink, UNSPOOL_PIECE_NAME_, 0, name, sizeof *name);
    for (uint32_t cpu = 0; cpu < timeline->cpu_count_; cpu++)
        lost += emit_ring(recorder, timeline, cpu, occasion == UNSPOOL_OCCASION_DRAIN_);
    /* Each ring shows what is left out of it, so the record is whole. */
    sink->is_full = false;
    return lost;
}

/* Prints a record that has only the images and the timeline. Without a sink, it is a drain's. */
static UNSPOOL_NOINLINE uint32_t print_alone(unspool_emitter *emitter,
                                             const unspool_timeline *timeline, uint32_t time)
{
    const unspool_printer *printer = (const unspool_printer *)emitter->sink;
    const unspool_config *config = emitter->config;
    const unspool_port *port = &config->port;
    unspool_recorder recorder;
    uint32_t occasion = UNSPOOL_OCCASION_DRAIN_, lost;

    unspool_recorder_begin(&recorder, &emitter->writer);
    if (printer) {
        recorder.sink.heartbeat.platform = printer->sink.heartbeat.platform;
        recorder.sink.heartbeat.progress = printer->sink.heartbeat.progress;
        port = printer->port;
        occasion = UNSPOOL_OCCASION_REPORT_;
    }
    unspool_open_lines(&emitter->writer.stream, port);
    unspool_begin_record(&emitter->writer);
    for (size_t i = 0; i < config->image_count; i++)
        unspool_emit_image(&recorder.sink, &config->images[i]);
    lost = emit_timeline(&recorder, timeline, occasion, time);
    unspool_end_record(&recorder);
    return lost;
}

/* Only a recorder is short of room, and only a dumper shows its progress and has noted the time. */
void unspool_emit_timeline_(unspool_emitter *emitter, const unspool_timeline *timeline)
{
    unspool_item_sink *sink = emitter->sink;
    uint32_t time = sink->heartbeat.progress ? timeline->state_->event_time : timeline->clock();

    if (sink->is_short_of_room)
        emit_timeline((unspool_recorder *)sink, timeline, UNSPOOL_OCCASION_EVENT_, time);
    else
        print_alone(emitter, timeline, time);
}

uint32_t unspool_timeline_drain(const unspool_timeline *timeline, const unspool_config *config)
{
    unspool_emitter emitter;

    emitter.sink = NULL;
    emitter.config = config;
    return print_alone(&emitter, timeline, timeline->clock());
}

/* Another build's strings are at other addresses, so its entries would be misread. Without a build
 * ID, the place of the code is the best sign that is left. */
static uint32_t owner_of(const unspool_config *config)
{
    const unspool_image *image = config->images;
    const uint8_t *id;
    size_t size;

    if (config->image_count == 0)
        return 1; /* which zeroed memory does not have */
    size = unspool_find_build_id(image, &id);
    return unspool_crc32((uint32_t)image->code.end, id, size);
}

void unspool_timeline_start(const unspool_timeline *timeline, const unspool_config *config)
{
    const void *end = unspool_ring_of(timeline, timeline->cpu_count_);

    for (volatile unspool_u32 *word = &timeline->state_->owner; word != end; word++)
        *word = 0;
    timeline->state_->owner = owner_of(config);
}

unspool_error_code unspool_timeline_record_reset(const unspool_timeline *timeline,
                                                 const unspool_store *store,
                                                 const unspool_config *config, const char *reason)
{
    unspool_record_writer writer;
    unspool_recorder recorder;
    unspool_error_code code;

    unspool_recorder_begin(&recorder, &writer);
    if (!store)
        unspool_open_lines(&writer.stream, &config->port);
    else if ((code = unspool_open_store(store, &writer.stream, &recorder.sink.heartbeat, true)))
        return code;
    unspool_begin_reset_record(&recorder, config, reason);
    if (timeline->state_->owner == owner_of(config))
        emit_timeline(&recorder, timeline, UNSPOOL_OCCASION_RESET_, 0);
    unspool_end_record(&recorder);
    return unspool_check_written(&writer.stream, UNSPOOL_ERR_STORE_FAILED);
}
