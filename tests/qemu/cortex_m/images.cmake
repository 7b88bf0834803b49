add_test_image(eh-frame-irq TABLES eh_frame SOURCES ${demo}/irq.c ${driver})
add_test_image(eh-frame-nested TABLES eh_frame SOURCES nested.c)
add_test_image(pad SOURCES cortex_m/pad.c ${driver})
add_test_image(reset OWN_CONFIG OWN_START SOURCES cortex_m/reset.c ${driver})
foreach(routine memcpy strlen strcmp)
  add_test_image(${routine} FLAGS -DROUTINE=bad_${routine}
    SOURCES cortex_m/c_library.c ${driver} LIBRARIES ${libc})
endforeach()

foreach(scenario on_msp on_psp wild_msp)
  set(program SOURCES ${cfi_stub} cortex_m/runaway.c FLAGS -DSCENARIO=${scenario})
  add_test_image(runaway-${scenario} OWN_CONFIG ${program})
  add_outline_image(outline-runaway-${scenario} ${program} -DOUTLINES)
  add_outline_image(smallest-runaway-${scenario} ${program} -DOUTLINES -DSMALLEST)
  if(NOT UNSPOOL_MEMORY STREQUAL microbit)
    foreach(image runaway outline-runaway smallest-runaway)
      target_link_options(${image}-${scenario} PRIVATE LINKER:--defsym=main_stack_size=200K)
    endforeach()
  endif()
endforeach()

add_test_image(runaway-undeclared_msp OWN_CONFIG SOURCES ${cfi_stub} cortex_m/runaway.c
  FLAGS -DSCENARIO=undeclared_msp)

foreach(name isr_hardfault MemoryManagement_Handler)
  add_test_image(vector-${name} OWN_START FLAGS -DHANDLER=${name}
    SOURCES cortex_m/vendor_start.S ${demo}/fault.c ${driver})
endforeach()

if(UNSPOOL_MEMORY MATCHES mps2)
  foreach(lazy 0 1)
    add_test_image(fpu-lazy-${lazy} FLAGS -DLAZY=${lazy} SOURCES cortex_m/fpu.c)
  endforeach()
  add_test_image(tasks OWN_CONFIG SOURCES ${cfi_stub} cortex_m/tasks.c cortex_m/switch.S ${driver})
endif()
if(UNSPOOL_MEMORY STREQUAL mps2-an386)
  foreach(returns 0 1)
    add_test_image(bad-return-${returns} FLAGS -DRETURNS=${returns} SOURCES cortex_m/bad_return.c)
  endforeach()
  add_test_image(strcmp-underived NO_DERIVE FLAGS -DROUTINE=bad_strcmp
    SOURCES cortex_m/c_library.c ${driver} LIBRARIES ${libc})
elseif(UNSPOOL_MEMORY STREQUAL mps2-an505)
  foreach(stacks 2 3)
    add_test_image(security-${stacks} OWN_CONFIG FLAGS -DSTACK_COUNT=${stacks}
      SOURCES ${cfi_stub} cortex_m/security.c ${driver})
  endforeach()
  foreach(scenario overflow_msp overflow_psp read_secure push_to_secure trap_on_secure)
    add_test_image(non-secure-${scenario} OWN_CONFIG FLAGS -DSCENARIO=${scenario}
      SOURCES ${cfi_stub} cortex_m/non_secure.c ${driver})
  endforeach()
  add_test_image(secure-boot SOURCES cortex_m/secure_boot.c ${driver})
  add_test_image(non-secure-handler MEMORY ${CMAKE_CURRENT_LIST_DIR}/non_secure.ld
    SOURCES cortex_m/non_secure_board.c ${demo}/fault.c ${driver})
  target_link_options(non-secure-handler PRIVATE LINKER:--wrap=board_init,--wrap=board_putc)
endif()
