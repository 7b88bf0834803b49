SECTIONS {
    .chain : ALIGN(4096) {
        . += 4096;
        chain_start = .;
        *chain.c.o(.text .text.*)
        *switch.S.o(.text)
        . = ALIGN(4096);
        chain_end = .;
        . += 4096;
    }
} INSERT AFTER .text;
