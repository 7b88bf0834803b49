/* Adding an entry, in any context and without waiting. */
#include "timeline/ring.h"

/* A cell has 24 bits of the time. From half of that on, a gap cell says how long it has been. */
#define LONG_GAP (1u << 23)
/* Each failure means that another entry got in first, or that this memory has no exclusive access.
 */
#define MAX_ATTEMPTS (UNSPOOL_ARCH_HAS_ATOMICS ? 64u : 4u)
/* They are counted in a shape's spare byte, since Cortex-M has no register to spare. */
#define ONE_ATTEMPT 0x100u

/* NULL for a CPU that has none. */
static UNSPOOL_NOINLINE unspool_ring *ring_of_this_cpu(const unspool_timeline *timeline)
{
    uint32_t cpu = timeline->cpu ? timeline->cpu() : 0;

    return cpu < timeline->cpu_count_ ? unspool_ring_of(timeline, cpu) : NULL;
}

/* Without atomic instructions, the head is safe only if nothing else can be moving it. Masking does
 * not stop an NMI, and unprivileged code cannot mask. */
static UNSPOOL_ALWAYS_INLINE bool move_head(unspool_ring *ring, uint32_t from, uint32_t to)
{
#if UNSPOOL_ARCH_HAS_ATOMICS
    return unspool_arch_swap(&ring->head, from, to);
#else
    bool may_move;

    if (ring->is_busy || !unspool_arch_is_masked())
        return false;
    ring->is_busy = true;
    may_move = ring->head == from;
    if (may_move)
        ring->head = to;
    ring->is_busy = false;
    return may_move;
#endif
}

static UNSPOOL_ALWAYS_INLINE void fill(unspool_ring *ring, uint32_t mask, uint32_t position,
                                       uint32_t value, uint32_t header)
{
    UNSPOOL_ARCH_STORE_PAIR((unspool_cell *)ring + (position & mask), sizeof *ring, value, header);
}

/* Where the architecture masks, the count is not atomic. An interrupt that comes all the same,
 * between its load and its store, leaves it short. */
static UNSPOOL_ALWAYS_INLINE void count_entry(unspool_ring *ring, uint32_t time)
{
#if UNSPOOL_ARCH_MASKS
    UNSPOOL_ARCH_STORE_PAIR(ring, offsetof(unspool_ring, added), ring->added + 1, time);
#else
    unspool_arch_increment(&ring->added);
    ring->last_time = time;
    unspool_barrier();
#endif
}

/* A writer that was preempted for a whole lap has written over newer entries. Their readers must
 * not take its values for theirs. */
static UNSPOOL_NOINLINE void void_if_lapped(const unspool_timeline *timeline, unspool_ring *ring,
                                            uint32_t first, uint32_t end)
{
    if (unspool_is_lapped(timeline, ring, first))
        for (; first != end; first++)
            unspool_cell_at(ring, timeline->cell_mask_, first)->header = UNSPOOL_CELL_VOID_;
}

/* The value has the high 24 bits of the time before the gap, and the high 8 of the time after. */
static UNSPOOL_NOINLINE void add_gap(uint32_t time, const unspool_timeline *timeline,
                                     unspool_ring *ring, uint32_t position)
{
    if (!move_head(ring, position, position + 1))
        return;
    unspool_arch_order_memory();
    fill(ring, timeline->cell_mask_, position, (ring->last_time & ~0xffu) | time >> 24,
         unspool_header_at(timeline, position, time) | UNSPOOL_CELL_GAP_);
    ring->last_time = time;
    void_if_lapped(timeline, ring, position, position + 1);
}

void unspool_timeline_add_(const unspool_timeline *timeline, uint32_t shape, uint32_t value,
                           const void *tails)
{
    unspool_word interrupts = unspool_arch_mask();
    unspool_ring *ring = timeline->first_ring_;
    const unspool_u32 *tail = tails;
    uint32_t position, end, time, mask, header;

    if (UNSPOOL_RARELY(timeline->cpu) && !(ring = ring_of_this_cpu(timeline)))
        goto out;
    /* The clock is read between the head and its move, so entries lie in the order of their times.
     */
    for (;;) {
        position = ring->head;
        time = timeline->clock();
        end = position + (shape >> 16);
        if (UNSPOOL_RARELY(time - ring->last_time >= LONG_GAP))
            add_gap(time, timeline, ring, position);
        else if (move_head(ring, position, end))
            break;
        shape += ONE_ATTEMPT;
        if (shape & MAX_ATTEMPTS * ONE_ATTEMPT) {
            ring->dropped++;
            goto out;
        }
    }
    unspool_arch_order_memory();
    mask = timeline->cell_mask_;
    header = unspool_header_at(timeline, position, time);
    if (shape >= UNSPOOL_SHAPE_(0, 2)) {
        uint32_t at = position + 1;

        do
            fill(ring, mask, at, *tail++, header + UNSPOOL_CELL_TAIL_);
        while (++at != end);
    }
    fill(ring, mask, position, value, header + (uint8_t)shape);
    count_entry(ring, time);
    if (UNSPOOL_RARELY(ring->head != end))
        void_if_lapped(timeline, ring, position, end);
out:
    unspool_arch_unmask(interrupts);
}

void unspool_timeline_keep_time(const unspool_timeline *timeline)
{
    const unspool_ring *ring = ring_of_this_cpu(timeline);
    uint32_t unused_bits = -timeline->clock_bits % 32;

    /* If an entry comes in between, one more is added for nothing. */
    if (ring && (timeline->clock() - ring->last_time) << unused_bits > INT32_MAX)
        unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_TIME_, 1), 0, NULL);
}
