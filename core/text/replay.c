/* Printing a saved record, perhaps from another build than the one that saved it. */
#include "record/read.h"
#include "text/print.h"

/* Each search for a frame's image reads the record again. */
#define MAX_IMAGE_SEARCHES 256u

typedef struct {
    bool has_shown_images, is_in_trace, is_past_event;
    const unspool_config *config;
    size_t memory_size;
    unspool_range image; /* the saved addresses that the printer is set to name */
    unsigned searches;
    unspool_printer printer;
    unspool_stream stream;
} record_replay;

static bool is_same_build(const unspool_image *image, const unspool_item *saved)
{
    const uint8_t *id;

    if (saved->size == 0 || unspool_find_build_id(image, &id) != saved->size)
        return false;
    for (size_t i = 0; i < saved->size; i++)
        if (id[i] != saved->bytes[i])
            return false;
    return true;
}

/* Whether `address` is the saved image's. Names from another build would be wrong. This one may be
 * loaded elsewhere by now, and may have code outside the range that was saved. */
static bool take_names_for(record_replay *replay, const unspool_item *saved, unspool_word address)
{
    unspool_printer *printer = &replay->printer;
    unspool_range *range = &replay->image;

    for (size_t i = 0; i < replay->config->image_count; i++) {
        const unspool_image *image = &replay->config->images[i];
        unspool_word shift = image->code.start - saved->image.start;

        /* Images that share a build, as flash and RAM may, are told apart by their sizes. */
        if (is_same_build(image, saved) &&
            image->code.end - image->code.start == saved->image.size &&
            unspool_find_code(image, address + shift, range)) {
            range->start -= shift;
            range->end -= shift;
            printer->image = image;
            printer->shift = shift;
            return true;
        }
    }
    range->start = saved->image.start;
    range->end = saved->image.start + saved->image.size;
    return unspool_contains(range, address);
}

/* Prints every image, or with an `address` takes the names of the one that holds it. */
static UNSPOOL_NOINLINE void visit_images(record_replay *replay, const unspool_word *address)
{
    unspool_record_reader reader;
    unspool_item own;
    /* A search comes just before a frame is printed, so it must leave the printer's item alone. */
    unspool_item *item = address ? &own : &replay->printer.sink.item;

    unspool_record_open(&reader, &replay->stream);
    while (unspool_record_next(&reader, item, NULL)) {
        if (item->tag != UNSPOOL_ITEM_IMAGE)
            continue;
        if (!address) {
            unspool_print_report_item(&replay->printer.sink);
        } else if (take_names_for(replay, item, *address)) {
            return;
        }
    }
}

static void choose_names(record_replay *replay, const unspool_item *frame)
{
    unspool_word address = frame->frame.pc - !!(frame->frame.how & UNSPOOL_HOW_RETURN_ADDRESS);

    if (unspool_contains(&replay->image, address))
        return;
    replay->image.start = replay->image.end = 0;
    replay->printer.image = NULL;
    if (replay->searches < MAX_IMAGE_SEARCHES) {
        replay->searches++;
        visit_images(replay, &address);
    }
}

static void end_trace(record_replay *replay, unspool_error_code code)
{
    if (replay->is_in_trace)
        unspool_end_trace(&replay->printer, UNSPOOL_VERDICT_TRUNCATED, code);
    replay->is_in_trace = false;
}

static void print_tally(const unspool_port *port, const unspool_item *item)
{
    unspool_put_two(port, PHRASE_TALLY_AND_REPEATS, item->tally.number, item->tally.repeats);
    if (item->tally.full & UNSPOOL_REPEATS_ARE_FULL)
        unspool_put(port, PHRASE_OR_MORE);
    unspool_put_number(port, PHRASE_TALLY_UNSAVED, item->tally.unsaved);
    if (item->tally.full & UNSPOOL_UNSAVED_ARE_FULL)
        unspool_put(port, PHRASE_OR_MORE);
    unspool_end_line(port);
}

/* Notes what it needs from the item, and says whether to print it. */
static bool prepare_item(record_replay *replay, const unspool_item *item)
{
    switch (item->tag) {
    case UNSPOOL_ITEM_EVENT:
        replay->is_in_trace = item->event.kind != UNSPOOL_EVENT_RESET;
        return true;
    case UNSPOOL_ITEM_TALLY:
        end_trace(replay, UNSPOOL_ERR_RECORD_CUT);
        print_tally(replay->printer.port, item);
        return false;
    case UNSPOOL_ITEM_IMAGE: /* the record has all but the first after the trace */
        if (!replay->has_shown_images)
            visit_images(replay, NULL);
        replay->has_shown_images = true;
        return false;
    case UNSPOOL_ITEM_FRAME:
        choose_names(replay, item);
        replay->is_in_trace = true;
        return true;
    case UNSPOOL_ITEM_END:
        replay->is_in_trace = false;
        return true;
    case UNSPOOL_ITEM_CPU:
    case UNSPOOL_ITEM_TASK:
        replay->is_past_event = true;
        return true;
    case UNSPOOL_ITEM_REGISTERS: /* in a record that was cut, they may follow half a trace */
        end_trace(replay, UNSPOOL_ERR_RECORD_CUT);
        return !replay->is_past_event && item->registers.frame == 0;
    case UNSPOOL_ITEM_MEMORY:
        replay->memory_size += item->size;
        return false;
    default:
        return true;
    }
}

static void print_ending(record_replay *replay, const unspool_record_reader *reader)
{
    const unspool_port *port = replay->printer.port;

    end_trace(replay, reader->error ? reader->error : UNSPOOL_ERR_RECORD_CUT);
    if (replay->memory_size > 0)
        unspool_put_number(port, PHRASE_MEMORY_SAVED, (unspool_word)replay->memory_size);
    unspool_put_choice(port, CHOICE_OF_ENDING, reader->ending);
}

unspool_error_code unspool_record_print(const unspool_store *store, const unspool_config *config)
{
    unspool_error_code code;
    unspool_record_reader reader;
    record_replay replay;
    unspool_item *item = &replay.printer.sink.item;
    unspool_regs cause;

    unspool_clear(&replay, sizeof replay);
    code = unspool_ask_medium(store, &replay.stream, UNSPOOL_STORE_VERIFY);
    if (code)
        return code;
    unspool_record_open(&reader, &replay.stream);
    if (reader.error)
        return reader.error;
    unspool_printer_begin(&replay.printer, NULL, &config->port);
    replay.config = config;
    replay.is_in_trace = true;
    while (unspool_record_next(&reader, item, &cause))
        if (prepare_item(&replay, item))
            unspool_print_event_item(&replay.printer.sink);
    print_ending(&replay, &reader);
    unspool_put_number(&config->port, PHRASE_END_OF_RECORD, replay.stream.later_events);
    return reader.error;
}
