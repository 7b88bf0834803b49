/* The self-check: finds at boot the mistakes that would otherwise show only in a crash. */
#include <unspool/report.h>

#include "base/table_header.h"
#include "table/stale.h"
#include "text/print.h"

#define MAX_SAMPLES 256u
#define MIN_SAMPLE_DISTANCE 64u /* so that small code costs little too */
/* The library's own tables are enough to keep the ratio of code to tables below this. */
#define MAX_CODE_PER_TABLE_BYTE 256u

/* What is being checked, for a finding to name. */
typedef struct {
    const unspool_config *config;
    const char *subject; /* a phrase for `index`; NULL for the configuration as a whole */
    size_t index;
    const char *name;
    unspool_error_code first;
} config_check;

static void put_subject(const config_check *check, size_t index, const char *name)
{
    unspool_put_number(&check->config->port, check->subject, (unspool_word)index);
    if (name)
        unspool_put_name(&check->config->port, PHRASE_QUOTED, name);
}

static void begin_finding(const config_check *check, const char *phrase)
{
    unspool_put(&check->config->port, PHRASE_FINDING);
    if (check->subject)
        put_subject(check, check->index, check->name);
    unspool_put(&check->config->port, phrase);
}

static void end_finding(config_check *check, unspool_error_code code)
{
    unspool_end_with_code(&check->config->port,
                          code >= UNSPOOL_ERR_CONFIG_INCOMPLETE ? CHOICE_OF_CONFIG_CODE
                                                                : CHOICE_OF_TRACE_CODE,
                          (unspool_word)code);
    if (!check->first)
        check->first = code;
}

static void report_finding(config_check *check, const char *phrase, unspool_error_code code)
{
    begin_finding(check, phrase);
    end_finding(check, code);
}

static void check_overlap(config_check *check, const unspool_range *own, size_t index,
                          const char *name, const unspool_range *other)
{
    if (own->start < other->end && other->start < own->end) {
        begin_finding(check, PHRASE_OVERLAPS);
        put_subject(check, index, name);
        end_finding(check, UNSPOOL_ERR_CONFIG_OVERLAP);
    }
}

/* Misses prove nothing in a range that may hold variables or a hole: the second of two images that
 * share their tables, or one that is far too wide for its tables. */
static bool is_all_code(const config_check *check, const unspool_image *image, unspool_word size)
{
    for (const unspool_image *other = check->config->images; other != image; other++)
        if (other->tables.start == image->tables.start)
            return false;
    return size / MAX_CODE_PER_TABLE_BYTE <= image->tables.end - image->tables.start;
}

/* The image's main range of code if a table tells where that ends, and otherwise all of `code`. */
static void choose_sampled_code(const unspool_image *image, unspool_range *code)
{
    const unspool_table_header *list = unspool_find_code_list(image);
    unspool_word start =
        list && list->range_count > 0 ? unspool_range_start(list->ranges, image) : 0;

    if (!list || !unspool_is_sealed(list) || !unspool_contains(&image->code, start) ||
        !unspool_find_code(image, start, code))
        unspool_copy(code, &image->code, sizeof *code);
}

/* Looks up evenly spaced addresses. Padding and stubs have no rows, so some misses are normal. A
 * generated table marks as invalid what it leaves out on purpose, and that counts for neither. */
static void check_tables(config_check *check, const unspool_image *image)
{
    bool is_generated = unspool_find_header(&image->tables, UNSPOOL_MAGIC_UNWIND, 0);
    unsigned covered = 0, missed = 0;
    unspool_word size, stride;
    unspool_range sampled;
    unspool_table table;
    unspool_row row;

    table.image = NULL;
    unspool_use_image(&table, check->config, image);
    if (table.format == unspool_no_table) {
        report_finding(check, PHRASE_NO_TABLES, UNSPOOL_ERR_CONFIG_NO_TABLES);
        return;
    }
    choose_sampled_code(image, &sampled);
    size = sampled.end - sampled.start;
    stride = size / MAX_SAMPLES + 1;
    stride = stride < MIN_SAMPLE_DISTANCE ? MIN_SAMPLE_DISTANCE : stride;
    for (unspool_word offset = 0; offset < size; offset += stride) {
        unspool_word address = sampled.start + offset;
        unspool_error_code code = unspool_find_row(&table, address, &row);

        if (!code) {
            covered++;
        } else if (code == UNSPOOL_ERR_NATIVE_LOOKUP_RANGE) {
            missed += !unspool_find_region(check->config, address);
        } else if (code != UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID || !is_generated) {
            report_finding(check, PHRASE_UNREADABLE_TABLES, code);
            return;
        }
    }
    if (missed > covered && is_all_code(check, image, size))
        report_finding(check, PHRASE_TABLES_MISS_CODE, UNSPOOL_ERR_CONFIG_TABLES_MISS_CODE);
}

static void check_image(config_check *check)
{
    const unspool_image *images = check->config->images, *image = &images[check->index];

    check->name = image->name;
    if (unspool_is_user_image(image)) /* whose memory may not be touched */
        report_finding(check, PHRASE_LISTED_USER_IMAGE, UNSPOOL_ERR_CONFIG_BAD_RANGE);
    else if (unspool_is_empty(&image->code))
        report_finding(check, PHRASE_NO_CODE, UNSPOOL_ERR_CONFIG_BAD_RANGE);
    else if (unspool_has_stale_table(check->config, image))
        report_finding(check, PHRASE_STALE_TABLES, UNSPOOL_ERR_CONFIG_STALE_TABLES);
    else
        check_tables(check, image);
    for (size_t i = 0; i < check->index; i++)
        check_overlap(check, &image->code, i, images[i].name, &images[i].code);
}

static void check_stack(config_check *check)
{
    const unspool_stack *stacks = check->config->stacks, *stack = &stacks[check->index];

    check->name = stack->name;
    if (unspool_is_empty(&stack->range))
        report_finding(check, PHRASE_BAD_RANGE, UNSPOOL_ERR_CONFIG_BAD_RANGE);
    else if (stack->link && !unspool_is_on_stack(stack, unspool_entry_sp(stack)))
        report_finding(check, PHRASE_BAD_LINK, UNSPOOL_ERR_CONFIG_BAD_LINK);
    for (size_t i = 0; i < check->index; i++)
        check_overlap(check, &stack->range, i, stacks[i].name, &stacks[i].range);
}

static bool is_sound_layout(const unspool_trap_layout *layout)
{
    unspool_regmask saved = 0;

    for (size_t i = 0; i < layout->slot_count; i++) {
        const unspool_slot *slot = &layout->slots[i];
        size_t end = slot->reg + (slot->size + UNSPOOL_WORD_SIZE - 1) / UNSPOOL_WORD_SIZE;

        if (slot->size == 0 || end > UNSPOOL_REG_COUNT ||
            (size_t)slot->offset + slot->size > layout->size)
            return false;
        saved |= UNSPOOL_BITS(slot->reg, end - 1);
    }
    return unspool_has(saved, UNSPOOL_REG_PC) && layout->frame_register < UNSPOOL_REG_COUNT &&
           (unspool_has(saved, UNSPOOL_REG_SP) || layout->size % UNSPOOL_ARCH_STACK_ALIGN == 0);
}

static void check_region(config_check *check)
{
    const unspool_region *region = &check->config->regions[check->index];

    check->name = NULL;
    if (unspool_is_empty(&region->code))
        report_finding(check, PHRASE_BAD_RANGE, UNSPOOL_ERR_CONFIG_BAD_RANGE);
    if (region->layout && !is_sound_layout(region->layout)) {
        check->name = region->layout->name;
        report_finding(check, PHRASE_BAD_LAYOUT, UNSPOOL_ERR_CONFIG_BAD_LAYOUT);
    }
}

unspool_error_code unspool_check_config(const unspool_config *config)
{
    config_check check;

    check.config = config;
    check.subject = NULL;
    check.first = UNSPOOL_ERR_OK;
    if (!unspool_is_sane_(config)) {
        report_finding(&check, PHRASE_TOO_MANY, UNSPOOL_ERR_CONFIG_INCOMPLETE);
        return check.first;
    }
    if (!config->port.write)
        report_finding(&check, PHRASE_NO_WRITE, UNSPOOL_ERR_CONFIG_INCOMPLETE);
    if (config->image_count == 0)
        report_finding(&check, PHRASE_NO_IMAGE, UNSPOOL_ERR_CONFIG_INCOMPLETE);
    if (config->stack_count == 0 && !config->port.find_stack)
        report_finding(&check, PHRASE_NO_STACK, UNSPOOL_ERR_CONFIG_INCOMPLETE);

    check.subject = PHRASE_THE_IMAGE;
    for (check.index = 0; check.index < config->image_count; check.index++)
        check_image(&check);
    check.subject = PHRASE_THE_STACK;
    for (check.index = 0; check.index < config->stack_count; check.index++)
        check_stack(&check);
    check.subject = PHRASE_THE_REGION;
    for (check.index = 0; check.index < config->region_count; check.index++)
        check_region(&check);
    return check.first;
}
