/* unspool: a crash unwinder for firmware and kernels. This header includes the whole interface.
 *
 * No function here allocates, recurses or keeps state outside its arguments. Any CPU may walk or
 * print at any time; only a store, a dumper, a timeline and a spare stack are shared.
 *
 * A name that ends in an underscore is private, as are a region's members and all that is in a
 * private*.h. */
#ifndef UNSPOOL_UNSPOOL_H
#define UNSPOOL_UNSPOOL_H

#include <unspool/agent.h>
#include <unspool/archive.h>
#include <unspool/chunks.h>
#include <unspool/config.h>
#include <unspool/cpus.h>
#include <unspool/error.h>
#include <unspool/event.h>
#include <unspool/facts.h>
#include <unspool/hooks.h>
#include <unspool/image.h>
#include <unspool/record.h>
#include <unspool/recovery.h>
#include <unspool/region.h>
#include <unspool/regs.h>
#include <unspool/report.h>
#include <unspool/rtos.h>
#include <unspool/timeline.h>
#include <unspool/version.h>
#include <unspool/walk.h>

#endif
