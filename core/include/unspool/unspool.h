/* unspool: a crash unwinder for firmware and kernels. This header includes the whole interface.
 *
 * No function here allocates, locks, recurses or keeps state outside its arguments, so any CPU may
 * call any of them at any time. */
#ifndef UNSPOOL_UNSPOOL_H
#define UNSPOOL_UNSPOOL_H

#include <unspool/config.h>
#include <unspool/error.h>
#include <unspool/image.h>
#include <unspool/recovery.h>
#include <unspool/region.h>
#include <unspool/regs.h>
#include <unspool/report.h>
#include <unspool/walk.h>

#endif
