/* Loads a snapshot into the arena. All of the arena that it does not declare is poisoned, so ASan
 * catches a read of one byte outside a declared range. */
#ifndef MACHINE_H
#define MACHINE_H

#include "snapshot.h"

extern unspool_config config;
extern unspool_image image;
extern unspool_regs regs;

/* False if the input is too short to be one. */
bool load_snapshot(const uint8_t *data, size_t size);

/* Declares these bytes as the image's tables. */
void load_tables(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
