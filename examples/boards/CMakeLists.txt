# The QEMU boards that the demo and the tests run on.
set(board ${CMAKE_CURRENT_SOURCE_DIR}/${UNSPOOL_BOARD})
set_property(GLOBAL PROPERTY BOARD_FOLDER ${board})

add_library(board_flags INTERFACE)
target_include_directories(board_flags INTERFACE . ${board})
# The presets build unspool at -Os, as users ship it. The code that it unwinds is at -O2.
target_compile_options(board_flags INTERFACE
  -O2 -g -ffreestanding -fno-stack-protector -fomit-frame-pointer -ffunction-sections)
target_link_options(board_flags INTERFACE
  -nostdlib -static LINKER:--gc-sections,--build-id=sha1,-z,noexecstack,-z,max-page-size=4096)
target_link_directories(board_flags INTERFACE .)
target_link_libraries(board_flags INTERFACE unspool::fault)

add_library(board OBJECT console.c ${board}/board.c)
target_link_libraries(board PUBLIC board_flags)
target_compile_options(board PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}} ${eh_frame_flags})

# The board's linker script, as it would be for compact tables alone.
file(READ ${board}/image.ld script)
string(REGEX REPLACE "    INCLUDE (flash/)?unspool.ld\n" "" script "${script}")
string(REPLACE "unspool-tables.ld" "unspool-compact.ld" script "${script}")
if(UNSPOOL_CLANG MATCHES riscv)
  # lld cannot keep .eh_frame unloaded for code above 2 GiB, so .debug_frame must do.
  string(REPLACE "    .text :" "    /DISCARD/ : { *(.eh_frame) }\n    .text :" script "${script}")
endif()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/compact.ld CONTENT "${script}" @ONLY)
# And for an image that saves outlines.
string(REPLACE "unspool-compact.ld" "unspool-outline.ld" script "${script}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/none.ld CONTENT "${script}" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${board}/image.ld)

# add_image(NAME [OWN_CONFIG] [OWN_START] [TABLES eh_frame|compact|both|none] SOURCES file...
#           [KEEP register...] [NO_DERIVE] [MEMORY file] [UNSPOOL target])
#
# Builds NAME.elf. By default it has function names, and the tables that the manual recommends. With
# OWN_CONFIG the sources bring their own vector stub and configuration, and with OWN_START their
# own boot code. UNSPOOL names another build of the library, to link in place of the preset's.
function(add_image name)
  cmake_parse_arguments(IMAGE "OWN_CONFIG;OWN_START;NO_DERIVE" "TABLES;MEMORY;UNSPOOL" "SOURCES;KEEP"
    ${ARGN})
  get_property(board GLOBAL PROPERTY BOARD_FOLDER)
  if(NOT IMAGE_TABLES AND UNSPOOL_ARCH STREQUAL cortex_m)
    set(IMAGE_TABLES compact)
  elseif(NOT IMAGE_TABLES)
    set(IMAGE_TABLES eh_frame)
  endif()

  add_executable(${name} ${IMAGE_SOURCES})
  if(NOT IMAGE_OWN_CONFIG)
    file(GLOB stub ${board}/irq.[Sc])
    set(config ${board}/crash.c)
    if(NOT EXISTS ${config})
      set(config ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/crash.c)
    endif()
    target_sources(${name} PRIVATE ${stub} ${config})
  endif()
  if(NOT IMAGE_OWN_START)
    target_sources(${name} PRIVATE ${board}/start.S)
  endif()
  # The linker takes each symbol from the first archive that has it.
  target_link_libraries(${name} PRIVATE ${IMAGE_UNSPOOL} board)
  target_compile_options(${name} PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})
  # A microcontroller's compact tables are made from .debug_frame, which -g gives.
  if(NOT IMAGE_TABLES MATCHES "compact|none" OR UNSPOOL_ARCH MATCHES "aarch64|x86_64")
    target_compile_options(${name} PRIVATE ${eh_frame_flags})
  endif()

  if(IMAGE_TABLES MATCHES "compact|both")
    target_compile_definitions(${name} PRIVATE BOARD_COMPACT_TABLES)
  endif()
  if(IMAGE_TABLES MATCHES "compact|none")
    set(scripts ${PROJECT_BINARY_DIR}/${IMAGE_TABLES}.ld)
  else()
    set(scripts ${board}/image.ld)
    if(NOT (UNSPOOL_ARCH STREQUAL riscv AND CMAKE_C_COMPILER_ID STREQUAL GNU)) # its ld has no header
      target_link_options(${name} PRIVATE LINKER:--eh-frame-hdr)
    endif()
  endif()
  if(IMAGE_MEMORY)
    list(PREPEND scripts ${IMAGE_MEMORY})
  elseif(UNSPOOL_MEMORY)
    list(PREPEND scripts ${board}/${UNSPOOL_MEMORY}.ld)
  endif()
  foreach(script ${scripts})
    target_link_options(${name} PRIVATE -T${script})
  endforeach()
  file(GLOB_RECURSE fragments ${PROJECT_SOURCE_DIR}/port/*.ld)
  set_target_properties(${name} PROPERTIES
    SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS "${scripts};${fragments}")

  if(IMAGE_TABLES STREQUAL eh_frame)
    unspool_add_tables(${name} NAMES)
  elseif(IMAGE_NO_DERIVE)
    unspool_add_tables(${name} NO_DERIVE KEEP ${IMAGE_KEEP})
  elseif(NOT IMAGE_TABLES STREQUAL none)
    unspool_add_tables(${name} KEEP ${IMAGE_KEEP})
  endif()
endfunction()

# add_smp_image(NAME ...) is add_image for a kernel with four CPUs and its own vectors: see smp.h.
if(UNSPOOL_ARCH MATCHES "aarch64|x86_64" OR UNSPOOL_CPU_FLAGS MATCHES rv64)
  include(${PROJECT_SOURCE_DIR}/cmake/copy_target.cmake)
  copy_target(unspool_fault-smp unspool_fault -DUNSPOOL_CPU_COUNT=4)
  set_target_properties(unspool_fault-smp PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
function(add_smp_image name)
  get_property(board GLOBAL PROPERTY BOARD_FOLDER)
  add_image(${name} OWN_CONFIG UNSPOOL unspool_fault-smp ${ARGN})
  target_sources(${name} PRIVATE ${board}/vectors.S ${board}/smp.c)
  target_compile_options(${name} PRIVATE -DBOARD_SMP
    $<$<STREQUAL:${UNSPOOL_ARCH},aarch64>:-mno-outline-atomics>)
endfunction()
