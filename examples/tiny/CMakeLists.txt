cmake_minimum_required(VERSION 3.21)
project(tiny C)

set(UNSPOOL_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE PATH "A checkout of unspool")
add_subdirectory(${UNSPOOL_SOURCE} unspool)

add_executable(tiny main.c crash.c board.c)
target_link_options(tiny PRIVATE -nostdlib -T${CMAKE_CURRENT_SOURCE_DIR}/tiny.ld)
set_target_properties(tiny PROPERTIES SUFFIX .elf LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/tiny.ld)

unspool_add_outlines(tiny)
