# So that a linker script's `INCLUDE unspool.ld` finds it.
target_link_directories(unspool INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

add_library(unspool_fault STATIC EXCLUDE_FROM_ALL
  fault_report.c reserve_stack.c ${UNSPOOL_ARCH}/fault.c ${UNSPOOL_ARCH}/fault_entry.S)
target_include_directories(unspool_fault
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_compile_options(unspool_fault PRIVATE $<TARGET_PROPERTY:unspool,COMPILE_OPTIONS>)
target_link_libraries(unspool_fault PUBLIC unspool)
set(UNSPOOL_RESERVE_STACK_SIZE "" CACHE STRING "Bytes for the fault entry's stack, if not the default")
if(UNSPOOL_RESERVE_STACK_SIZE)
  target_compile_definitions(unspool_fault PRIVATE
    UNSPOOL_RESERVE_STACK_SIZE=${UNSPOOL_RESERVE_STACK_SIZE})
endif()
if(UNSPOOL_ARCH STREQUAL cortex_m)
  # A start-up file's weak handlers satisfy the vector table, so nothing else would pull ours in.
  target_link_options(unspool_fault INTERFACE LINKER:--undefined=unspool_fault_entry)
  set(UNSPOOL_FAULT_LINK_FLAGS -Wl,--undefined=unspool_fault_entry PARENT_SCOPE)
endif()
add_library(unspool::fault ALIAS unspool_fault)
