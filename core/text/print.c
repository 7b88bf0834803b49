/* The lines of a report. */
#include <unspool/report.h>

#include "text/print.h"

#define BUILD_ID_BYTES_SHOWN 4

void unspool_end_with_code(const unspool_port *port, const char *choice, unspool_word code)
{
    unspool_put(port, PHRASE_CODE_BEGINS);
    unspool_put_choice(port, choice, code);
    unspool_put(port, PHRASE_CODE_ENDS);
}

void unspool_print_end(const unspool_port *port, unspool_word verdict, unspool_word code)
{
    unspool_put(port, PHRASE_END);
    unspool_put_choice(port, CHOICE_OF_VERDICT, verdict);
    unspool_end_with_code(port, CHOICE_OF_TRACE_CODE, code);
}

void unspool_end_trace(unspool_printer *printer, unspool_word verdict, unspool_word code)
{
    printer->frame_number = 0;
    unspool_put_number(printer->port, PHRASE_CHECK, printer->check);
    unspool_print_end(printer->port, verdict, code);
}

/* The factor is odd, so one changed value always shows. */
static UNSPOOL_ALWAYS_INLINE unspool_word check_with(unspool_word check, unspool_word value)
{
    return check * 33 + value;
}

/* Loggers change spaces, quotes and the case of hex digits, so the check does without them. */
static void write_checked(void *context, const char *text, size_t length)
{
    unspool_printer *printer = context;
    const unspool_port *port = printer->port;
    unspool_word check = printer->check;

    for (size_t i = 0; i < length; i++)
        if (text[i] >= '0')
            check = check_with(check, (uint8_t)text[i] | ('a' - 'A'));
    printer->check = check;
    if (port->write)
        port->write(port->context, text, length);
}

static void print_cause(const unspool_port *port, const unspool_item *item)
{
    if (!unspool_arch_print_cause(port, PHRASE_CAUSE, item->cause))
        unspool_put(port, PHRASE_NO_CAUSE);
    unspool_end_line(port);
}

void unspool_put_build(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, item->size > 0 ? PHRASE_BUILD : PHRASE_NO_BUILD);
    for (size_t i = 0; i < BUILD_ID_BYTES_SHOWN && i < item->size; i++)
        unspool_put_number(port, PHRASE_BUILD_BYTE, item->bytes[i]);
}

static void print_image(const unspool_port *port, const unspool_item *item)
{
    unspool_put_number(port, PHRASE_MACHINE, UNSPOOL_WORD_BITS);
    unspool_put_build(port, item);
    unspool_put_number(port, PHRASE_LOADED_AND_CHECKED, item->image.start);
    if (item->image.bias)
        unspool_put_number(port, PHRASE_BIAS, item->image.bias);
    if (item->text[0])
        unspool_put_name(port, PHRASE_IMAGE_NAME, item->text[0]);
    unspool_end_line(port);
}

static void print_overflow(const unspool_port *port, const unspool_item *item)
{
    unspool_put_two(port, PHRASE_OVERFLOW_LINE, (uintptr_t)item->text[0], item->overflow.short_by);
}

static UNSPOOL_NOINLINE void put_function(const unspool_printer *printer, const unspool_item *item)
{
    unspool_word pc = item->frame.pc + printer->shift, function;
    unspool_word address = item->frame.how & UNSPOOL_HOW_RETURN_ADDRESS ? pc - 1 : pc;
    const unspool_image *image =
        printer->config ? unspool_find_image(printer->config, address) : printer->image;
    char name[UNSPOOL_NAME_SIZE];

    /* A user image is the event's process's, and the frame may be another's. */
    if (image && image->find_name && !unspool_is_user_image(image) &&
        image->find_name(image, address, name, &function))
        unspool_put_two(printer->port, PHRASE_FUNCTION_AND_OFFSET, (uintptr_t)name, pc - function);
}

static void print_frame(unspool_printer *printer, const unspool_item *item)
{
    const unspool_port *port = printer->port;
    uint32_t number = printer->frame_number++;
    unspool_word how = item->frame.how, found_by = how % UNSPOOL_HOW_RETURN_ADDRESS;

    unspool_put_two(port, number < 10 ? PHRASE_EARLY_FRAME : PHRASE_LATER_FRAME, number,
                    item->frame.pc);
    printer->check = check_with(printer->check, item->frame.pc);
    put_function(printer, item);
    if (number == 0 && how & UNSPOOL_HOW_RETURN_ADDRESS)
        unspool_put(&printer->checked_port, PHRASE_RETURN_ADDRESS);
    /* Only a frame that is lost, a guess or uncertain has a label. The rest need no search. */
    if ((how & ~(unspool_word)UNSPOOL_HOW_RETURN_ADDRESS) >= UNSPOOL_FOUND_BY_LOST_FRAME) {
        const char *label = unspool_choose(CHOICE_OF_FOUND_BY, found_by);

        unspool_put(&printer->checked_port,
                    *label == '\0' && how & UNSPOOL_HOW_UNCERTAIN ? PHRASE_RESTS_ON_GUESS : label);
    }
    unspool_end_line(port);
}

static void print_repeat(unspool_printer *printer, const unspool_item *item)
{
    const unspool_port *port = &printer->checked_port;
    uint32_t period = (uint32_t)item->repeat.period, turns = (uint32_t)item->repeat.turns;
    uint32_t next = printer->frame_number;

    printer->frame_number += period * turns;
    unspool_put_two(port, period == 1 ? PHRASE_REPEATED_FRAME : PHRASE_CYCLE, next - period,
                    next - 1);
    unspool_put_number(port, turns == 1 ? PHRASE_REPEATS_ONCE : PHRASE_REPEATS, turns);
}

static void print_omission(unspool_printer *printer, const unspool_item *item)
{
    printer->frame_number += (uint32_t)item->omission.frames;
    unspool_put_number(&printer->checked_port, PHRASE_OMISSION, item->omission.frames);
}

static void print_crossing(const unspool_port *port, const unspool_item *item)
{
    if (item->crossing.kind == UNSPOOL_CROSSING_TRAP && item->text[1])
        unspool_put_name(port, PHRASE_NAMED_TRAP, item->text[1]);
    else
        unspool_put_choice(port, CHOICE_OF_CROSSING, item->crossing.kind);
    unspool_put_name(port, item->crossing.has_stack ? PHRASE_FROM_STACK : PHRASE_FROM_NO_STACK,
                     item->text[0]);
}

static void print_step_error(const unspool_port *port, const unspool_item *item)
{
    unspool_put_number(port,
                       item->step_error.is_damage ? PHRASE_DAMAGED_RETURN : PHRASE_STEP_FAILED,
                       item->step_error.address);
    unspool_end_with_code(port, CHOICE_OF_TRACE_CODE, item->step_error.code);
}

static void print_foreign_context(const unspool_port *port, const unspool_item *item)
{
    if (!UNSPOOL_ARCH_HAS_FOREIGN_MODES)
        return;
    /* An architecture with security states has no other kind of foreign context. */
    if (UNSPOOL_ARCH_CAN_GIVE(UNSPOOL_ERR_SECURITY_BOUNDARY)) {
        unspool_put(port, PHRASE_OTHER_SECURITY_STATE);
        return;
    }
    unspool_put(port, unspool_is_compat_mode(item->foreign.code) ? PHRASE_COMPAT_CODE
                                                                 : PHRASE_UNPRIVILEGED_CODE);
    unspool_put_two(port, PHRASE_FOREIGN_PLACE, item->foreign.pc, item->foreign.sp);
}

bool unspool_print_report_item(unspool_item_sink *sink)
{
    unspool_printer *printer = (unspool_printer *)sink;
    const unspool_port *port = &printer->checked_port;
    const unspool_item *item = &sink->item;

    switch (item->tag) {
    case UNSPOOL_ITEM_CAUSE:
        print_cause(port, item);
        break;
    case UNSPOOL_ITEM_IMAGE:
        print_image(port, item);
        break;
#if UNSPOOL_FINDS_IMAGES_
    case UNSPOOL_ITEM_FOUND_IMAGE:
        unspool_print_found_image(port, item);
        break;
#endif
    case UNSPOOL_ITEM_OVERFLOW:
        print_overflow(port, item);
        break;
    case UNSPOOL_ITEM_FRAME:
        print_frame(printer, item);
        break;
    case UNSPOOL_ITEM_REPEAT:
        print_repeat(printer, item);
        break;
    case UNSPOOL_ITEM_OMISSION:
        print_omission(printer, item);
        break;
    case UNSPOOL_ITEM_CROSSING:
        print_crossing(port, item);
        break;
    case UNSPOOL_ITEM_STEP_ERROR:
        print_step_error(port, item);
        break;
    case UNSPOOL_ITEM_FOREIGN:
        print_foreign_context(port, item);
        break;
    case UNSPOOL_ITEM_END:
        unspool_end_trace(printer, item->end.verdict, item->end.code);
        break;
    default:
        break;
    }
    return true;
}

void unspool_printer_begin(unspool_printer *printer, const unspool_config *config,
                           const unspool_port *port)
{
    unspool_clear(printer, sizeof *printer);
    printer->sink.take = unspool_print_report_item;
    printer->port = port;
    printer->checked_port.write = write_checked;
    printer->checked_port.context = printer;
    printer->config = config;
}

unspool_error_code unspool_print_backtrace(const unspool_config *config, const unspool_regs *regs)
{
    unspool_printer printer;
    unspool_emitter emitter;

    unspool_printer_begin(&printer, config, &config->port);
    emitter.sink = &printer.sink;
    emitter.config = config;
    unspool_emit_report(&emitter, regs, config->image_count);
    return unspool_cursor_result(&emitter.cursor)->code;
}

void unspool_print_fault(const unspool_port *port, bool has_pc, unspool_word pc,
                         const unspool_regs *regs)
{
    unspool_put_number(port, has_pc ? PHRASE_FAULTED_AT : PHRASE_FAULTED, pc);
    unspool_arch_print_cause(port, PHRASE_FAULT_CAUSE, regs);
    unspool_end_line(port);
}

void unspool_print_nested_fault(const unspool_config *config, const unspool_regs *regs)
{
    const unspool_port *port = &config->port;
    bool has_pc = unspool_has(regs->known, UNSPOOL_REG_PC);

    unspool_put(port, PHRASE_THE_REPORT);
    unspool_print_fault(port, has_pc, regs->value[UNSPOOL_REG_PC], regs);
    unspool_print_end(port, UNSPOOL_VERDICT_TRUNCATED, UNSPOOL_ERR_FAULT_IN_REPORT);
}
