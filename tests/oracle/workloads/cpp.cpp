// Virtual calls through thunks, templates, lambdas, and frames that have a personality routine.
#include <algorithm>

#include "workloads.h"

namespace
{

volatile unsigned sink;

struct Guard {
    __attribute__((noinline)) ~Guard()
    {
        sink = sink + 1;
    }
};

struct Named {
    virtual unsigned name() const = 0;
};

struct Sized {
    virtual unsigned size(unsigned scale) const = 0;
};

struct Packet : Named, Sized {
    static constexpr unsigned length = 3;

    __attribute__((noinline)) unsigned name() const override
    {
        return sink;
    }

    __attribute__((noinline)) unsigned size(unsigned scale) const override
    {
        const Guard guard;
        const Named *volatile self = this;

        return (length * scale) + (self->name() & 0);
    }
};

void run()
{
    const Packet packet;
    const Sized *volatile sized = &packet;
    unsigned values[40];

    for (unsigned i = 0; i < 40; i++)
        values[i] = i * 2654435761U >> 20;
    std::sort(values, values + 40,
              [&](unsigned a, unsigned b) { return sized->size(a) < sized->size(b); });
    workload_require(std::is_sorted(values, values + 40));
}

} // namespace

const workload cpp_calls = {"C++", run, false, nullptr};
