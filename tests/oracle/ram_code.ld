/* Code far from .text. CMakeLists.txt says where it runs and where QEMU loads it. */
SECTIONS {
    .ram_code ram_code_address : AT(ram_code_load_address) { *(.ram_code) }
}
ram_code_start = ADDR(.ram_code);
ram_code_end = ADDR(.ram_code) + SIZEOF(.ram_code);
