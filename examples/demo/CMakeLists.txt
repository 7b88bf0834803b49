# One image for each scenario: demo-irq.elf and so on.
set(scenarios fault irq null-call overflow smash)
if(UNSPOOL_ARCH MATCHES "aarch64|x86_64")
  list(APPEND scenarios compat)
endif()
add_custom_target(demos)
foreach(scenario ${scenarios})
  add_image(demo-${scenario} SOURCES ${scenario}.c driver.c)
  add_dependencies(demos demo-${scenario})
endforeach()

get_property(board GLOBAL PROPERTY BOARD_FOLDER)
set(scheduler scheduler.c ${board}/tasks.c ${board}/switch.S)
add_image(demo-reboot OWN_CONFIG SOURCES reboot.c round_robin.c driver.c ${scheduler})
add_image(demo-timeline OWN_CONFIG SOURCES timeline.c priorities.c ${scheduler})
if(UNSPOOL_MEMORY STREQUAL microbit) # which has 16 KiB of RAM
  target_link_options(demo-reboot PRIVATE LINKER:--defsym=main_stack_size=2048)
  target_link_options(demo-timeline PRIVATE LINKER:--defsym=main_stack_size=1024)
endif()

file(GLOB stub ${board}/irq.[Sc])
add_image(demo-outline OWN_CONFIG TABLES none SOURCES outline.c driver.c ${stub})
add_dependencies(demos demo-reboot demo-timeline demo-outline)

if(TARGET unspool_fault-smp)
  add_smp_image(demo-smp SOURCES smp.c)
  add_dependencies(demos demo-smp)
endif()

# add_rtos_image(NAME [TABLES none] SOURCES file... [FLAGS flag...])
#
# An image with the FreeRTOS port, on the kernel that stands in for FreeRTOS. The boards' scripts have
# their own layout, so the symbols of mcu/unspool-memory.ld are given here.
function(add_rtos_image name)
  cmake_parse_arguments(RTOS "" "TABLES" "SOURCES;FLAGS" ${ARGN})
  get_property(board GLOBAL PROPERTY BOARD_FOLDER)
  set(rtos ${PROJECT_SOURCE_DIR}/examples/rtos)
  file(GLOB kernel ${rtos}/kernel/*.[cS] ${board}/irq.[Sc])
  if(NOT RTOS_TABLES)
    set(RTOS_TABLES compact)
  endif()
  add_image(${name} OWN_CONFIG TABLES ${RTOS_TABLES} UNSPOOL unspool::freertos
    SOURCES ${RTOS_SOURCES} ${kernel})
  target_include_directories(${name} PRIVATE ${rtos} ${rtos}/kernel)
  target_compile_options(${name} PRIVATE -fno-strict-aliasing ${RTOS_FLAGS})
  set(stack $<IF:$<STREQUAL:${UNSPOOL_ARCH},riscv>,main_stack,irq_stack>)
  foreach(symbol flash_start=unspool_code_start ram_start=bss_start ram_end=bss_end
      stack_start=${stack} stack_end=${stack}_end)
    target_link_options(${name} PRIVATE -Wl,--defsym=unspool_${symbol})
  endforeach()
  if(UNSPOOL_MEMORY STREQUAL microbit)
    target_link_options(${name} PRIVATE LINKER:--defsym=main_stack_size=1024,--defsym=irq_stack_size=512)
  endif()
endfunction()

if(TARGET unspool::freertos)
  add_rtos_image(demo-task-overflow SOURCES task-overflow.c driver.c)
  add_dependencies(demos demo-task-overflow)
endif()
