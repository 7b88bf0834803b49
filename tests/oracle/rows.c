/* Usage: rows-ARCH FILE EH_FRAME SIZE HEADER SIZE
 * Loads a shared object, then prints the library's row for each address on standard input, in the
 * notation of `readelf --debug-dump=frames-interp` with registers as numbers. */
#include <elf.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/row.h"

#define MAX_SPAN (64u << 20)

static unspool_word load(const char *path)
{
    static _Alignas(4096) char memory[MAX_SPAN];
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
    unspool_word start = bias + strtoull(arguments[0], NULL, 0);

    return (unspool_range){start, start + strtoull(arguments[1], NULL, 0)};
}

static void print_rule(const unspool_row *row, unsigned reg)
{
    int64_t operand = (unspool_sword)row->operand[reg];

    if (row->rule[reg] == UNSPOOL_RULE_REGISTER && operand == reg)
        printf(" %u=s", reg);
    else if (row->rule[reg] == UNSPOOL_RULE_REGISTER)
        printf(" %u=r%" PRId64, reg, operand);
    else if (row->rule[reg] == UNSPOOL_RULE_OFFSET)
        printf(" %u=c%+" PRId64, reg, operand);
    else if (row->rule[reg] == UNSPOOL_RULE_VAL_OFFSET)
        printf(" %u=v%+" PRId64, reg, operand);
    else if (row->rule[reg] != UNSPOOL_RULE_UNDEFINED)
        printf(" %u=%s", reg, row->rule[reg] == UNSPOOL_RULE_EXPRESSION ? "exp" : "vexp");
}

static void print_row(const unspool_row *row)
{
    printf("ra=%u", row->return_register);
    if (row->cfa_expression)
        printf(" cfa=exp");
    else
        printf(" cfa=%u%+" PRId64, row->cfa_register, (int64_t)(unspool_sword)row->cfa_offset);
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++)
        if (unspool_has(row->ruled, reg))
            print_rule(row, reg);
    printf("\n");
}

int main(int argc, char **argv)
{
    static unspool_config config;
    static unspool_scope scope = {.config = &config};
    unspool_image image = {.format = unspool_eh_frame};
    char line[64];

    if (argc != 6)
        return 2;
    image.load_bias = load(argv[1]);
    image.tables = range_from(argv + 2, image.load_bias);
    image.index = range_from(argv + 4, image.load_bias);
    while (fgets(line, sizeof line, stdin)) {
        unspool_row row;
        unspool_word address = image.load_bias + strtoull(line, NULL, 0);
        unspool_error_code code = unspool_find_row(&scope, &image, address, &row);

        if (code)
            puts(unspool_error_name(code));
        else
            print_row(&row);
    }
    return 0;
}
