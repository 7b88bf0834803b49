# So that a linker script's `INCLUDE unspool.ld` finds it.
target_link_directories(unspool INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

add_library(unspool_fault STATIC EXCLUDE_FROM_ALL
  fault_report.c ${UNSPOOL_ARCH}/fault.c ${UNSPOOL_ARCH}/fault_entry.S)
target_include_directories(unspool_fault PUBLIC include PRIVATE .)
target_compile_options(unspool_fault PRIVATE $<TARGET_PROPERTY:unspool,COMPILE_OPTIONS>)
target_link_libraries(unspool_fault PUBLIC unspool)
if(UNSPOOL_ARCH STREQUAL cortex_m)
  # A start-up file's weak handlers satisfy the vector table, so nothing else would pull ours in.
  target_link_options(unspool_fault INTERFACE LINKER:--undefined=unspool_fault_entry)
endif()
add_library(unspool::fault ALIAS unspool_fault)

if(UNSPOOL_BOARD)
  add_subdirectory(boards EXCLUDE_FROM_ALL)
endif()
