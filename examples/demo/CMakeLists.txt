# One image for each scenario: demo-irq.elf and so on.
foreach(scenario fault irq compat null-call overflow smash)
  add_image(demo-${scenario} SOURCES ${scenario}.c driver.c)
endforeach()
