/* A chunk is laid out like this. The ID tells it from the chunks of another record, and from those
 * of the same record over a link of another size.
 *
 *     0      1         2      6                        8
 *     | 0xf5 | length  | ID   | 2 * index + is_last    | `length` bytes of the record
 */
#include <unspool/chunks.h>

#include "base/number.h"

#define CHUNK_MARK 0xf5u
#define CHUNK_HEADER_SIZE 8u
#define MAX_CHUNKS 32768u

unspool_error_code unspool_upload_begin(unspool_upload *upload, const unspool_store *store,
                                        size_t link_size)
{
    size_t payload = unspool_min(link_size - CHUNK_HEADER_SIZE, UINT8_MAX);
    unspool_record_info info;
    unspool_error_code code;
    uint32_t crc;

    upload->count = 0;
    if ((code = unspool_record_find(store, &info)) ||
        (code = unspool_record_read(store, info.size - sizeof crc, &crc, sizeof crc)))
        return code;
    if (link_size <= CHUNK_HEADER_SIZE || info.size > payload * MAX_CHUNKS)
        return UNSPOOL_ERR_SINK_FAILED;
    upload->count = (size_t)unspool_divide((unspool_word)info.size - 1, (unspool_word)payload) + 1;
    upload->store_ = store;
    upload->record_size_ = info.size;
    upload->payload_size_ = payload;
    upload->id_ = crc ^ (uint32_t)payload;
    return UNSPOOL_ERR_OK;
}

size_t unspool_upload_chunk(const unspool_upload *upload, size_t index, void *buffer)
{
    uint16_t place = (uint16_t)(2 * index + (index + 1 == upload->count));
    uint8_t *chunk = buffer;
    size_t offset, length;

    if (index >= upload->count)
        return 0;
    offset = index * upload->payload_size_;
    length = unspool_min(upload->payload_size_, upload->record_size_ - offset);
    if (unspool_record_read(upload->store_, offset, chunk + CHUNK_HEADER_SIZE, length))
        return 0;
    chunk[0] = CHUNK_MARK;
    chunk[1] = (uint8_t)length;
    unspool_copy_bytes(&chunk[2], &upload->id_, sizeof upload->id_);
    unspool_copy_bytes(&chunk[6], &place, sizeof place);
    return CHUNK_HEADER_SIZE + length;
}
