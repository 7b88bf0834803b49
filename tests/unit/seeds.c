/* With UNSPOOL_SEEDS naming a folder, the tests leave their inputs there for the fuzzers, and
 * what they printed for the host tool. */
#include <stdio.h>
#include <sys/stat.h>

#include "../fuzz/snapshot.h"
#include "traps.h"

static FILE *open_seed(const char *kind)
{
    static unsigned count;
    const char *folder = getenv("UNSPOOL_SEEDS");
    char path[4096];
    FILE *file;

    if (!folder)
        return NULL;
    snprintf(path, sizeof path, "%s/%s", folder, kind);
    mkdir(path, 0777);
    snprintf(path, sizeof path, "%s/%s/%u", folder, kind, count++);
    file = fopen(path, "wb");
    assert_non_null(file);
    return file;
}

void save_seed(const char *kind, const void *bytes, size_t size)
{
    FILE *file = open_seed(kind);

    if (file) {
        fwrite(bytes, 1, size, file);
        fclose(file);
    }
}

static void save_stacks(FILE *file)
{
    for (int stack = 0; stack < STACK_COUNT; stack++) {
        for (int depth = 1; depth <= SNAPSHOT_STACK_WORDS; depth++) {
            struct stack_word saved = {(uint8_t)stack, (uint16_t)depth,
                                       arena.stacks[stack].words[STACK_WORDS - depth]};

            if (saved.value != 0)
                fwrite(&saved, sizeof saved, 1, file);
        }
    }
}

void save_snapshot_seed(void)
{
    word tables_size = images[0].tables.end - images[0].tables.start;
    struct snapshot snapshot = {
        .tables_size = (uint16_t)tables_size,
        .index_size = (uint16_t)(images[0].index.end - images[0].index.start),
        .options = (uint8_t)((images[0].execute_only ? WITH_EXECUTE_ONLY : 0) |
                             (config.fallbacks[0] ? WITH_FALLBACKS : 0) |
                             (config.region_count ? WITH_REGIONS : 0)),
        .frame_register = (uint8_t)layout.frame_register,
        .frame_offset = (int8_t)layout.frame_offset,
        .link_depth = stacks[IRQ].link ? (uint8_t)((below_end(IRQ, 0) - stacks[IRQ].link) / W) : 0,
        .known = regs.known,
    };
    FILE *file = tables_size < 2048 ? open_seed("snapshots") : NULL;

    if (!file)
        return;
    memcpy(snapshot.value, regs.value, sizeof regs.value);
    fwrite(&snapshot, sizeof snapshot, 1, file);
    fwrite(pointer(images[0].tables.start), 1, snapshot.tables_size, file);
    fwrite(arena.index, 1, snapshot.index_size, file);
    save_stacks(file);
    fclose(file);
}
