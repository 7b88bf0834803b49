#include "base/memory.h"

#include "base/lookup.h"

bool unspool_load(const unspool_port *port, unspool_word address, unspool_word size,
                  unspool_word *value)
{
    const volatile uint8_t *bytes = unspool_pointer(address);
    unspool_word loaded = 0;

    if (port && port->read) {
        if (!port->read(port->context, address, &loaded, (size_t)size))
            return false;
    } else {
        while (size > 0)
            loaded = loaded << 8 | bytes[--size];
    }
    *value = loaded;
    return true;
}

static bool is_declared_data(const unspool_config *config, unspool_word address, unspool_word size)
{
    unspool_stack stack;

    for (size_t i = 0; i < config->readable_count; i++)
        if (unspool_contains_all(&config->readable[i], address, size))
            return true;
    /* The stack that holds a word is the one that an SP just above the word is on. */
    return unspool_find_stack(config, address + size, &stack) &&
           unspool_contains_all(&stack.range, address, size);
}

bool unspool_read_data(const unspool_config *config, unspool_word address, unspool_word size,
                       unspool_word *value)
{
    return is_declared_data(config, address, size) &&
           unspool_load(&config->port, address, size, value);
}

bool unspool_read_code(const unspool_config *config, const unspool_image *image,
                       unspool_word address, unspool_word size, unspool_word *value)
{
    return !image->execute_only && unspool_contains_all(&image->code, address, size) &&
           unspool_load(&config->port, address, size, value);
}
