# The images of test_outlines.py.
function(add_outline_image name)
  add_test_image(${name} OWN_CONFIG TABLES none ${ARGN})
  target_link_options(${name} PRIVATE LINKER:--wrap=unspool_check_config)
endfunction()

set(writers outline)
set(flags_outline "")
set(flags_smallest -DSMALLEST)
set(small_outline 256) # a store that holds only some of nested.c's frames
if(arch STREQUAL cortex_m)
  list(APPEND writers smallest)
  set(small_outline 192)
  set(small_smallest 160)
endif()

foreach(writer ${writers})
  set(setup FLAGS ${flags_${writer}} SOURCES ${stub} outline_setup.c)
  foreach(scenario fault null-call overflow smash)
    add_outline_image(${writer}-${scenario} ${setup} ${demo}/${scenario}.c ${driver})
  endforeach()
  add_outline_image(${writer}-wild-sp ${setup} wild_sp.c ${driver})
  add_outline_image(${writer}-nested ${setup} nested.c)
  add_outline_image(${writer}-cut ${setup} nested.c FLAGS -DSTORE_SIZE=${small_${writer}})
  if(arch STREQUAL cortex_m)
    add_outline_image(${writer}-planted ${setup} planted_return.c)
    add_outline_image(${writer}-planted-and-called ${setup} planted_return.c FLAGS -DIS_CALLED)
  endif()
endforeach()
add_outline_image(outline-flash FLAGS -DIN_FLASH SOURCES ${stub} outline_setup.c nested.c)
if(NOT arch STREQUAL cortex_m)
  add_outline_image(outline-cfi-nested FLAGS -DNO_LAYOUT SOURCES ${cfi_stub} outline_setup.c nested.c)
endif()
if(TARGET demo-compat)
  add_outline_image(outline-compat SOURCES ${stub} outline_setup.c ${demo}/compat.c ${driver})
endif()

foreach(scenario unknown_stack guarded_overflow unguarded_overflow broken_hook)
  add_test_image(outline-task-${scenario} OWN_CONFIG TABLES none FLAGS -DOUTLINES -DSCENARIO=${scenario}
    SOURCES ${cfi_stub} task_stacks.c)
endforeach()

add_test_image(outline-and-dumper OWN_CONFIG SOURCES ${stub} outline_and_dumper.c ${driver})

# Its hooks print, and so need more than the default stack.
copy_target(unspool_fault-roomy unspool_fault -DUNSPOOL_OUTLINE_STACK_SIZE=2048)
foreach(writer ${writers})
  add_outline_image(fatal-${writer} UNSPOOL unspool_fault-roomy FLAGS -DOUTLINES ${flags_${writer}}
    SOURCES ${stub} fatal.c unprivileged.S)
endforeach()
if(UNSPOOL_MEMORY STREQUAL microbit) # which has 16 KiB of RAM
  foreach(image fatal-outline fatal-smallest outline-and-dumper)
    target_link_options(${image} PRIVATE LINKER:--defsym=main_stack_size=3072)
  endforeach()
endif()
