/* An image as an item: where it is, and which build. */
#include "dump/emit.h"

#define NT_GNU_BUILD_ID 3
#define MAX_NOTES 16

/* An ELF note starts with these three numbers, and then has its name and its contents. */
enum {
    NOTE_NAME_SIZE,
    NOTE_SIZE,
    NOTE_TYPE,
    NOTE_NUMBERS
};

size_t unspool_find_build_id(const unspool_image *image, const uint8_t **id)
{
    const unspool_range *section = &image->build_id;
    uint32_t head[NOTE_NUMBERS]; /* a copy, since the note need not be aligned */
    const unspool_word id_offset = sizeof head + sizeof "GNU";
    unspool_sword room = (unspool_sword)(section->end - section->start - id_offset);

    *id = unspool_pointer(section->start + id_offset);
    if (unspool_is_user_image(image) || room < 0)
        return 0;
    unspool_load_bytes(NULL, section->start, sizeof head, head);
    if (head[NOTE_NAME_SIZE] != sizeof "GNU" || head[NOTE_TYPE] != NT_GNU_BUILD_ID ||
        head[NOTE_SIZE] > (unspool_word)room)
        return 0;
    return unspool_min(head[NOTE_SIZE], UNSPOOL_BUILD_ID_SIZE);
}

static UNSPOOL_ALWAYS_INLINE void describe_place(unspool_item *item, const unspool_image *image)
{
    item->image.start = image->code.start;
    item->image.size = image->code.end - image->code.start;
    item->image.bias = image->load_bias;
    item->text[0] = image->name;
}

UNSPOOL_NOINLINE void unspool_emit_image(unspool_item_sink *sink, const unspool_image *image)
{
    unspool_item *item = &sink->item;

    describe_place(item, image);
    item->size = unspool_find_build_id(image, &item->bytes);
    unspool_emit(sink, UNSPOOL_ITEM_IMAGE);
}

/* A loader knows only the segment that holds the notes, so this looks through them. */
static size_t copy_build_id(const unspool_port *port, const unspool_range *notes, uint8_t *id)
{
    unspool_word at = notes->start;
    uint32_t head[NOTE_NUMBERS];

    for (unsigned i = 0; i < MAX_NOTES && unspool_contains_all(notes, at, sizeof head) &&
                         unspool_load_bytes(port, at, sizeof head, head);
         i++) {
        size_t size = unspool_min(head[NOTE_SIZE], UNSPOOL_BUILD_ID_SIZE);

        at += (unspool_word)sizeof head + ((unspool_word)head[NOTE_NAME_SIZE] + 3) / 4 * 4;
        if (head[NOTE_NAME_SIZE] == sizeof "GNU" && head[NOTE_TYPE] == NT_GNU_BUILD_ID)
            return unspool_contains_all(notes, at, head[NOTE_SIZE]) &&
                           unspool_load_bytes(port, at, size, id)
                       ? size
                       : 0;
        at += ((unspool_word)head[NOTE_SIZE] + 3) / 4 * 4;
    }
    return 0;
}

UNSPOOL_NOINLINE void unspool_emit_found_image(unspool_emitter *emitter, const unspool_image *image)
{
    const unspool_port *port = unspool_is_user_image(image) ? &emitter->config->port : NULL;
    unspool_item *item = &emitter->sink->item;
    uint8_t id[UNSPOOL_BUILD_ID_SIZE];

    describe_place(item, image);
    item->size = copy_build_id(port, &image->build_id, id);
    item->bytes = id;
    unspool_emit(emitter->sink, UNSPOOL_ITEM_FOUND_IMAGE);
    item->bytes = NULL;
}
