# The QEMU boards that the demo and the tests run on.
set(board ${CMAKE_CURRENT_SOURCE_DIR}/${UNSPOOL_BOARD})
set_property(GLOBAL PROPERTY BOARD_FOLDER ${board})

add_library(board_flags INTERFACE)
target_include_directories(board_flags INTERFACE . ${board})
target_compile_options(board_flags INTERFACE
  -g -ffreestanding -fno-stack-protector -fasynchronous-unwind-tables -fomit-frame-pointer
  -ffunction-sections)
target_link_options(board_flags INTERFACE
  -nostdlib -static LINKER:--gc-sections,--build-id=sha1,-z,noexecstack,-z,max-page-size=4096)
target_link_directories(board_flags INTERFACE .)
target_link_libraries(board_flags INTERFACE unspool::fault)

# Boot code and devices.
add_library(board OBJECT console.c ${board}/start.S ${board}/board.c)
target_link_libraries(board PUBLIC board_flags)
target_compile_options(board PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})

# The board's linker script, as it would be for compact tables alone.
file(READ ${board}/image.ld script)
string(REPLACE "    INCLUDE unspool.ld\n" "" script "${script}")
string(REPLACE "unspool-tables.ld" "unspool-compact.ld" script "${script}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/compact.ld CONTENT "${script}" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${board}/image.ld)

# add_image(NAME [OWN_CONFIG] [TABLES compact|both] SOURCES file... [KEEP register...])
#
# Builds NAME.elf, with function names and by default with .eh_frame. With OWN_CONFIG the sources
# bring their own vector stub and configuration.
function(add_image name)
  cmake_parse_arguments(IMAGE "OWN_CONFIG" "TABLES" "SOURCES;KEEP" ${ARGN})
  get_property(board GLOBAL PROPERTY BOARD_FOLDER)
  add_executable(${name} ${IMAGE_SOURCES})
  if(NOT IMAGE_OWN_CONFIG)
    target_sources(${name} PRIVATE ${board}/irq.S ${board}/crash.c)
  endif()
  target_link_libraries(${name} PRIVATE board)
  target_compile_options(${name} PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})

  if(IMAGE_TABLES STREQUAL compact)
    set(script ${PROJECT_BINARY_DIR}/compact.ld)
    target_compile_definitions(${name} PRIVATE BOARD_COMPACT_TABLES)
  else()
    set(script ${board}/image.ld)
    target_link_options(${name} PRIVATE LINKER:--eh-frame-hdr)
  endif()
  target_link_options(${name} PRIVATE -T${script})
  file(GLOB fragments ${PROJECT_SOURCE_DIR}/port/*.ld ${PROJECT_SOURCE_DIR}/port/boards/*.ld)
  set_target_properties(${name} PROPERTIES
    SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS "${script};${fragments}")

  if(IMAGE_TABLES)
    unspool_add_tables(${name} KEEP ${IMAGE_KEEP})
  else()
    unspool_add_tables(${name} NAMES)
  endif()
endfunction()
