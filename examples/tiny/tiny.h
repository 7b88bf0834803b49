#ifndef TINY_H
#define TINY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* tiny.ld */
extern uint32_t stack_start[], stack_end[];

/* board.c */
void uart_write(void *context, const char *text, size_t length);
void start_ticks(uint32_t period);
void reset(void);
void quit_qemu(void);

/* crash.c */
bool report_last_crash(void);

/* main.c */
void on_tick(void);

#endif
