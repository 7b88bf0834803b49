#include "base/memory.h"

#include "base/lookup.h"

bool unspool_load_bytes(const unspool_port *port, unspool_word address, size_t size, void *bytes)
{
    const volatile uint8_t *from = unspool_pointer(address);

    if (port && port->read)
        return port->read(port->context, address, bytes, size);
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = from[i];
    return true;
}

bool unspool_load(const unspool_port *port, unspool_word address, unspool_word size,
                  unspool_word *value)
{
    *value = 0;
    return unspool_load_bytes(port, address, (size_t)size, value);
}

const unspool_range *unspool_find_readable(const unspool_config *config, unspool_word address,
                                           unspool_word size)
{
    for (size_t i = 0; i < config->readable_count; i++)
        if (unspool_contains_all(&config->readable[i], address, size))
            return &config->readable[i];
    return NULL;
}

/* Whether one declared range holds all of it. If it must be looked for, the window moves there. */
static UNSPOOL_NOINLINE bool is_declared(unspool_memory *memory, unspool_word address,
                                         unspool_word size)
{
    const unspool_range *range;
    unspool_stack stack;

    if (unspool_contains_all(&memory->window, address, size))
        return true;
    range = unspool_find_readable(memory->config, address, size);
    if (!range || UNSPOOL_USER_FLAG(memory->is_user)) {
        unspool_find_stack(memory->config, address, &stack);
        if (UNSPOOL_USER_FLAG(memory->is_user && !stack.user))
            return false;
        range = &stack.range;
    }
    memory->window.start = range->start;
    memory->window.end = range->end;
    return unspool_contains_all(range, address, size);
}

bool unspool_read_data(unspool_memory *memory, unspool_word address, unspool_word size,
                       unspool_word *value)
{
    return is_declared(memory, address, size) &&
           unspool_load(&memory->config->port, address, size, value);
}

bool unspool_may_load_words(unspool_memory *memory, unspool_word address, unspool_word size)
{
    return !memory->config->port.read && address % UNSPOOL_WORD_SIZE == 0 &&
           is_declared(memory, address, size);
}

UNSPOOL_NOINLINE bool unspool_read_word(unspool_walk *walk, unspool_word address,
                                        unspool_word *value)
{
    const unspool_port *port = &walk->config->port;

    if (!is_declared(&walk->memory, address, UNSPOOL_WORD_SIZE))
        return false;
    if (address % UNSPOOL_WORD_SIZE != 0 || port->read)
        return unspool_load_bytes(port, address, sizeof *value, value);
    *value = unspool_word_at(address);
    return true;
}

bool unspool_read_code(const unspool_config *config, const unspool_image *image,
                       unspool_word address, size_t size, void *bytes)
{
    unspool_range code;

    return !image->execute_only && unspool_find_code(image, address, &code) &&
           size <= code.end - address && unspool_load_bytes(&config->port, address, size, bytes);
}
