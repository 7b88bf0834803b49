/* QEMU's mps2-an505 machine. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x38000000, LENGTH = 2M
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 4M
}
