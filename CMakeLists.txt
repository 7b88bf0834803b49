cmake_minimum_required(VERSION 3.21)
file(STRINGS core/include/unspool/version.h version REGEX "define UNSPOOL_VERSION \"")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(unspool VERSION ${version} LANGUAGES C
  DESCRIPTION "A crash unwinder for firmware and kernels")

include(cmake/library.cmake)
include(cmake/tables.cmake)
include(cmake/firmware.cmake)
unspool_enable_assembly()

set(UNSPOOL_ARCH "" CACHE STRING "A folder under arch/. By default, the one for the compiler.")
if(NOT UNSPOOL_ARCH)
  unspool_detect_arch(UNSPOOL_ARCH)
endif()
# A debug build would make the library several times as large, and a small part has no room.
set(UNSPOOL_OPTIMIZATION -Os CACHE STRING "For the library. If it is empty, the build type's is used.")
option(UNSPOOL_INSTALL "Let `cmake --install` install unspool" ${PROJECT_IS_TOP_LEVEL})

# One translation unit: the archive then has no undefined symbol even between its members, and the
# compiler may inline across files. --gc-sections still drops whatever an image does not use.
unspool_add_library(unspool ${UNSPOOL_ARCH})
set_target_properties(unspool PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(unspool PRIVATE UNSPOOL_SINGLE_UNIT)
unspool_eh_frame_flags(eh_frame_flags)
# Jump tables can become relocated, and so writable, data, or on Thumb-1 calls to libgcc.
target_compile_options(unspool PRIVATE ${UNSPOOL_OPTIMIZATION}
  -ffreestanding -fno-jump-tables -fno-stack-protector ${eh_frame_flags}
  -ffunction-sections -fdata-sections ${UNSPOOL_FLAGS_${UNSPOOL_ARCH}})
add_library(unspool::unspool ALIAS unspool)

add_subdirectory(port)
if(UNSPOOL_INSTALL)
  include(cmake/install.cmake)
endif()

# The presets set these. Their targets are built only when asked for by name.
if(UNSPOOL_BOARD)
  add_subdirectory(examples/boards EXCLUDE_FROM_ALL)
  add_subdirectory(examples/demo EXCLUDE_FROM_ALL)
endif()
if(UNSPOOL_BOARD AND UNSPOOL_MEMORY STREQUAL microbit) # this example builds itself, and is here for the linter
  file(GLOB tiny examples/tiny/*.c)
  add_library(example-tiny OBJECT EXCLUDE_FROM_ALL ${tiny})
  target_link_libraries(example-tiny PRIVATE board_flags)
endif()
if(UNSPOOL_TESTS)
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
  endif()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
