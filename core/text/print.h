/* Items as text. docs/report.md gives the format. */
#ifndef UNSPOOL_TEXT_PRINT_H
#define UNSPOOL_TEXT_PRINT_H

#include "dump/emit.h"
#include "text/phrase.h"

typedef struct {
    unspool_item_sink sink;
    const unspool_port *port;
    /* The configuration whose images name frames. If it is NULL, only `image` does, if there is
     * one, and `shift` is what to add to a PC to find it in there. */
    const unspool_config *config;
    const unspool_image *image;
    unspool_word shift;
    uint32_t frame_number;
    /* What is written to this port is added to `check`, and then goes on to the other. */
    unspool_port checked_port;
    unspool_word check;
} unspool_printer;

/* Sets it to take the items of a report, and no others. */
UNSPOOL_INTERNAL void unspool_printer_begin(unspool_printer *printer, const unspool_config *config,
                                            const unspool_port *port);

/* A printer's `take`: for the items of a report; for those of a dump, but for its copies of memory;
 * and for any. */
UNSPOOL_INTERNAL bool unspool_print_report_item(unspool_item_sink *sink);
UNSPOOL_INTERNAL bool unspool_print_event_item(unspool_item_sink *sink);
UNSPOOL_INTERNAL bool unspool_print_any_item(unspool_item_sink *sink);

/* The start of an image item's build ID, or that it has none. */
UNSPOOL_INTERNAL void unspool_put_build(const unspool_port *port, const unspool_item *item);
#if UNSPOOL_FINDS_IMAGES_
UNSPOOL_INTERNAL void unspool_print_found_image(const unspool_port *port, const unspool_item *item);
#endif

/* Ends a line with the name that `choice` has for an error code. */
UNSPOOL_INTERNAL void unspool_end_with_code(const unspool_port *port, const char *choice,
                                            unspool_word code);

/* A trace's last two lines: its check and its verdict. */
UNSPOOL_INTERNAL void unspool_end_trace(unspool_printer *printer, unspool_word verdict,
                                        unspool_word code);

/* The verdict alone, for a trace whose printer a fault has taken with it. */
UNSPOOL_INTERNAL void unspool_print_end(const unspool_port *port, unspool_word verdict,
                                        unspool_word code);

/* Ends a "!!! ... faulted" line with where, if that is known, and why. */
UNSPOOL_INTERNAL void unspool_print_fault(const unspool_port *port, bool has_pc, unspool_word pc,
                                          const unspool_regs *regs);

#define UNSPOOL_FIRST_CUSTOM_EVENT 16u

/* The keywords for a set's bits, with '+' between them. From bit 16 up: "custom0" and so on. */
UNSPOOL_INTERNAL void unspool_put_set(const unspool_port *port, const char *keywords, uint32_t set);

/* With six decimals. */
UNSPOOL_INTERNAL void unspool_put_seconds(const unspool_port *port, uint64_t microseconds);

/* The architecture supplies this: `prefix`, then the fault's cause in words. False, with nothing
 * written, if `regs` gives none. It reads only UNSPOOL_ARCH_CAUSE_REGISTERS. */
UNSPOOL_INTERNAL bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                                               const unspool_regs *regs);

#endif
