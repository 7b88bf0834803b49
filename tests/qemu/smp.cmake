# The boards as kernels with four CPUs. test_kernel.py boots these.
function(add_kernel_test name)
  cmake_parse_arguments(TEST "" "" "FLAGS" ${ARGN})
  add_smp_image(${name} ${TEST_UNPARSED_ARGUMENTS})
  target_compile_options(${name} PRIVATE ${TEST_FLAGS})
  add_dependencies(test-images ${name})
endfunction()

# A module or a user program. The kernel holds the ELF file, and loads it.
set(kernel ${CMAKE_CURRENT_LIST_DIR}/kernel)
set(user_address_aarch64 0x40e00000)
set(user_address_riscv 0x80e00000)
set(user_address_x86_64 0xe00000)
set(module_address 0x100000)
set(user_address ${user_address_${arch}})
foreach(program module user)
  add_executable(loaded-${program} ${kernel}/${program}.c)
  target_link_libraries(loaded-${program} PRIVATE board_flags)
  target_compile_options(loaded-${program} PRIVATE ${UNSPOOL_FLAGS_${arch}} ${eh_frame_flags})
  target_link_options(loaded-${program} PRIVATE -T${kernel}/loaded.ld
    LINKER:--defsym=link_address=${${program}_address})
  if(NOT (arch STREQUAL riscv AND CMAKE_C_COMPILER_ID STREQUAL GNU))
    target_link_options(loaded-${program} PRIVATE LINKER:--eh-frame-hdr)
  endif()
  set_target_properties(loaded-${program} PROPERTIES
    SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  list(APPEND loaded ${PROJECT_BINARY_DIR}/loaded-${program}.elf)
endforeach()
set_source_files_properties(${kernel}/files.S PROPERTIES OBJECT_DEPENDS "${loaded}"
  COMPILE_DEFINITIONS
  "MODULE=\"${PROJECT_BINARY_DIR}/loaded-module.elf\";USER=\"${PROJECT_BINARY_DIR}/loaded-user.elf\"")

foreach(tables eh_frame compact)
  add_kernel_test(kernel-${tables} TABLES ${tables}
    SOURCES ${kernel}/scenarios.c ${kernel}/setup.c ${kernel}/loader.c ${kernel}/files.S)
  add_dependencies(kernel-${tables} loaded-module loaded-user)
endforeach()

add_kernel_test(oracle-stubs TABLES both SOURCES ${PROJECT_SOURCE_DIR}/tests/oracle/stubs.c)
target_include_directories(oracle-stubs PRIVATE ${kernel})
