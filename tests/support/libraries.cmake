# The prebuilt libraries for a board's CPU: `libgcc`, `libc` and `libc_headers`. Clang links GCC's.
separate_arguments(cpu UNIX_COMMAND "${UNSPOOL_CPU_FLAGS}")
function(ask_gcc result question)
  execute_process(COMMAND ${UNSPOOL_TRIPLE}-gcc ${cpu} ${question}
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} ${answer} PARENT_SCOPE)
endfunction()

ask_gcc(libgcc -print-libgcc-file-name)
ask_gcc(variant -print-multi-directory)
if(UNSPOOL_ARCH STREQUAL cortex_m)
  set(newlib /usr/lib/arm-none-eabi/newlib/${variant})
  set(libc ${newlib}/libm.a ${newlib}/libc.a ${libgcc})
  set(libc_headers /usr/include/newlib)
elseif(NOT UNSPOOL_ARCH STREQUAL x86_64)
  set(picolibc /usr/lib/picolibc/${UNSPOOL_TRIPLE})
  set(libc ${picolibc}/lib/${variant}/libc.a ${libgcc})
  set(libc_headers ${picolibc}/include)
endif()
