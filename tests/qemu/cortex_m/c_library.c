/* A bad pointer goes to a routine of the prebuilt newlib. */
#include "demo.h"

void *memcpy(void *to, const void *from, size_t size);
size_t strlen(const char *text);
int strcmp(const char *a, const char *b);

static _Alignas(8) char name[64] = "name";

NOINLINE int bad_memcpy(const char *bad)
{
    return *(char *)memcpy(name, bad, sizeof name) + 1;
}

NOINLINE int bad_strlen(const char *bad)
{
    return (int)strlen(bad) + 1;
}

NOINLINE int bad_strcmp(const char *bad)
{
    return strcmp(name, bad) < 0 ? 1 : 2;
}

int main(void)
{
    return ROUTINE((const char *)rx_buffer) + 1;
}
