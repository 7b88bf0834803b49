/* A bad day for one device. Its sensor's interrupt faults, and then its settings crash five boots
 * in a row. The seventh boot ends in a brown-out, and only the eighth has a link. */
#include "../vendor/device.h"
#include "crash.h"

#define NOINLINE __attribute__((noinline))
#define COUNTING 0xb0070000u

/* These stand for the world outside, and for the chip's register of reset causes. */
static volatile uint32_t boots __attribute__((section(".noinit")));
static volatile uint32_t sensor_address = 0xdead0000, settings_address = 0xbad00000, total;

void SysTick_Handler(void)
{
    total += REGISTER(sensor_address);
}

static NOINLINE void wait_for_readings(void)
{
    system_tick_start(100000);
    while (total < 1000)
        ;
}

static NOINLINE uint32_t read_setting(uint32_t offset)
{
    return REGISTER(settings_address + offset);
}

static NOINLINE void load_settings(void)
{
    total += read_setting(total);
}

static void print(const char *text)
{
    while (*text)
        uart_put(*text++);
}

/* In place of a radio: what its gateway would log. */
static bool send_packet(const uint8_t *packet, size_t size)
{
    print("unspool-chunk ");
    for (size_t i = 0; i < size; i++) {
        uart_put("0123456789abcdef"[packet[i] >> 4]);
        uart_put("0123456789abcdef"[packet[i] & 15]);
    }
    print("\n");
    return true;
}

/* By semihosting. */
static void quit_qemu(void)
{
    __asm__ volatile("movs r0, #0x18; movw r1, #0x26; movt r1, #2; bkpt #0xab" ::
                         : "r0", "r1", "cc");
}

NOINLINE int main(void)
{
    uint32_t boot;

    boots = boots - COUNTING < 8 ? boots + 1 : COUNTING + 1;
    boot = boots - COUNTING;
    uart_init();
    if (boot == 1)
        wait_for_readings();
    if (boot <= 6)
        load_settings();
    if (boot == 7)
        system_reset();
    crash_note_reset("brown-out");
    crash_upload(send_packet);
    quit_qemu();
    return 0;
}
