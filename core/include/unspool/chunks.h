/* A record in chunks, for a link with small packets, such as BLE's or LoRa's. Each chunk says where
 * it belongs, so they may arrive in any order and more than once. */
#ifndef UNSPOOL_CHUNKS_H
#define UNSPOOL_CHUNKS_H

#include <unspool/record.h>

UNSPOOL_BEGIN_DECLS_

/* One record's way over one link. unspool_upload_begin fills it in. */
typedef struct unspool_upload {
    /* How many chunks there are. */
    size_t count;
    /* Private. */
    const unspool_store *store_;
    size_t record_size_, payload_size_;
    uint32_t id_;
} unspool_upload;

/* Divides the store's record into chunks of at most `link_size` bytes. Eight of those are a header,
 * and no chunk has more than 263. Returns the errors of unspool_record_find, or ERR_SINK_FAILED if
 * the link is so small that there would be over 32,768 chunks. After an error `count` is 0. */
unspool_error_code unspool_upload_begin(unspool_upload *upload, const unspool_store *store,
                                        size_t link_size);

/* Writes chunk `index`, from 0, to `buffer`, which has room for `link_size` bytes. Returns its
 * size, or 0 if there is no such chunk or the store cannot be read. */
size_t unspool_upload_chunk(const unspool_upload *upload, size_t index, void *buffer);

UNSPOOL_END_DECLS_

#endif
