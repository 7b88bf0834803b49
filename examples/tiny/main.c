/* An interrupt handler reads a word from an odd address, which a Cortex-M0 cannot do. */
#include <unspool/fault.h>

#include "tiny.h"

#define NOINLINE __attribute__((noinline))

/* A length, and then a reading of that many bytes. */
static _Alignas(uint32_t) volatile uint8_t packet[8] = {4, 0x78, 0x56, 0x34, 0x12};
static volatile uint32_t header_size = 1, total;

static NOINLINE uint32_t read_word(const volatile void *bytes)
{
    return *(const volatile uint32_t *)bytes;
}

static NOINLINE uint32_t parse_packet(void)
{
    UNSPOOL_OUTLINE_ASSERT(packet[0] == sizeof(uint32_t));
    return read_word(packet + header_size) >> 8;
}

static NOINLINE void poll_sensor(void)
{
    total += parse_packet();
}

void on_tick(void)
{
    poll_sensor();
}

static NOINLINE void wait_for_readings(void)
{
    __asm__ volatile("cpsie i");
    while (total < 1000)
        __asm__ volatile("wfi");
}

int main(void)
{
    __asm__ volatile("cpsid i");
    if (report_last_crash())
        quit_qemu();
    start_ticks(100000);
    wait_for_readings();
    return 0;
}
