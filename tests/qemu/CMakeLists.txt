set(demo ${PROJECT_SOURCE_DIR}/examples/demo)
set(arch ${UNSPOOL_ARCH})

add_custom_target(test-images)
foreach(scenario fault irq compat null-call overflow smash)
  add_dependencies(test-images demo-${scenario})
endforeach()

function(add_test_image name)
  cmake_parse_arguments(TEST "" "FLAGS" "" ${ARGN})
  add_image(${name} ${TEST_UNPARSED_ARGUMENTS})
  target_include_directories(${name} PRIVATE . ${demo})
  target_compile_options(${name} PRIVATE ${TEST_FLAGS})
  add_dependencies(test-images ${name})
endfunction()

add_test_image(nested SOURCES nested.c)
add_test_image(panic SOURCES panic.c)
add_test_image(compat-fault SOURCES compat_fault.c ${demo}/driver.c)
add_test_image(wild-sp SOURCES wild_sp.c ${demo}/driver.c)

set(cfi_stub ${arch}/stub_cfi.S no_regions.c)
add_test_image(cfi-irq OWN_CONFIG SOURCES ${cfi_stub} ${demo}/irq.c ${demo}/driver.c)
add_test_image(cfi-compat OWN_CONFIG SOURCES ${cfi_stub} ${demo}/compat.c ${demo}/driver.c)
add_test_image(cfi-nested OWN_CONFIG SOURCES ${cfi_stub} nested.c)

foreach(scenario irq compat null-call overflow)
  add_test_image(compact-${scenario} TABLES compact SOURCES ${demo}/${scenario}.c ${demo}/driver.c)
endforeach()
add_test_image(compact-panic TABLES compact SOURCES panic.c)
# This stub's CFA is in a callee-saved register.
set(base_aarch64 x19)
set(base_x86_64 rbx)
add_test_image(compact-cfi-nested OWN_CONFIG TABLES compact
  SOURCES ${cfi_stub} nested.c KEEP ${base_${arch}})
add_test_image(compact-cfi-dropped OWN_CONFIG TABLES compact SOURCES ${cfi_stub} nested.c)

foreach(always 0 1)
  add_test_image(faulty-write-${always} OWN_CONFIG FLAGS -DALWAYS=${always}
    SOURCES ${arch}/stub_cfi.S faulty_write.c ${demo}/irq.c ${demo}/driver.c)
endforeach()

if(arch STREQUAL aarch64)
  set(register_stub aarch64/stub_register.S aarch64/stub_register.c)
  foreach(level el1 el2 el3)
    add_test_image(nested-${level} OWN_CONFIG FLAGS -DLEVEL=${level} SOURCES ${register_stub} nested.c)
    add_test_image(sp-el0-${level} OWN_CONFIG FLAGS -DLEVEL=${level}
      SOURCES ${register_stub} aarch64/sp_el0.c ${demo}/driver.c)
  endforeach()
  add_test_image(signed-a FLAGS -mbranch-protection=pac-ret+leaf
    SOURCES aarch64/signed.c ${demo}/driver.c)
  add_test_image(signed-b FLAGS -mbranch-protection=pac-ret+leaf+b-key
    SOURCES aarch64/signed.c ${demo}/driver.c)
  add_test_image(signed-compact FLAGS -mbranch-protection=pac-ret+leaf TABLES compact
    SOURCES aarch64/signed.c ${demo}/driver.c)
  add_test_image(unaligned SOURCES aarch64/unaligned.c ${demo}/driver.c)
elseif(arch STREQUAL x86_64)
  add_test_image(ist OWN_CONFIG SOURCES x86_64/ist.S x86_64/ist.c ${demo}/driver.c)
endif()
