/* Usage: stress-UNWINDER WALKS [compact]
 * Corrupts the chain in a seeded way before each walk, and counts the walks that crash or hang. */
#include "stress.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef MAP_32BIT
#define MAP_32BIT 0
#endif

#define WORD sizeof(uintptr_t)
#define MAX_CHANGES 4
#define HANG_CPU_SECONDS 2

enum {
    STACK_WORDS,
    REGISTERS,
    TRAP_FRAME,
    TABLE_BYTES,
    KINDS
};

struct registers true_registers;
uintptr_t bottom_sp;
char *main_stack_end, *irq_stack_end;

extern uint8_t unspool_eh_frame_start[], unspool_eh_frame_end[];
extern uint8_t unspool_eh_frame_hdr_start[], unspool_eh_frame_hdr_end[];

static volatile struct {
    uint64_t seed, disturbed;
} *progress;

static uint64_t last_seed, random_state;
static struct registers registers;
static span fdes[2 * CHAIN_FRAMES];
static size_t fdes_in_use, change_count;
static bool is_intact = true;
static struct {
    void *at;
    uint64_t was;
    size_t size;
} changes[MAX_CHANGES];

uint8_t *map_guarded(size_t size, bool flush_with_end)
{
    size_t pages = (size + PAGE - 1) / PAGE * PAGE;
    uint8_t *map =
        mmap(NULL, pages + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1, 0);

    if (map == MAP_FAILED || mprotect(map + PAGE, pages, PROT_READ | PROT_WRITE))
        abort();
    return map + PAGE + (flush_with_end ? pages - size : 0);
}

span eh_frame(void)
{
    return (span){unspool_eh_frame_start, (size_t)(unspool_eh_frame_end - unspool_eh_frame_start)};
}

span eh_frame_hdr(void)
{
    return (span){unspool_eh_frame_hdr_start,
                  (size_t)(unspool_eh_frame_hdr_end - unspool_eh_frame_hdr_start)};
}

size_t fde_count(void)
{
    return ((const uint32_t *)eh_frame_hdr().start)[2];
}

int32_t *header_entry(uint8_t *header, size_t n)
{
    return (int32_t *)header + 3 + 2 * n;
}

static void find_chain_fdes(void)
{
    uint8_t *header = eh_frame_hdr().start;

    for (size_t n = 0; n < fde_count(); n++) {
        const char *function = (char *)header + header_entry(header, n)[0];
        uint8_t *fde = header + header_entry(header, n)[1];

        if (function >= chain_start && function < chain_end)
            fdes[fdes_in_use++] = (span){fde, 4 + *(uint32_t *)fde};
    }
}

/* SplitMix64. */
static uint64_t next_random(void)
{
    uint64_t z = random_state += 0x9e3779b97f4a7c15;

    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static uint64_t near(const void *address)
{
    return (uintptr_t)address + next_random() % 64 - 32;
}

/* Wild values alone would all fail the first check, so most are almost right. */
static uint64_t bad_word(uint64_t was)
{
    const char *edges[] = {main_stack_end,
                           main_stack_end - STACK_SIZE,
                           irq_stack_end,
                           irq_stack_end - STACK_SIZE,
                           chain_start,
                           chain_end,
                           NULL};

    switch (next_random() % 6) {
    case 0:
        return next_random();
    case 1:
        return was ^ (uint64_t)1 << next_random() % (8 * WORD);
    case 2:
        return was + WORD * (next_random() % 64 - 32);
    case 3:
        return near(edges[next_random() % 7]);
    case 4:
        return (uintptr_t)chain_start + next_random() % 2048;
    default:
        return (uintptr_t)edges[2 * (next_random() % 2)] - WORD * (next_random() % 256);
    }
}

static void change(void *at, size_t size)
{
    uint64_t value = 0;

    memcpy(&value, at, size);
    changes[change_count].at = at;
    changes[change_count].was = value;
    changes[change_count++].size = size;
    value = size == 1 ? value ^ (1 + next_random() % 255) : bad_word(value);
    memcpy(at, &value, size);
}

static uintptr_t *any_word(void *start, const void *end)
{
    return (uintptr_t *)start +
           next_random() % (size_t)((const uintptr_t *)end - (uintptr_t *)start);
}

static void change_one(uint64_t seed, uintptr_t interrupted_sp)
{
    uintptr_t *frame = (uintptr_t *)TRAP_FRAME_START;
    span fde = fdes[next_random() % fdes_in_use];

    switch (seed % KINDS) {
    case STACK_WORDS:
        change(next_random() % 2 ? any_word((void *)bottom_sp, irq_stack_end)
                                 : any_word((void *)interrupted_sp, main_stack_end),
               WORD);
        break;
    case REGISTERS: /* a peer takes its own PC and SP, so those two change for unspool alone */
        change(any_word(&registers, &registers + 1), WORD);
        break;
    case TRAP_FRAME:
        change(any_word(frame, frame + TRAP_FRAME_WORDS), WORD);
        break;
    default:
        change(
            table_byte((size_t)(fde.start - eh_frame().start) + (size_t)(next_random() % fde.size),
                       seed),
            1);
        break;
    }
}

const struct registers *corrupt(void)
{
    uintptr_t interrupted_sp;

    for (; change_count > 0; change_count--)
        memcpy(changes[change_count - 1].at, &changes[change_count - 1].was,
               changes[change_count - 1].size);
    registers = true_registers;
    registers.pc = (uintptr_t)measure_return;
    registers.sp = bottom_sp;
    if (is_intact)
        return &registers;

    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {HANG_CPU_SECONDS, 0}}, NULL);
    interrupted_sp = INTERRUPTED_SP;
    random_state = progress->seed;
    for (uint64_t n = 1 + next_random() % MAX_CHANGES; n > 0; n--)
        change_one(progress->seed, interrupted_sp);
    return &registers;
}

void unwind(void)
{
    size_t frames = count_frames(&registers, progress->seed);

    if (is_intact)
        _exit(frames == CHAIN_FRAMES ? 0 : 1);
    progress->disturbed += frames != CHAIN_FRAMES;
    if (progress->seed == last_seed)
        _exit(0);
    progress->seed++;
}

static int run_child(void)
{
    int status;
    pid_t child = fork();

    if (child == 0) {
        close(STDERR_FILENO); /* the peers complain at length */
        run_on_stack(run_chain, main_stack_end);
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
        abort();
    return status;
}

int main(int argc, char **argv)
{
    uint64_t walks = argc > 1 ? strtoull(argv[1], NULL, 0) : 0;
    unsigned long crashes = 0, hangs = 0;

    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    progress = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    main_stack_end = (char *)map_guarded(STACK_SIZE, true) + STACK_SIZE;
    irq_stack_end = (char *)map_guarded(STACK_SIZE, true) + STACK_SIZE;
    if (mprotect((void *)((uintptr_t)chain_start - PAGE), PAGE, PROT_NONE) ||
        mprotect(chain_end, PAGE, PROT_NONE))
        abort();
    find_chain_fdes();
    prepare_unwinder(argv + 2);

    for (progress->seed = 0; progress->seed < 16; progress->seed++) {
        if (run_child() != 0) {
            fputs("the intact chain does not unwind\n", stderr);
            return 1;
        }
    }
    is_intact = false;
    for (progress->seed = 0; progress->seed < walks; progress->seed++) {
        int status;

        last_seed = progress->seed + walks_per_process;
        last_seed = (last_seed < walks ? last_seed : walks) - 1;
        status = run_child();
        if (WIFSIGNALED(status) && WTERMSIG(status) == SIGVTALRM)
            hangs++;
        else if (status != 0)
            crashes++;
    }
    printf("%" PRIu64 " %" PRIu64 " %lu %lu\n", progress->seed, progress->disturbed, crashes,
           hangs);
    return 0;
}
