/* The lines that an event's dump has besides the report's. */
#include "text/print.h"

#define WORDS_TO_A_LINE 4u
#define BYTES_TO_A_LINE 16u

void unspool_put_set(const unspool_port *port, const char *keywords, uint32_t set)
{
    for (unsigned bit = 0; set != 0; bit++, set >>= 1) {
        if (!(set & 1))
            continue;
        if (bit >= UNSPOOL_FIRST_CUSTOM_EVENT)
            unspool_put_number(port, PHRASE_CUSTOM_EVENT, bit - UNSPOOL_FIRST_CUSTOM_EVENT);
        else
            unspool_put_choice(port, keywords, bit);
        if (set > 1)
            unspool_put(port, PHRASE_PLUS);
    }
}

/* A 32-bit CPU cannot divide 64 bits. So this doubles a decimal number once for each bit, highest
 * first, and adds that bit. */
void unspool_put_seconds(const unspool_port *port, uint64_t microseconds)
{
    char text[sizeof "18446744073709.551615"];
    char *end = &text[sizeof text - 1], *point = end - 7, *first = text;

    for (char *digit = text; digit != end; digit++)
        *digit = '0';
    *point = '.';
    *end = '\0';
    for (unsigned bit = 0; bit < 64; bit++, microseconds += microseconds) {
        int carry = microseconds > INT64_MAX;

        for (char *digit = end; digit != text;) {
            if (--digit != point) {
                int sum = 2 * (*digit - '0') + carry;

                carry = sum > 9;
                *digit = (char)('0' + (carry ? sum - 10 : sum));
            }
        }
    }
    while (first[0] == '0' && first[1] != '.')
        first++;
    unspool_put(port, first);
}

static void put_if_named(const unspool_port *port, const char *phrase, const char *name)
{
    if (name && name[0] != '\0')
        unspool_put_name(port, phrase, name);
}

static void put_event(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, PHRASE_EVENT);
    unspool_put_set(port, KEYWORDS_OF_EVENT, (uint32_t)item->event.kind);
    unspool_put_two(port, PHRASE_EVENT_NUMBER_AND_CPU, (uint32_t)item->event.sequence,
                    (uint32_t)item->event.cpu);
    if (item->event.clock != UNSPOOL_CLOCK_NONE) {
        unspool_put_choice(port, CHOICE_OF_CLOCK, item->event.clock);
        unspool_put_seconds(port,
                            (uint64_t)item->event.time_high << 32 | (uint32_t)item->event.time_low);
    }
    put_if_named(port, PHRASE_EVENT_MESSAGE, item->text[0]);
}

/* An ID may be a number or a pointer. */
static UNSPOOL_NOINLINE void put_id_and_name(const unspool_port *port, unspool_word id,
                                             const char *name)
{
    unspool_put_number(port, id >> 24 == 0 ? PHRASE_SMALL_ID : PHRASE_POINTER_ID, id);
    put_if_named(port, PHRASE_QUOTED, name);
}

static void put_origin(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, PHRASE_ORIGIN);
    unspool_put_choice(port, CHOICE_OF_ORIGIN_KIND, item->origin.kind);
    put_id_and_name(port, item->origin.id, item->text[0]);
}

static void put_task(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, PHRASE_TASK);
    put_id_and_name(port, item->task.id, item->text[0]);
    unspool_put_choice(port, CHOICE_OF_TASK_STATE, item->task.state);
    if (item->task.stack_size > 0)
        unspool_put_number(port, PHRASE_TASK_STACK, item->task.stack_size);
    if (item->task.used != UNSPOOL_UNMEASURED)
        unspool_put_number(port, PHRASE_TASK_USED, item->task.used);
    if (item->task.peak != UNSPOOL_UNMEASURED)
        unspool_put_number(port, PHRASE_TASK_PEAK, item->task.peak);
}

static void put_cpu(const unspool_port *port, const unspool_item *item)
{
    unspool_put_number(port, PHRASE_CPU, item->cpu.number);
    if (!item->cpu.has_answered)
        unspool_put(port, PHRASE_CPU_SILENT);
    put_if_named(port, PHRASE_CPU_STACK, item->text[0]);
}

static void put_wait(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, PHRASE_WAITS_FOR);
    unspool_put_choice(port, CHOICE_OF_WAIT_KIND, item->wait.kind);
    if (item->wait.object)
        put_id_and_name(port, item->wait.object, item->text[0]);
    if (item->wait.holder) {
        unspool_put(port, PHRASE_HELD_BY);
        put_id_and_name(port, item->wait.holder, item->text[1]);
    }
    if (item->wait.has_timeout)
        unspool_put(port, PHRASE_WITH_TIMEOUT);
}

static void print_registers(const unspool_port *port, const unspool_item *item)
{
    size_t count = item->size / sizeof(unspool_word);

    for (size_t i = 0; i < count; i++) {
        unspool_word value;

        unspool_copy_bytes(&value, item->bytes + i * sizeof value, sizeof value);
        if (i % WORDS_TO_A_LINE == 0)
            unspool_put_number(port, PHRASE_REGISTERS, item->registers.frame);
        unspool_put(port, PHRASE_SPACE);
        unspool_put_choice(port, CHOICE_OF_REGISTER, item->registers.first + (unspool_word)i);
        unspool_put_number(port, PHRASE_REGISTER_VALUE, value);
        if (i % WORDS_TO_A_LINE == WORDS_TO_A_LINE - 1 || i == count - 1)
            unspool_end_line(port);
    }
}

static void print_withheld(const unspool_port *port, unspool_word registers)
{
    unspool_put(port, PHRASE_WITHHELD);
    for (unspool_word reg = 0; registers != 0; reg++, registers >>= 1) {
        if (registers & 1) {
            unspool_put(port, PHRASE_SPACE);
            unspool_put_choice(port, CHOICE_OF_REGISTER, reg);
        }
    }
    unspool_end_line(port);
}

bool unspool_print_event_item(unspool_item_sink *sink)
{
    const unspool_printer *printer = (unspool_printer *)sink;
    const unspool_port *port = printer->port;
    const unspool_item *item = &sink->item;

    switch (item->tag) {
    case UNSPOOL_ITEM_EVENT:
        put_event(port, item);
        unspool_end_line(port);
        break;
    case UNSPOOL_ITEM_SOURCE:
        unspool_put_two(port, PHRASE_SOURCE, (uintptr_t)item->text[0], (uint32_t)item->source.line);
        break;
    case UNSPOOL_ITEM_LABEL:
        unspool_put_name(port, PHRASE_LABEL, item->text[0]);
        break;
    case UNSPOOL_ITEM_ORIGIN:
        put_origin(port, item);
        unspool_end_line(port);
        break;
    case UNSPOOL_ITEM_REGISTERS:
        print_registers(port, item);
        break;
    case UNSPOOL_ITEM_WITHHELD:
        print_withheld(port, item->withheld.registers);
        break;
    case UNSPOOL_ITEM_TASK:
        put_task(&printer->checked_port, item);
        unspool_end_line(port);
        break;
    case UNSPOOL_ITEM_CPU:
        put_cpu(&printer->checked_port, item);
        unspool_end_line(port);
        break;
    case UNSPOOL_ITEM_WAIT:
        put_wait(&printer->checked_port, item);
        unspool_end_line(port);
        break;
    case UNSPOOL_ITEM_FACT:
        unspool_put_name(port, PHRASE_FACT, item->text[0]);
        unspool_put_name(port, PHRASE_FACT_VALUE, item->text[1]);
        break;
    case UNSPOOL_ITEM_DAMAGE:
        unspool_put_number(port, PHRASE_DAMAGE, item->damage.address);
        break;
    case UNSPOOL_ITEM_MORE_TASKS:
        unspool_put(port, PHRASE_MORE_TASKS);
        break;
    default:
        unspool_print_report_item(sink);
        break;
    }
    return true;
}

static void print_memory(const unspool_port *port, const unspool_item *item)
{
    for (size_t i = 0; i < item->size; i++) {
        if (i % BYTES_TO_A_LINE == 0)
            unspool_put_number(port, PHRASE_MEMORY, item->memory.address + (unspool_word)i);
        unspool_put_number(port, PHRASE_MEMORY_BYTE, item->bytes[i]);
        if (i % BYTES_TO_A_LINE == BYTES_TO_A_LINE - 1 || i == item->size - 1)
            unspool_end_line(port);
    }
}

bool unspool_print_any_item(unspool_item_sink *sink)
{
    if (sink->item.tag != UNSPOOL_ITEM_MEMORY)
        return unspool_print_event_item(sink);
    print_memory(((unspool_printer *)sink)->port, &sink->item);
    return true;
}

void unspool_print_event(const unspool_config *config, const unspool_platform *platform,
                         const unspool_event *event)
{
    unspool_printer printer;

    unspool_printer_begin(&printer, config, &config->port);
    printer.sink.heartbeat.platform = platform;
    printer.sink.take = unspool_print_any_item;
    unspool_emit_event(&printer.sink, config, event, unspool_emit_requests);
}
