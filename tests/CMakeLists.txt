set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(UNSPOOL_BOARD)
  add_subdirectory(qemu)
  return()
endif()

set(UNSPOOL_TESTED_ARCHS aarch64 x86_64)

# Each architecture's logic as a hosted library. The sanitizers do not run under qemu-user.
foreach(arch ${UNSPOOL_TESTED_ARCHS})
  unspool_add_library(checked-${arch} ${arch})
  target_compile_options(checked-${arch} PUBLIC -fno-pie)
  target_link_options(checked-${arch} PUBLIC -no-pie)
  if(NOT CMAKE_CROSSCOMPILING)
    set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(checked-${arch} PUBLIC ${checks} PRIVATE -O0 --coverage)
    target_link_options(checked-${arch} PUBLIC ${checks} --coverage)
  endif()
endforeach()

add_subdirectory(unit)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(oracle)
endif()
