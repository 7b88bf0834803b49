# The toolchain of the presets, from Debian's packages. They set:
#   UNSPOOL_TRIPLE     the prefix of GCC and binutils
#   UNSPOOL_CPU_FLAGS  for either compiler
#   UNSPOOL_CLANG      a target triple, to use clang and lld instead
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES UNSPOOL_TRIPLE UNSPOOL_CPU_FLAGS UNSPOOL_CLANG)

foreach(language C CXX ASM)
  if(UNSPOOL_CLANG)
    set(CMAKE_${language}_COMPILER clang-19)
    set(CMAKE_${language}_COMPILER_TARGET ${UNSPOOL_CLANG})
  else()
    set(CMAKE_${language}_COMPILER ${UNSPOOL_TRIPLE}-gcc)
  endif()
  set(CMAKE_${language}_FLAGS_INIT "${UNSPOOL_CPU_FLAGS}")
endforeach()

if(UNSPOOL_CLANG)
  set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld")
else()
  set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--no-warn-rwx-segments")
endif()
