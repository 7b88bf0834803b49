cmake_minimum_required(VERSION 3.21)
project(firmware C ASM)

set(UNSPOOL_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE PATH "A checkout of unspool")
set(vendor ${UNSPOOL_SOURCE}/examples/firmware/vendor)

add_executable(firmware main.c kernel/tasks.c kernel/port.c kernel/switch.S
  ${vendor}/startup.c ${vendor}/uart.c)
target_include_directories(firmware PRIVATE . kernel ${vendor})
target_compile_options(firmware PRIVATE -ffunction-sections -fno-strict-aliasing)
target_link_options(firmware PRIVATE -nostartfiles -T${CMAKE_CURRENT_SOURCE_DIR}/firmware.ld)
set_target_properties(firmware PROPERTIES SUFFIX .elf)

add_subdirectory(${UNSPOOL_SOURCE} unspool)
unspool_add_freertos(firmware)
