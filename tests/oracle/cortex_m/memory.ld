/* The microbit as the benchmark starts it, with more memory than the real one. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x20000000, LENGTH = 2M
    FLASH (rx) : ORIGIN = 0, LENGTH = 1M
}
