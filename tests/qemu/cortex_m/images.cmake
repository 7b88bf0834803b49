add_test_image(eh-frame-irq TABLES eh_frame SOURCES ${demo}/irq.c ${driver})
add_test_image(eh-frame-nested TABLES eh_frame SOURCES nested.c)
add_test_image(pad SOURCES cortex_m/pad.c ${driver})
add_test_image(reset OWN_CONFIG OWN_START SOURCES cortex_m/reset.c ${driver})
foreach(routine memcpy strlen strcmp)
  add_test_image(${routine} FLAGS -DROUTINE=bad_${routine}
    SOURCES cortex_m/c_library.c ${driver} LIBRARIES ${libc})
endforeach()

if(UNSPOOL_MEMORY MATCHES mps2)
  foreach(lazy 0 1)
    add_test_image(fpu-lazy-${lazy} FLAGS -DLAZY=${lazy} SOURCES cortex_m/fpu.c)
  endforeach()
  add_test_image(tasks OWN_CONFIG SOURCES ${cfi_stub} cortex_m/tasks.c cortex_m/switch.S ${driver})
endif()
if(UNSPOOL_MEMORY STREQUAL mps2-an386)
  add_test_image(strcmp-underived NO_DERIVE FLAGS -DROUTINE=bad_strcmp
    SOURCES cortex_m/c_library.c ${driver} LIBRARIES ${libc})
elseif(UNSPOOL_MEMORY STREQUAL mps2-an505)
  foreach(stacks 2 3)
    add_test_image(security-${stacks} OWN_CONFIG FLAGS -DSTACK_COUNT=${stacks}
      SOURCES ${cfi_stub} cortex_m/security.c ${driver})
  endforeach()
endif()
