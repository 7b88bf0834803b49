# The part that needs the kernel's headers is compiled within its tasks.c, so this builds without.
add_library(unspool_freertos STATIC EXCLUDE_FROM_ALL events.c hooks.c ${UNSPOOL_ARCH}.S)
target_include_directories(unspool_freertos
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .. ../${UNSPOOL_ARCH})
target_compile_options(unspool_freertos
  PRIVATE $<TARGET_PROPERTY:unspool_fault,COMPILE_OPTIONS> INTERFACE -g)
target_compile_definitions(unspool_freertos
  PRIVATE $<TARGET_PROPERTY:unspool_fault,COMPILE_DEFINITIONS>)
target_link_libraries(unspool_freertos PUBLIC unspool_fault)

# As one object, the hooks come in with the rest, and so before the C library is searched for them.
set_target_properties(unspool_freertos PROPERTIES UNITY_BUILD ON)
target_link_options(unspool_freertos INTERFACE LINKER:--build-id,--gc-sections)
if(UNSPOOL_ARCH STREQUAL cortex_m AND CMAKE_C_COMPILER_ID MATCHES Clang)
  # Without unwind tables, clang lets a task's endless loop overwrite its return address.
  target_compile_options(unspool_freertos INTERFACE ${eh_frame_flags})
elseif(UNSPOOL_ARCH STREQUAL riscv)
  target_link_options(unspool_freertos INTERFACE
    LINKER:--wrap=freertos_risc_v_trap_handler,--wrap=freertos_risc_v_exception_handler)
endif()
add_library(unspool::freertos ALIAS unspool_freertos)
