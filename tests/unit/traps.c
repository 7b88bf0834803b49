#include "traps.h"

unspool_trap_layout layout;

void declare_stub(void)
{
    static const unspool_slot slots[] = {
        UNSPOOL_SLOT(SCRATCH, struct trap_frame, scratch),
        UNSPOOL_SLOT(UNSPOOL_REG_PC, struct trap_frame, pc),
        UNSPOOL_SLOT(UNSPOOL_REG_SP, struct trap_frame, sp),
        UNSPOOL_SLOT(MODE_REG, struct trap_frame, mode),
#if HAS_LINK_REGISTER
        UNSPOOL_SLOT(RA, struct trap_frame, link_register),
#endif
    };

    layout = (unspool_trap_layout){
        .slots = slots, .slot_count = UNSPOOL_COUNT(slots), .size = sizeof(struct trap_frame)};
    add_region((unspool_region)UNSPOOL_TRAP_STUB(function(STUB), function(STUB + 1), &layout));
}

struct trap_frame *put_trap_frame(word address, word pc, word sp)
{
    struct trap_frame *frame = pointer(address);

    *frame = (struct trap_frame){333, pc, sp, MODE_KERNEL, 0xffffffff, 0};
    return frame;
}
