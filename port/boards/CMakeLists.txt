# The QEMU boards that the demo and the tests run on.
set(board ${CMAKE_CURRENT_SOURCE_DIR}/${UNSPOOL_BOARD})

add_library(board_flags INTERFACE)
target_include_directories(board_flags INTERFACE . ${board})
target_compile_options(board_flags INTERFACE
  -g -ffreestanding -fno-stack-protector -fasynchronous-unwind-tables -fomit-frame-pointer
  -ffunction-sections)
target_link_options(board_flags INTERFACE
  -nostdlib -static -T${board}/image.ld
  LINKER:--gc-sections,--eh-frame-hdr,--build-id=sha1,-z,noexecstack,-z,max-page-size=4096)
set_target_properties(board_flags PROPERTIES
  INTERFACE_LINK_DEPENDS "${board}/image.ld;${PROJECT_SOURCE_DIR}/port/unspool.ld")
target_link_directories(board_flags INTERFACE .)
target_link_libraries(board_flags INTERFACE unspool::fault)

# Boot code and devices.
add_library(board OBJECT console.c ${board}/start.S ${board}/board.c)
# The vector stub and the configuration that describes it. A test may bring its own.
add_library(board_crash OBJECT ${board}/irq.S ${board}/crash.c)
foreach(part board board_crash)
  target_link_libraries(${part} PUBLIC board_flags)
  target_compile_options(${part} PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})
endforeach()

# add_image(NAME SOURCES file... [OWN_CONFIG] [WITH_FP]) builds NAME.elf.
function(add_image name)
  cmake_parse_arguments(IMAGE "OWN_CONFIG;WITH_FP" "" "SOURCES" ${ARGN})
  add_executable(${name} ${IMAGE_SOURCES})
  set_target_properties(${name} PROPERTIES
    SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE board)
  if(NOT IMAGE_OWN_CONFIG)
    target_link_libraries(${name} PRIVATE board_crash)
  endif()
  if(NOT IMAGE_WITH_FP)
    target_compile_options(${name} PRIVATE ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})
  endif()
endfunction()
