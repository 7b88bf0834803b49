cmake_minimum_required(VERSION 3.21)
project(fleet C)

set(UNSPOOL_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/../../.. CACHE PATH "A checkout of unspool")
add_subdirectory(${UNSPOOL_SOURCE} unspool)

add_executable(fleet main.c crash.c ../vendor/startup.c ../vendor/uart.c)
target_compile_options(fleet PRIVATE -g -ffunction-sections)
target_link_directories(fleet PRIVATE ..)
target_link_options(fleet PRIVATE -nostartfiles -T${CMAKE_CURRENT_SOURCE_DIR}/../firmware.ld)
set_target_properties(fleet PROPERTIES SUFFIX .elf)

target_link_libraries(fleet PRIVATE unspool::fault)
target_link_options(fleet PRIVATE LINKER:--build-id,--gc-sections)
unspool_add_tables(fleet)
