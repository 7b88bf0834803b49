#ifndef FLEET_CRASH_H
#define FLEET_CRASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The radio's packets hold no more than this. */
#define PACKET_SIZE 20

/* Call it at boot, if the chip says that it was reset by something that runs no handler. */
void crash_note_reset(const char *reason);

/* Sends each record through `send`, and gives it up once all of it has been acknowledged. */
void crash_upload(bool (*send)(const uint8_t *packet, size_t size));

#endif
