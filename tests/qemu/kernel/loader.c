/* Loads an ELF file by its sections, since a bare-metal linker may give .eh_frame no segment. */
#include "kernel.h"

#define SHF_ALLOC 2

typedef struct {
    uint8_t identity[24];
    uint64_t entry, segments, sections;
    uint32_t flags;
    uint16_t size, segment_size, segment_count, section_size, section_count, names;
} elf_header;

typedef struct {
    uint32_t name, type;
    uint64_t flags, address, offset, size, others[3];
} elf_section;

static bool is_named(const char *name, const char *wanted)
{
    for (; *name == *wanted; name++, wanted++)
        if (*name == '\0')
            return true;
    return false;
}

static unspool_range *range_for(unspool_image *image, const char *name)
{
    if (is_named(name, ".text"))
        return &image->code;
    if (is_named(name, ".eh_frame"))
        return &image->tables;
    if (is_named(name, ".eh_frame_hdr"))
        return &image->index;
    return is_named(name, ".note.gnu.build-id") ? &image->build_id : NULL;
}

unspool_word load(const char *file, unspool_word bias, unspool_image *image)
{
    const elf_header *header = (const elf_header *)file;
    const elf_section *sections = (const elf_section *)(file + header->sections);
    const char *names = file + sections[header->names].offset;

    image->load_bias = bias;
    for (const elf_section *at = sections; at < sections + header->section_count; at++) {
        unspool_range *range = range_for(image, names + at->name);

        for (size_t i = 0; at->flags & SHF_ALLOC && i < at->size; i++)
            ((volatile char *)(at->address + bias))[i] = file[at->offset + i];
        if (range) {
            range->start = at->address + bias;
            range->end = range->start + at->size;
        }
    }
    return header->entry + bias;
}
