# The size benchmark builds these itself. They are here for the linter.
add_library(measured-firmware OBJECT program.c crash.c any_outline.c)
target_compile_definitions(measured-firmware PRIVATE PRINTS SAVES ASSERTS)
target_link_libraries(measured-firmware PRIVATE board_flags)
