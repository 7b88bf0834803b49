/* QEMU's mps3-an547 machine, which boots from its ITCM. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x31000000, LENGTH = 4M
    FLASH (rx) : ORIGIN = 0, LENGTH = 512K
}
