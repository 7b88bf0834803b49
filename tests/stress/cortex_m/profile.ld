/* The code is compiled for an A profile, which the generator would refuse. */
SECTIONS {
    /DISCARD/ : { *(.ARM.attributes) }
} INSERT AFTER .text;
