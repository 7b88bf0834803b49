/* What trustzone.h opens to Non-secure code. */
MEMORY {
    RAM (xrw) : ORIGIN = 0x28220000, LENGTH = 128K
    FLASH (rx) : ORIGIN = 0x28200000, LENGTH = 128K
}
