/* An image as an item: where it is, and which build. */
#include "dump/emit.h"

#define NT_GNU_BUILD_ID 3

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

    *id = unspool_pointer(section->start + id_offset);
    if (!unspool_contains_all(section, section->start, id_offset))
        return 0;
    unspool_load_bytes(NULL, section->start, sizeof head, head);
    if (head[NOTE_NAME_SIZE] != sizeof "GNU" || head[NOTE_TYPE] != NT_GNU_BUILD_ID ||
        head[NOTE_SIZE] > section->end - section->start - id_offset)
        return 0;
    return unspool_min(head[NOTE_SIZE], UNSPOOL_BUILD_ID_SIZE);
}

UNSPOOL_NOINLINE void unspool_emit_image(unspool_item_sink *sink, const unspool_image *image)
{
    unspool_item *item = &sink->item;

    item->image.start = image->code.start;
    item->image.size = image->code.end - image->code.start;
    item->image.bias = image->load_bias;
    item->text[0] = image->name;
    item->size = unspool_find_build_id(image, &item->bytes);
    unspool_emit(sink, UNSPOOL_ITEM_IMAGE);
}
