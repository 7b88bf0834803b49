# What the library is made of. The tests build it again, once for each architecture.

# A handler cannot count on the FP unit, on a red zone, or on unaligned loads with the MMU off.
set(UNSPOOL_FLAGS_aarch64 -mgeneral-regs-only -mstrict-align)
set(UNSPOOL_FLAGS_x86_64 -mgeneral-regs-only -mno-red-zone)

function(unspool_detect_arch result)
  include(CheckSymbolExists)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  foreach(arch aarch64 x86_64)
    check_symbol_exists(__${arch}__ "" UNSPOOL_IS_${arch})
    if(UNSPOOL_IS_${arch})
      set(${result} ${arch} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "unspool does not support the target of ${CMAKE_C_COMPILER}")
endfunction()

function(unspool_add_library name arch)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  if(NOT IS_DIRECTORY ${root}/arch/${arch})
    message(FATAL_ERROR "UNSPOOL_ARCH is '${arch}', but there is no ${root}/arch/${arch}")
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${root}/core/*/*.c ${root}/arch/${arch}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name}
    PUBLIC ${root}/core/include ${root}/arch/${arch}/include
    PRIVATE ${root}/core ${root}/arch/${arch})
  set_target_properties(${name} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
endfunction()
