/* Debian's prebuilt zlib. */
#include <string.h>
#include <zlib.h>

#include "workloads.h"

static void *allocate(void *context, unsigned count, unsigned size)
{
    (void)context;
    return workload_alloc((size_t)count * size);
}

static void release(void *context, void *block)
{
    (void)context, (void)block;
}

static void run(void)
{
    static unsigned char text[400], packed[600], unpacked[sizeof text];
    static z_stream out = {.zalloc = allocate, .zfree = release};
    static z_stream in = {.zalloc = allocate, .zfree = release};

    for (unsigned i = 0; i < sizeof text; i++)
        text[i] = (unsigned char)('a' + i * i / 5 % 13);
    out.next_in = text, out.avail_in = sizeof text;
    out.next_out = packed, out.avail_out = sizeof packed;
    workload_require(deflateInit2(&out, 6, Z_DEFLATED, 9 + 16, 1, Z_DEFAULT_STRATEGY) == Z_OK &&
                     deflate(&out, Z_FINISH) == Z_STREAM_END);
    in.next_in = packed, in.avail_in = (unsigned)out.total_out;
    in.next_out = unpacked, in.avail_out = sizeof unpacked;
    workload_require(inflateInit2(&in, 9 + 16) == Z_OK && inflate(&in, Z_FINISH) == Z_STREAM_END &&
                     memcmp(text, unpacked, sizeof text) == 0);
}

const workload zlib_codec = {"zlib", run, true, NULL};
