/* QEMU's mps2-an386 machine. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x20000000, LENGTH = 4M
    FLASH (rx) : ORIGIN = 0, LENGTH = 4M
}
