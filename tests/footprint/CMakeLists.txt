# The size benchmark builds these itself. They are here for the linter.
add_library(measured-firmware OBJECT program.c crash.c any_outline.c)
target_compile_definitions(measured-firmware PRIVATE PRINTS SAVES ASSERTS)
target_link_libraries(measured-firmware PRIVATE board_flags)
if(TARGET unspool::freertos)
  add_library(measured-rtos OBJECT rtos/program.c)
  target_include_directories(measured-rtos PRIVATE rtos ${PROJECT_SOURCE_DIR}/examples/rtos/kernel)
  target_link_libraries(measured-rtos PRIVATE board_flags unspool::freertos)
endif()
