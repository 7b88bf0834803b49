#include "base/text.h"

static void put_bytes(const unspool_port *port, const char *text, size_t length)
{
    if (port->write && length > 0)
        port->write(port->context, text, length);
}

void unspool_put(const unspool_port *port, const char *text)
{
    size_t length = 0;

    while (text[length] != '\0')
        length++;
    put_bytes(port, text, length);
}

void unspool_put_name(const unspool_port *port, const char *name)
{
    if (!name)
        name = "unnamed";
    for (size_t i = 0; i < UNSPOOL_NAME_SIZE - 1 && name[i] != '\0'; i++) {
        bool printable = name[i] >= ' ' && name[i] <= '~' && name[i] != '"';

        put_bytes(port, printable ? &name[i] : "?", 1);
    }
}

void unspool_put_digits(const unspool_port *port, unspool_word value, unsigned digits)
{
    char text[2 * sizeof value];
    size_t length = 0;

    for (; length < sizeof text && (value != 0 || length < digits); value >>= 4)
        text[sizeof text - ++length] = "0123456789abcdef"[value & 15];
    put_bytes(port, text + sizeof text - length, length);
}

void unspool_put_hex(const unspool_port *port, const char *label, unspool_word value)
{
    unspool_put(port, label);
    unspool_put(port, "0x");
    unspool_put_digits(port, value, 1);
}

void unspool_put_address(const unspool_port *port, const char *label, unspool_word address)
{
    unspool_put(port, label);
    unspool_put(port, "0x");
    unspool_put_digits(port, address, 2 * sizeof address);
}

static void put_number(const unspool_port *port, uint32_t value, bool with_commas)
{
    static const uint32_t powers[] = {1000000000, 100000000, 10000000, 1000000, 100000,
                                      10000,      1000,      100,      10,      1};
    char text[sizeof "4,294,967,295"];
    size_t length = 0;

    for (size_t i = 0; i < UNSPOOL_COUNT(powers); i++) {
        char digit = '0';

        for (; value >= powers[i]; value -= powers[i])
            digit++;
        if (with_commas && length > 0 && (i == 1 || i == 4 || i == 7))
            text[length++] = ',';
        if (digit != '0' || length > 0 || powers[i] == 1)
            text[length++] = digit;
    }
    put_bytes(port, text, length);
}

void unspool_put_decimal(const unspool_port *port, const char *label, uint32_t value)
{
    unspool_put(port, label);
    put_number(port, value, false);
}

void unspool_put_count(const unspool_port *port, const char *label, uint32_t value)
{
    unspool_put(port, label);
    put_number(port, value, true);
}
