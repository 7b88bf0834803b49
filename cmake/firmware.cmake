# One call that sets a whole firmware up:
#
#   unspool_add_outlines(TARGET)             for UNSPOOL_OUTLINE_ON_FAULT
#   unspool_add_freertos(TARGET [OUTLINES])  for the FreeRTOS port; with tables, unless OUTLINES

# A vendor's project keeps its drivers in libraries, and their CFI comes with -g too.
function(_unspool_add_debug_information target)
  set(pending ${target})
  set(seen "")
  while(pending)
    list(POP_FRONT pending each)
    if(NOT TARGET "${each}" OR each IN_LIST seen)
      continue()
    endif()
    list(APPEND seen ${each})
    foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(libraries TARGET ${each} PROPERTY ${property})
      list(APPEND pending ${libraries})
    endforeach()
    get_target_property(original ${each} ALIASED_TARGET)
    if(original)
      list(APPEND pending ${original})
    else()
      set_property(TARGET ${each} APPEND PROPERTY COMPILE_OPTIONS -g)
    endif()
  endwhile()
endfunction()

# target_link_libraries would fail in a project that uses its other signature.
function(_unspool_link target library)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
  target_link_options(${target} PRIVATE LINKER:--build-id,--gc-sections)
  _unspool_add_debug_information(${target})
endfunction()

function(unspool_add_outlines target)
  _unspool_link(${target} unspool::fault)
endfunction()

function(unspool_add_freertos target)
  if(ARGN AND NOT ARGN STREQUAL OUTLINES)
    message(FATAL_ERROR "unspool_add_freertos: unknown arguments: ${ARGN}")
  elseif(NOT TARGET unspool::freertos)
    message(FATAL_ERROR "unspool_add_freertos: the port is for Cortex-M and RISC-V alone")
  endif()
  _unspool_link(${target} unspool::freertos)
  if(TARGET freertos_config) # through which the kernel's own CMake files get their settings
    set_property(TARGET freertos_config APPEND PROPERTY INTERFACE_LINK_LIBRARIES unspool::freertos)
  endif()
  if(NOT ARGN)
    unspool_add_tables(${target})
  endif()
endfunction()
