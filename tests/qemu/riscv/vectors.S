#include "trap.inc"

    vector_table board_vectors, irq_entry
