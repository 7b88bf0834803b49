cmake_minimum_required(VERSION 3.21)
project(kernel C ASM)

set(UNSPOOL_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE PATH "A checkout of unspool")
add_subdirectory(${UNSPOOL_SOURCE} unspool)

add_executable(kernel entry.S main.c crash.c)
target_link_options(kernel PRIVATE -nostdlib -static -T${CMAKE_CURRENT_SOURCE_DIR}/kernel.ld)
set_target_properties(kernel PROPERTIES SUFFIX .elf)

target_link_libraries(kernel PRIVATE unspool::fault)
target_compile_options(kernel PRIVATE -fasynchronous-unwind-tables)
target_link_options(kernel PRIVATE LINKER:--eh-frame-hdr,--build-id,--gc-sections)
