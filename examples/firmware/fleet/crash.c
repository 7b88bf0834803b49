/* A fault is saved with the device's facts, and is uploaded whenever there is a link. */
#include "crash.h"

#include <unspool/fault.h>

#include "../vendor/device.h"

int main(void);

/* A real chip has its unique ID at a fixed address. */
static const uint8_t unique_id[] = {0x00, 0x3a, 0x00, 0x21, 0x4d, 0x58};

static const unspool_fact fact_list[] = {
    UNSPOOL_FACT_TEXT("version", "2.4.1"),
    UNSPOOL_FACT_BYTES("device", unique_id, sizeof unique_id),
    UNSPOOL_FACT_NUMBER("board", 3),
};
static const unspool_facts facts = {UNSPOOL_FACTS(fact_list)};

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT};
static const unspool_stack stack = {.name = "main", .range = UNSPOOL_RANGE(_sstack, _estack)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
    .facts = &facts,
};

UNSPOOL_PINNED_STORE(memory, 1024);
UNSPOOL_RAM_ARCHIVE(store, &memory, 3);

UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = system_reset);

void crash_note_reset(const char *reason)
{
    unspool_record_reset(&store, &config, reason);
}

void crash_upload(bool (*send)(const uint8_t *packet, size_t size))
{
    unspool_upload upload;
    uint8_t packet[PACKET_SIZE];

    while (unspool_upload_begin(&upload, &store, sizeof packet) == UNSPOOL_ERR_OK) {
        for (size_t i = 0; i < upload.count; i++) {
            size_t size = unspool_upload_chunk(&upload, i, packet);

            if (size == 0 || !send(packet, size))
                return;
        }
        if (unspool_record_drop(&store) != UNSPOOL_ERR_OK)
            return;
    }
}
