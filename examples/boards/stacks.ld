/* Three stacks, each above a page that board_init leaves unmapped. */
.stacks (NOLOAD) : ALIGN(4096) {
    . += 4096;
    irq_stack = .;
    . += 16K;
    irq_stack_end = .;
    . += 4096;
    spare_stack = .;
    . += 16K;
    spare_stack_end = .;
    . += 4096;
    main_stack = .;
    . += DEFINED(main_stack_size) ? main_stack_size : 128K;
    main_stack_end = .;
}

/* Past the image, and within the 16 MiB that the boards map. */
retained_ram = ADDR(.text) + 12M;
