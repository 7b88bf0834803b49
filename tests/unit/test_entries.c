/* CIEs, FDEs, pointer encodings, and finding the FDE for a PC. */
#include "assembler.h"

/* Steps from `pc` through a frame of the usual shape. */
static ErrorCode step_from(word pc)
{
    start_at(pc, below_end(MAIN, 64));
    returns_to(below_end(MAIN, 64), 1);
    return step();
}

static void assert_covers_function_2_alone(void)
{
    assert_code(step_from(function(2)), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(1));
    assert_code(step_from(function(3) - 1), ERR_OK);
    assert_code(step_from(function(3)), ERR_NATIVE_LOOKUP_RANGE);
    assert_code(step_from(function(2) - 1), ERR_NATIVE_LOOKUP_RANGE);
}

static void assert_cie_works(cie_options options)
{
    for (int indexed = 0; indexed < 2; indexed++) {
        reset_world();
        with_header = indexed;
        begin_cie(options);
        fde(2);
        assert_covers_function_2_alone();
    }
}

static void assert_cie_refused(cie_options options, ErrorCode expected)
{
    reset_world();
    begin_cie(options);
    fde(2);
    assert_code(step_from(function(2)), expected);
}

TEST(reads_cie_versions_1_3_and_4)
{
    assert_cie_works((cie_options){.version = 1});
    assert_cie_works((cie_options){.version = 3});
    assert_cie_works((cie_options){.version = 4});
}

TEST(reads_version_1_and_3_cies_in_one_section)
{
    cie(.version = 1);
    fde(0);
    cie(.version = 3);
    fde(1);
    cie(.version = 1);
    root_fde(2);
    returns_to(returns_to(below_end(MAIN, 64), 1), 2);
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);
}

TEST(reads_64_bit_lengths)
{
    assert_cie_works((cie_options){.extended_length = true});
}

TEST(reads_every_augmentation)
{
    static const char *const strings[] = {"", "z", "zL", "zPLR", "zRS", "zRB", "zRG", "zPLRSBG"};

    for (size_t i = 0; i < UNSPOOL_COUNT(strings); i++)
        assert_cie_works((cie_options){.augmentation = strings[i],
                                       .personality_encoding = ENCODING(DW_EH_PE_udata4)});
}

TEST(skips_a_personality_in_any_encoding_without_following_it)
{
    static const uint8_t encodings[] = {
        DW_EH_PE_absptr,  DW_EH_PE_uleb128, DW_EH_PE_sdata2,
        DW_EH_PE_aligned, DW_EH_PE_omit,    DW_EH_PE_indirect | DW_EH_PE_pcrel | DW_EH_PE_sdata4};

    for (size_t i = 0; i < UNSPOOL_COUNT(encodings); i++)
        assert_cie_works(
            (cie_options){.augmentation = "zPR", .personality_encoding = &encodings[i]});
}

TEST(refuses_what_it_does_not_understand)
{
    assert_cie_refused((cie_options){.version = 2}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.version = 5}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.version = 4, .address_size = 2}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.augmentation = "eh"}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.augmentation = "zXR"}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.return_column = VECTOR_COLUMN}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.encoding = ENCODING(0x05)}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.encoding = ENCODING(0x63)}, ERR_CFI_UNSUPPORTED);
    assert_cie_refused((cie_options){.augmentation = "zRSSSSSSSS"}, ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(reads_every_pointer_format_from_every_fixed_base)
{
    static const uint8_t formats[] = {
        DW_EH_PE_absptr,  DW_EH_PE_uleb128, DW_EH_PE_udata2, DW_EH_PE_udata4, DW_EH_PE_udata8,
        DW_EH_PE_sleb128, DW_EH_PE_sdata2,  DW_EH_PE_sdata4, DW_EH_PE_sdata8, DW_EH_PE_signed};
    static const uint8_t bases[] = {DW_EH_PE_absptr, DW_EH_PE_textrel, DW_EH_PE_datarel};

    for (size_t f = 0; f < UNSPOOL_COUNT(formats); f++) {
        for (size_t b = 0; b < UNSPOOL_COUNT(bases); b++) {
            bool is_signed = formats[f] & DW_EH_PE_signed;

            reset_world();
            images[0].load_bias = function(is_signed ? 7 : -7);
            images[0].data_base = function(is_signed ? 9 : -9);
            cie(.encoding = ENCODING(formats[f] | bases[b]));
            fde(2);
            assert_covers_function_2_alone();
        }
    }
}

TEST(reads_pc_relative_aligned_and_indirect_pointers)
{
    static const uint8_t encodings[] = {DW_EH_PE_pcrel | DW_EH_PE_absptr,
                                        DW_EH_PE_pcrel | DW_EH_PE_sleb128,
                                        DW_EH_PE_pcrel | DW_EH_PE_sdata8,
                                        DW_EH_PE_aligned,
                                        DW_EH_PE_indirect,
                                        DW_EH_PE_indirect | DW_EH_PE_pcrel | DW_EH_PE_sdata4};

    for (size_t i = 0; i < UNSPOOL_COUNT(encodings); i++)
        assert_cie_works((cie_options){.encoding = &encodings[i]});
}

TEST(reads_function_relative_locations)
{
    cie(.encoding = ENCODING(DW_EH_PE_funcrel | DW_EH_PE_udata8));
    fde(2);
    cfi(DW_CFA_set_loc, (int64_t)function(2) + 8, DW_CFA_undefined, RA);
    assert_code(step_from(function(2) + 7), ERR_OK);
    assert_code(step_from(function(2) + 8), ERR_NATIVE_STACK_DELTA_STOP);
}

TEST(an_indirect_pointer_is_read_only_from_declared_memory)
{
    cie(.encoding = ENCODING(DW_EH_PE_indirect));
    fde(2);
    config.readable_count = 0;
    assert_code(step_from(function(2)), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(finds_each_of_any_number_of_fdes_with_and_without_the_header)
{
    for (int run = 0; run < 2 * 20; run++) {
        int count = run / 2 + 1;

        reset_world();
        with_header = run % 2;
        for (int i = count; i > 0; i--) {
            fde(2 * i);
            cfi(DW_CFA_val_offset, SAVED, i);
        }
        for (int i = 1; i <= count; i++) {
            assert_code(step_from(function(2 * i)), ERR_OK);
            assert_int_equal(reg(SAVED), reg(UNSPOOL_REG_SP) - (word)(i * W));
            assert_code(step_from(function(2 * i + 1)), ERR_NATIVE_LOOKUP_RANGE);
        }
        assert_code(step_from(function(0)), ERR_NATIVE_LOOKUP_RANGE);
    }
}

TEST(finds_each_fde_in_a_header_that_is_sorted_as_unsigned_offsets)
{
    /* The code at the arena's start lies before the header, and this after it. */
    const word in_ram = UNSPOOL_ADDRESS(arena.tables) + (2 << 20);

    for (int before = 1; before <= 5; before++) {
        int32_t sorted[7][2];
        uint8_t *table = arena.index + 12;

        reset_world();
        images[0].code.end = in_ram + 64;
        images[0].execute_only = true;
        fde_at(in_ram, 16);
        fde_at(in_ram + 32, 16);
        for (int i = 0; i < before; i++)
            fde(2 * i);
        finish_world();
        memcpy(sorted, table, 8 * (before + 2));
        memcpy(table, sorted[before], 16);
        memcpy(table + 16, sorted, 8 * before);
        for (int i = 0; i < before + 2; i++) {
            word start = i < 2 ? in_ram + 32 * i : function(2 * (i - 2));

            assert_code(step_from(start), ERR_OK);
            assert_code(step_from(start + (i < 2 ? 16 : FUNCTION_SIZE)), ERR_NATIVE_LOOKUP_RANGE);
        }
    }
}

TEST(scans_when_the_header_has_no_usable_search_table)
{
    static const struct {
        size_t offset;
        uint8_t value;
    } changes[] = {{0, 2}, {1, 0x07}, {2, DW_EH_PE_omit}, {3, DW_EH_PE_omit}, {8, 2}, {11, 0x80}};

    for (size_t i = 0; i < UNSPOOL_COUNT(changes); i++) {
        reset_world();
        fde(2);
        finish_world();
        memset(pointer(images[0].index.start + 12), 0x55, 8);
        memset(pointer(images[0].index.start + changes[i].offset), changes[i].value, 1);
        assert_covers_function_2_alone();
    }
}

TEST(a_header_that_points_outside_the_section_is_an_error)
{
    fde(2);
    finish_world();
    memset(pointer(images[0].index.start + 16), 0x55, 4);
    assert_code(step_from(function(2)), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(the_scan_stops_at_a_terminator)
{
    with_header = false;
    fde(2);
    terminator();
    fde(3);
    assert_covers_function_2_alone();
}

TEST(the_scan_passes_an_entry_that_it_cannot_read_but_reports_it_on_a_miss)
{
    with_header = false;
    cie(.version = 9);
    fde(1);
    cie(.version = 1);
    fde(2);
    assert_code(step_from(function(2)), ERR_OK);
    assert_code(step_from(function(1)), ERR_CFI_UNSUPPORTED);
}

TEST(the_scan_has_a_budget)
{
    with_header = false;
    for (int i = 0; i < 0x40000; i++)
        bytes(4, 0, 0, 0, 0, 0, 0, 0); /* the shortest CIE */
    fde(2);
    assert_code(step_from(function(2)), ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS);
}

TEST(ignores_the_fdes_of_discarded_functions_at_address_0)
{
    static const uint8_t encodings[] = {DW_EH_PE_absptr, DW_EH_PE_pcrel | DW_EH_PE_sdata8};

    for (size_t i = 0; i < UNSPOOL_COUNT(encodings); i++) {
        reset_world();
        with_header = false;
        images[0].load_bias = function(0); /* as if the image were linked at 0 */
        cie(.encoding = &encodings[i]);
        fde_at(function(0), 8 * FUNCTION_SIZE);
        cfi(DW_CFA_undefined, RA);
        fde(2);
        assert_covers_function_2_alone();
    }
}

TEST(an_fde_whose_size_wraps_covers_nothing)
{
    for (int has_header = 0; has_header <= 1; has_header++) {
        reset_world();
        with_header = has_header;
        fde_at(function(1), (word)-16);
        assert_code(step_from(function(1)), ERR_NATIVE_LOOKUP_RANGE);
        assert_code(step_from(function(2)), ERR_NATIVE_LOOKUP_RANGE);
    }
}

TEST(a_section_cut_at_any_byte_gives_an_error)
{
    word end;

    cie(.augmentation = "zPLR", .personality_encoding = ENCODING(DW_EH_PE_udata4), .version = 4,
        .extended_length = true);
    fde(2);
    finish_world();
    for (end = images[0].tables.end; --end > images[0].tables.start;) {
        images[0].tables.end = end;
        assert_code(step_from(function(2)), ERR_NATIVE_STACK_DELTA_INVALID);
    }
}

TEST(an_fde_whose_cie_pointer_is_wrong_is_an_error)
{
    static const uint32_t pointers[] = {4, 5, 0x1000, 0xfffffff0};

    for (size_t i = 0; i < UNSPOOL_COUNT(pointers); i++) {
        reset_world();
        fde(2);
        memcpy(current_entry() + 4, &pointers[i], 4);
        assert_code(step_from(function(2)), ERR_NATIVE_STACK_DELTA_INVALID);
    }
}

TEST(a_length_above_4_gib_is_an_error)
{
    uint8_t *entry;

    cie(.extended_length = true);
    fde(2);
    entry = current_entry();
    finish_world();
    entry[8] = 1;
    assert_code(step_from(function(2)), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(walks_from_one_image_into_another_with_its_own_bias_and_tables)
{
    const uint8_t *second;

    with_header = false;
    cie(.augmentation = "");
    fde(0);
    root_fde(1);
    images[0].load_bias = 0x5000;
    cie(.augmentation = "");
    second = current_entry();
    fde(40);
    finish_world();
    images[1] = images[0];
    images[0].load_bias = 0;
    images[0].code.end = images[1].code.start = function(32);
    images[0].tables.end = images[1].tables.start = UNSPOOL_ADDRESS(second);
    config.image_count = 2;

    returns_to(returns_to(below_end(MAIN, 64), 40), 1);
    walk();
    assert_trace(function(0), call_in(40), call_in(1));
    assert_ended("complete", ERR_OK);
}

TEST(an_image_without_tables_says_so)
{
    assert_code(step_from(function(2)), ERR_NATIVE_LOOKUP_TEXT_SECTION);
}

TEST(an_empty_function_in_the_header_does_not_hide_the_one_at_its_address)
{
    const uint32_t one = 1;

    fde_at(function(2), 0);
    fde(2);
    finish_world();
    memcpy(arena.index + 8, &one, 4); /* as lld writes it: only the first */
    assert_covers_function_2_alone();
}
