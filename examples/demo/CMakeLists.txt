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
add_image(demo-reboot OWN_CONFIG
  SOURCES reboot.c scheduler.c driver.c ${board}/tasks.c ${board}/switch.S)
if(UNSPOOL_MEMORY STREQUAL microbit) # which has 16 KiB of RAM
  target_link_options(demo-reboot PRIVATE LINKER:--defsym=main_stack_size=2048)
endif()

file(GLOB stub ${board}/irq.[Sc])
add_image(demo-outline OWN_CONFIG TABLES none SOURCES outline.c driver.c ${stub})
add_dependencies(demos demo-reboot demo-outline)
