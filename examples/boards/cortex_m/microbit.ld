/* QEMU's microbit machine. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x20000000, LENGTH = 16K
    FLASH (rx) : ORIGIN = 0, LENGTH = 256K
}
