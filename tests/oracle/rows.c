/* Usage: rows-ARCH SHARED_OBJECT EH_FRAME SIZE HEADER SIZE
 *        rows-ARCH GENERATED_TABLE
 * Prints the library's row for each address on standard input, in the notation of
 * `readelf --debug-dump=frames-interp` with registers as numbers. A table of names gives names. */
#include <elf.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/row.h"

#define MAX_SPAN (64u << 20)

static _Alignas(4096) char memory[MAX_SPAN];

static unspool_range load_table(const char *path)
{
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(memory, 1, sizeof memory, file) : 0;

    if (!file || fclose(file))
        abort();
    return (unspool_range)UNSPOOL_RANGE(memory, memory + size);
}

static unspool_word load(const char *path)
{
    FILE *file = fopen(path, "rb");
    Elf64_Ehdr header;
    Elf64_Phdr segment;

    if (!file || fread(&header, sizeof header, 1, file) != 1)
        abort();
    for (size_t i = 0; i < header.e_phnum; i++) {
        if (fseek(file, (long)(header.e_phoff + i * sizeof segment), SEEK_SET) ||
            fread(&segment, sizeof segment, 1, file) != 1)
            abort();
        if (segment.p_type == PT_LOAD &&
            (segment.p_vaddr + segment.p_filesz > MAX_SPAN ||
             fseek(file, (long)segment.p_offset, SEEK_SET) ||
             fread(memory + segment.p_vaddr, 1, segment.p_filesz, file) != segment.p_filesz))
            abort();
    }
    fclose(file);
    return UNSPOOL_ADDRESS(memory);
}

static unspool_range range_from(char **arguments, unspool_word bias)
{
    unspool_word start = bias + (unspool_word)strtoull(arguments[0], NULL, 0);

    return (unspool_range){start, start + (unspool_word)strtoull(arguments[1], NULL, 0)};
}

static void print_rule(unspool_rule rule)
{
    unsigned reg = unspool_register_of(rule), kind = unspool_kind_of(rule);
    int64_t operand = (unspool_sword)unspool_operand_of(rule);

    if (kind == UNSPOOL_RULE_REGISTER && operand == reg)
        printf(" %u=s", reg);
    else if (kind == UNSPOOL_RULE_REGISTER)
        printf(" %u=r%" PRId64, reg, operand);
    else if (kind == UNSPOOL_RULE_OFFSET)
        printf(" %u=c%+" PRId64, reg, operand);
    else if (kind == UNSPOOL_RULE_VAL_OFFSET)
        printf(" %u=v%+" PRId64, reg, operand);
    else if (kind != UNSPOOL_RULE_UNDEFINED)
        printf(" %u=%s", reg, kind == UNSPOOL_RULE_EXPRESSION ? "exp" : "vexp");
}

static void print_row(const unspool_row *row)
{
    printf("ra=%u", unspool_register_of(*row->rules));
    if (row->cfa_register == UNSPOOL_CFA_BY_EXPRESSION)
        printf(" cfa=exp");
    else
        printf(" cfa=%u%+" PRId64, row->cfa_register, (int64_t)(unspool_sword)row->cfa_offset);
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        const unspool_rule *rule = unspool_find_rule(row, reg);

        if (rule)
            print_rule(*rule);
    }
    if (row->vendor_state)
        printf(" signed");
    puts(unspool_kind_of(*row->rules) == UNSPOOL_RULE_UNDEFINED ? " undefined" : "");
}

static void print_name(const unspool_image *image, unspool_word address)
{
    char name[UNSPOOL_NAME_SIZE];
    unspool_word start;

    if (unspool_name_table(image, address, name, &start))
        printf("%s+%" PRIu64, name, (uint64_t)(address - start));
    puts("");
}

int main(int argc, char **argv)
{
    static unspool_config config;
    unspool_image image = {.format = unspool_eh_frame};
    unspool_table table = {0};
    char line[64];

    if (argc == 2) {
        image.format = unspool_compact_tables;
        image.tables = image.names = load_table(argv[1]);
    } else if (argc == 6) {
        image.load_bias = load(argv[1]);
        image.tables = range_from(argv + 2, image.load_bias);
        image.index = range_from(argv + 4, image.load_bias);
    } else {
        return 2;
    }
    unspool_use_image(&table, &config, &image);
    while (fgets(line, sizeof line, stdin)) {
        unspool_row row;
        unspool_word address = image.load_bias + (unspool_word)strtoull(line, NULL, 0);
        unspool_error_code code = unspool_find_row(&table, address, &row);

        if (argc == 2 && memory[3] == 'N')
            print_name(&image, address);
        else if (code)
            puts(unspool_error_name(code));
        else
            print_row(&row);
    }
    return 0;
}
