add_test_image(supervisor-irq FLAGS -DBOARD_SUPERVISOR SOURCES ${demo}/irq.c ${driver})
add_test_image(supervisor-nested FLAGS -DBOARD_SUPERVISOR SOURCES nested.c)
add_test_image(supervisor-cfi-nested OWN_CONFIG FLAGS -DBOARD_SUPERVISOR
  SOURCES ${cfi_stub} no_regions.c nested.c)
add_test_image(supervisor-own-vector FLAGS -DBOARD_SUPERVISOR
  SOURCES riscv/own_vector.c riscv/own_vector.S ${driver})
# The helpers have only .eh_frame, which lld cannot keep unloaded here.
foreach(tables eh_frame both)
  add_test_image(save-restore-${tables} TABLES ${tables} FLAGS -msave-restore
    SOURCES ${demo}/overflow.c ${driver} LIBRARIES ${libgcc})
endforeach()
add_test_image(interrupt-attribute OWN_CONFIG TABLES compact
  SOURCES riscv/interrupt_attribute.c riscv/vectors.S ${demo}/irq.c ${driver})
foreach(hang 0 1)
  add_test_image(smp-hang-${hang} OWN_CONFIG OWN_START FLAGS -DHANG=${hang} SOURCES smp.c riscv/smp.S)
endforeach()
set(flags_machine "")
set(flags_supervisor -DBOARD_SUPERVISOR)
foreach(level machine supervisor)
  foreach(mode 0 1)
    foreach(irq 0 1)
      add_test_image(install-${level}-${mode}-${irq} FLAGS ${flags_${level}} -DMODE=${mode} -DIRQ=${irq}
        SOURCES riscv/install.c ${driver})
    endforeach()
  endforeach()
  add_test_image(other-privilege-${level} FLAGS ${flags_${level}}
    SOURCES riscv/other_privilege.c ${driver})
endforeach()
