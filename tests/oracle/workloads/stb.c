/* Sean Barrett's stb libraries, from source, so that every compiler and level builds them. */
#include <string.h>

#include "workloads.h"

static void *grow(void *old, size_t old_size, size_t size)
{
    return old ? memcpy(workload_alloc(size), old, old_size) : workload_alloc(size);
}

#define STBI_MALLOC workload_alloc
#define STBI_REALLOC_SIZED grow
#define STBI_FREE(block) ((void)(block))
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

#define STBIW_MALLOC workload_alloc
#define STBIW_REALLOC_SIZED grow
#define STBIW_FREE(block) ((void)(block))
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#define STB_SPRINTF_NOUNALIGNED
#define STB_SPRINTF_IMPLEMENTATION
#include <stb/stb_sprintf.h>

static unsigned char file[2048];
static int file_size;

static void append(void *context, void *data, int size)
{
    (void)context;
    memcpy(file + file_size, data, (size_t)size);
    file_size += size;
}

static void decode(void)
{
    int width, height, channels;

    workload_require(stbi_load_from_memory(file, file_size, &width, &height, &channels, 3) &&
                     width == 8 && height == 8);
    file_size = 0;
}

static unsigned char pixels[8 * 8 * 3];

static void encode_jpeg(void)
{
    for (unsigned i = 0; i < sizeof pixels; i++)
        pixels[i] = (unsigned char)(i * i / 7);
    stbi_write_jpg_to_func(append, NULL, 8, 8, 3, pixels, 95);
}

static void run(void)
{
    char text[128];

    if (file_size == 0)
        encode_jpeg();
    decode();
    stbi_write_tga_to_func(append, NULL, 8, 8, 3, pixels);
    decode();
    stbsp_snprintf(text, sizeof text, "%d %s %.4f %e %#x", -42, "text", 3.14159, 1e-20, 255);
    workload_require(memcmp(text, "-42 text 3.1416 1.000000e-20 0xff", 34) == 0);
}

/* In software floating point, the encoder would outweigh all the rest. */
#if defined(__riscv) || (defined(__arm__) && !defined(__ARM_FP))
const workload stb_codecs = {"stb", run, false, encode_jpeg};
#else
const workload stb_codecs = {"stb", run, false, NULL};
#endif
