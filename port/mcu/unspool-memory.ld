/* Where the memories and the main stack are. The other fragments include this one. To overrule it,
 * assign any of these symbols in your script. */

PROVIDE(unspool_flash_start = ORIGIN(FLASH));
PROVIDE(unspool_ram_start = ORIGIN(RAM));
PROVIDE(unspool_ram_end = ORIGIN(RAM) + LENGTH(RAM));

SECTIONS {
    .unspool_free_ram (NOLOAD) : { unspool_free_ram_ = .; } > RAM AT> RAM
}

/* These are the names in the scripts of ST, Microchip, CMSIS, the pico-sdk, SiFive and picolibc. */
PROVIDE(unspool_stack_end =
    DEFINED(_estack) ? _estack :
    DEFINED(__StackTop) ? __StackTop :
    DEFINED(__freertos_irq_stack_top) ? __freertos_irq_stack_top :
    DEFINED(_stack_top) ? _stack_top :
    DEFINED(__stack_top) ? __stack_top :
    DEFINED(__stack) ? __stack : ORIGIN(RAM) + LENGTH(RAM));

/* ST's and CMSIS's stacks have all the RAM that is left. Their scripts only make sure of a minimum,
 * and one that was cut down from ST's may name that minimum without setting it aside. */
PROVIDE(unspool_stack_start =
    DEFINED(_Min_Stack_Size) ? unspool_free_ram_ -
        (DEFINED(_ebss) && ABSOLUTE(unspool_free_ram_) - ABSOLUTE(_ebss) < _Min_Stack_Size ?
            0 : _Min_Stack_Size) :
    DEFINED(_sstack) ? _sstack :
    DEFINED(__StackBottom) ? __StackBottom :
    DEFINED(__StackLimit) ? MIN(__StackLimit, DEFINED(__HeapLimit) ? __HeapLimit : __StackLimit) :
    DEFINED(__stack_size) ? unspool_stack_end - __stack_size : unspool_free_ram_);

ASSERT(unspool_stack_start < unspool_stack_end,
       "unspool: assign the main stack's bounds to unspool_stack_start and unspool_stack_end")
