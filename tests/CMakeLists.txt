set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(${PROJECT_SOURCE_DIR}/cmake/copy_target.cmake)

# The preset's own library is at -Os. These are unspool-O0, unspool_fault-O0 and so on.
set(UNSPOOL_OTHER_LEVELS O0 O2)
foreach(level ${UNSPOOL_OTHER_LEVELS})
  copy_target(unspool-${level} unspool -${level})
  copy_target(unspool_fault-${level} unspool_fault -${level})
  target_link_libraries(unspool_fault-${level} INTERFACE unspool-${level})
endforeach()

if(UNSPOOL_BOARD)
  include(support/libraries.cmake)
  add_subdirectory(qemu)
  add_subdirectory(footprint)
  add_subdirectory(sweep)
  add_subdirectory(oracle)
  return()
endif()

# As on the boards, the code that is unwound is at -O2 unless it says otherwise.
add_compile_options(-O2)

set(UNSPOOL_TESTED_ARCHS aarch64 x86_64 cortex_m riscv32 riscv64)
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  set(UNSPOOL_TESTED_ARCHS cortex_m riscv32)
endif()

# add_tested_library(NAME ARCH), where ARCH is one of those.
function(add_tested_library name arch)
  string(REGEX REPLACE "^riscv.*" riscv folder ${arch})
  unspool_add_library(${name} ${folder})
  if(${arch} MATCHES "^riscv(.*)")
    target_compile_definitions(${name} PUBLIC UNSPOOL_RISCV_XLEN=${CMAKE_MATCH_1})
  endif()
  target_include_directories(${name} INTERFACE ${PROJECT_SOURCE_DIR}/core
    ${PROJECT_SOURCE_DIR}/arch/${folder} ${PROJECT_SOURCE_DIR}/tests/unit
    ${PROJECT_SOURCE_DIR}/tests/unit/${folder})
  set_target_properties(${name} PROPERTIES ARCH_FOLDER ${folder})
endfunction()

# Each architecture's logic as a hosted library. The sanitizers do not run under qemu-user.
foreach(arch ${UNSPOOL_TESTED_ARCHS})
  add_tested_library(checked-${arch} ${arch})
  target_compile_options(checked-${arch} PUBLIC -fno-pie)
  target_link_options(checked-${arch} PUBLIC -no-pie)
  if(CMAKE_CROSSCOMPILING)
    target_compile_options(checked-${arch} PRIVATE -Os)
  else()
    set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(checked-${arch} PUBLIC ${checks} PRIVATE -O0 --coverage)
    target_link_options(checked-${arch} PUBLIC ${checks} --coverage)
  endif()
endforeach()

add_subdirectory(unit)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(oracle)
  add_subdirectory(speed)
endif()
if(NOT UNSPOOL_ARCH STREQUAL aarch64)
  add_subdirectory(stress)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
  add_subdirectory(fuzz)
endif()
