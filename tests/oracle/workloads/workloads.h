/* The code that the oracle steps through. */
#ifndef WORKLOADS_H
#define WORKLOADS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;
    void (*run)(void);
    bool uses_red_zone;
    void (*prepare)(void); /* optional, and not stepped */
} workload;

/* Ends with NULL. */
extern const workload *const workloads[];

extern const workload awkward_frames, cpp_calls, stb_codecs, c_library, zlib_codec, lua_script;
extern const workload assembly_routines, signal_filter, forged_return;

/* Memory that is never given back. */
void *workload_alloc(size_t size);

/* Fails the run: a workload whose result is wrong was not stepped faithfully. */
void workload_require(bool holds);

#ifdef __cplusplus
}
#endif

#endif
