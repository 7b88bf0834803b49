# So that a linker script's `INCLUDE unspool.ld` finds it.
target_link_directories(unspool INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

add_library(unspool_fault STATIC EXCLUDE_FROM_ALL
  fault_report.c fault_dump.c fault_outline.c fault_turns.c reserve_stack.c
  ${UNSPOOL_ARCH}/fault.c ${UNSPOOL_ARCH}/fault_entry.S)
target_include_directories(unspool_fault
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE . ${UNSPOOL_ARCH})
# Its stacks take their sizes from its optimisation, and must hold the hooks of a debug build too.
target_compile_options(unspool_fault
  PRIVATE "$<FILTER:$<TARGET_PROPERTY:unspool,COMPILE_OPTIONS>,EXCLUDE,^-Os$>")
target_link_libraries(unspool_fault PUBLIC unspool)
set(UNSPOOL_RESERVE_STACK_SIZE "" CACHE STRING "Bytes for the fault entry's stack, if not the default")
set(UNSPOOL_OUTLINE_STACK_SIZE "" CACHE STRING "The same in an image that saves outlines")
foreach(size UNSPOOL_RESERVE_STACK_SIZE UNSPOOL_OUTLINE_STACK_SIZE)
  if(${size})
    target_compile_definitions(unspool_fault PRIVATE ${size}=${${size}})
  endif()
endforeach()
set(UNSPOOL_CPU_COUNT "" CACHE STRING "How many CPUs get a reserve stack, if there are several")
set(UNSPOOL_CPU_NUMBER "" CACHE STRING "Assembly that puts the CPU's number in the register `r`")
if(UNSPOOL_CPU_COUNT)
  target_compile_definitions(unspool_fault PRIVATE UNSPOOL_CPU_COUNT=${UNSPOOL_CPU_COUNT})
endif()
if(UNSPOOL_CPU_NUMBER)
  # A command line can carry neither a macro with a parameter nor a semicolon safely.
  file(CONFIGURE OUTPUT cpu_number.h CONTENT "#define UNSPOOL_CPU_NUMBER(r) @UNSPOOL_CPU_NUMBER@\n" @ONLY)
  target_compile_options(unspool_fault PRIVATE -include${CMAKE_CURRENT_BINARY_DIR}/cpu_number.h)
endif()
if(UNSPOOL_ARCH STREQUAL cortex_m)
  # A start-up file's weak handlers satisfy the vector table, so nothing else would pull ours in.
  target_link_options(unspool_fault INTERFACE LINKER:--undefined=unspool_fault_entry)
  set(UNSPOOL_FAULT_LINK_FLAGS -Wl,--undefined=unspool_fault_entry PARENT_SCOPE)
endif()
add_library(unspool::fault ALIAS unspool_fault)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/freertos/${UNSPOOL_ARCH}.S)
  add_subdirectory(freertos)
endif()
