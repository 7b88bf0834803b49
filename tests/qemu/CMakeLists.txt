set(demo ${PROJECT_SOURCE_DIR}/examples/demo)
set(driver ${demo}/driver.c)
set(arch ${UNSPOOL_ARCH})

add_custom_target(test-images)
add_dependencies(test-images demos)

function(add_test_image name)
  cmake_parse_arguments(TEST "" "" "FLAGS;LIBRARIES;SOURCES;KEEP" ${ARGN})
  add_image(${name} ${TEST_UNPARSED_ARGUMENTS} SOURCES ${TEST_SOURCES} KEEP ${TEST_KEEP})
  target_include_directories(${name} PRIVATE . ${demo})
  target_compile_options(${name} PRIVATE ${TEST_FLAGS})
  target_link_libraries(${name} PRIVATE ${TEST_LIBRARIES})
  add_dependencies(test-images ${name})
endfunction()

add_test_image(nested SOURCES nested.c)
foreach(level ${UNSPOOL_OTHER_LEVELS})
  add_test_image(nested-${level} UNSPOOL unspool_fault-${level} SOURCES nested.c)
endforeach()
add_test_image(panic SOURCES panic.c)
add_test_image(wild-sp SOURCES wild_sp.c ${driver})

if(arch STREQUAL cortex_m)
  set(cfi_stub ${PROJECT_SOURCE_DIR}/examples/boards/cortex_m/irq.c)
else()
  set(cfi_stub ${arch}/stub_cfi.S)
  add_test_image(cfi-irq OWN_CONFIG SOURCES ${cfi_stub} no_regions.c ${demo}/irq.c ${driver})
  add_test_image(cfi-nested OWN_CONFIG SOURCES ${cfi_stub} no_regions.c nested.c)

  foreach(scenario irq null-call overflow)
    add_test_image(compact-${scenario} TABLES compact SOURCES ${demo}/${scenario}.c ${driver})
  endforeach()
  add_test_image(compact-panic TABLES compact SOURCES panic.c)
  add_test_image(spare-stack OWN_CONFIG SOURCES ${cfi_stub} spare_stack.c)
  add_test_image(spare-stack-O0 OWN_CONFIG TABLES compact UNSPOOL unspool_fault-O0
    SOURCES ${cfi_stub} spare_stack.c)
  # This stub's CFA is in a callee-saved register.
  set(base_aarch64 x19)
  set(base_x86_64 rbx)
  set(base_riscv s1)
  add_test_image(compact-cfi-nested OWN_CONFIG TABLES compact
    SOURCES ${cfi_stub} no_regions.c nested.c KEEP ${base_${arch}})
  add_test_image(compact-cfi-unasked OWN_CONFIG TABLES compact
    SOURCES ${cfi_stub} no_regions.c nested.c)
endif()

foreach(always 0 1)
  add_test_image(faulty-write-${always} OWN_CONFIG FLAGS -DALWAYS=${always}
    SOURCES ${cfi_stub} faulty_write.c ${demo}/irq.c ${driver})
endforeach()

# Unoptimised, the library needs the most stack.
foreach(scenario irq smash)
  add_test_image(reserve-${scenario} OWN_CONFIG TABLES eh_frame UNSPOOL unspool_fault-O0
    SOURCES ${cfi_stub} reserve_stack.c ${demo}/${scenario}.c ${driver})
endforeach()

foreach(scenario unknown_stack guarded_overflow unguarded_overflow broken_hook)
  add_test_image(task-${scenario} OWN_CONFIG TABLES compact FLAGS -DSCENARIO=${scenario}
    SOURCES ${cfi_stub} task_stacks.c)
endforeach()

foreach(wide 0 1)
  add_test_image(ram-code-${wide} OWN_CONFIG TABLES compact FLAGS -DWIDE=${wide}
    SOURCES ${cfi_stub} ram_code.c ${driver})
endforeach()

get_property(board GLOBAL PROPERTY BOARD_FOLDER)
file(GLOB stub ${board}/irq.[Sc])
add_test_image(records OWN_CONFIG SOURCES ${stub} records.c ${driver})
add_test_image(save-only OWN_CONFIG SOURCES ${stub} save_only.c ${driver})
target_link_options(save-only PRIVATE LINKER:--wrap=unspool_check_config)
add_test_image(faulty-agents OWN_CONFIG UNSPOOL unspool_fault-O0
  SOURCES ${stub} faulty_agents.c ${driver})
foreach(response DUMPS ONLY_SAVES ONLY_PRINTS)
  string(TOLOWER fatal-${response} name)
  string(REPLACE _ - name ${name})
  add_test_image(${name} OWN_CONFIG TABLES compact FLAGS -D${response}
    SOURCES ${stub} fatal.c unprivileged.S)
  target_link_options(${name} PRIVATE LINKER:--wrap=unspool_check_config)
  list(APPEND large_images ${name})
endforeach()
foreach(response DUMPS ONLY_SAVES OUTLINES)
  foreach(medium IN_RAM IN_FLASH)
    string(TOLOWER archive-${response}-${medium} name)
    string(REPLACE _ - name ${name})
    add_test_image(${name} OWN_CONFIG TABLES compact FLAGS -D${response} -D${medium}
      SOURCES ${stub} archive.c)
    target_link_options(${name} PRIVATE LINKER:--wrap=unspool_check_config)
    list(APPEND large_images ${name})
  endforeach()
endforeach()
if(UNSPOOL_MEMORY STREQUAL microbit) # which has 16 KiB of RAM
  foreach(image ${large_images} records faulty-agents save-only nested-O0 reserve-irq reserve-smash)
    target_link_options(${image} PRIVATE LINKER:--defsym=main_stack_size=3072)
  endforeach()
endif()

# Each folder of C files is one program: v1.0/ is compatible-v1.0, and v1.1/save/ would be
# compatible-v1.1-save.
set(compatibility ${PROJECT_SOURCE_DIR}/tests/compatibility)
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${compatibility}
  ${compatibility}/v*/*.c ${compatibility}/v*/*/*.c)
list(TRANSFORM programs REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES programs)
list(FILTER programs EXCLUDE REGEX /freertos$) # which rtos.cmake builds
function(add_compatible_image name folder)
  file(GLOB sources ${compatibility}/${folder}/*.[cS])
  add_test_image(${name} OWN_CONFIG TABLES both ${ARGN}
    SOURCES ${stub} ${compatibility}/harness.c ${sources})
  target_include_directories(${name} PRIVATE ${compatibility})
  # The boards pin their retained RAM by a symbol, and not by unspool-store.ld.
  target_link_options(${name} PRIVATE
    LINKER:--defsym=unspool_store_needs_unspool_store_ld_=retained_ram)
  if(UNSPOOL_MEMORY STREQUAL microbit)
    target_link_options(${name} PRIVATE
      LINKER:--defsym=main_stack_size=2048,--defsym=irq_stack_size=512)
  endif()
endfunction()
foreach(folder ${programs})
  string(REPLACE / - name compatible-${folder})
  add_compatible_image(${name} ${folder})
  add_compatible_image(${name}-O2 ${folder} UNSPOOL unspool_fault-O2)
endforeach()

# The examples and the benchmarks build these themselves. They are here for the linter.
set(example_aarch64 kernel)
set(example_cortex_m firmware)
if(example_${arch} AND NOT UNSPOOL_MEMORY STREQUAL microbit)
  file(GLOB_RECURSE example ${PROJECT_SOURCE_DIR}/examples/${example_${arch}}/*.c)
  list(FILTER example EXCLUDE REGEX /examples/[a-z]+/build/)
  add_library(example OBJECT ${example})
  target_link_libraries(example PRIVATE board_flags)
endif()
if(arch STREQUAL cortex_m)
  set(examples ${PROJECT_SOURCE_DIR}/examples)
  add_library(example-rtos OBJECT ${examples}/rtos/main.c)
  target_include_directories(example-rtos PRIVATE
    ${examples}/rtos ${examples}/rtos/kernel ${examples}/firmware/vendor)
  target_link_libraries(example-rtos PRIVATE board_flags unspool::freertos)
endif()
if(NOT arch STREQUAL riscv)
  add_library(speed-on-board OBJECT ../speed/on_board.c)
  if(arch STREQUAL aarch64)
    target_sources(speed-on-board PRIVATE ../speed/across_irq.c)
  elseif(arch STREQUAL cortex_m)
    target_sources(speed-on-board PRIVATE ../speed/timeline.c)
  endif()
  target_link_libraries(speed-on-board PRIVATE board_flags)
endif()

if(TARGET demo-compat)
  add_test_image(compat-fault SOURCES compat_fault.c ${driver})
  add_test_image(cfi-compat OWN_CONFIG SOURCES ${cfi_stub} no_regions.c ${demo}/compat.c ${driver})
  add_test_image(compact-compat TABLES compact SOURCES ${demo}/compat.c ${driver})
endif()

# Four CPUs in the ready entry. With a count of 2, two of them have no reserve stack.
if(arch MATCHES "aarch64|riscv")
  foreach(count 2 4)
    copy_target(unspool_fault-cpus-${count} unspool_fault -DUNSPOOL_CPU_COUNT=${count})
    foreach(response dumps prints)
      add_test_image(cpus-${count}-${response} OWN_CONFIG OWN_START UNSPOOL unspool_fault-cpus-${count}
        FLAGS -DRESPONSE_${response} $<$<STREQUAL:${arch},aarch64>:-mno-outline-atomics>
        SOURCES ${stub} four_cpus.c four_cpus.S ${driver})
    endforeach()
  endforeach()
else()
  # These boards start one CPU, which takes a number from memory. The stacks are cut to fit in the
  # micro:bit's RAM.
  copy_target(unspool_fault-numbered unspool_fault -DUNSPOOL_CPU_COUNT=2
    $<$<STREQUAL:${arch},cortex_m>:-DUNSPOOL_RESERVE_STACK_SIZE=1920>
    -include${CMAKE_CURRENT_SOURCE_DIR}/cpu_number.h)
  add_test_image(fatal-numbered OWN_CONFIG TABLES compact UNSPOOL unspool_fault-numbered
    SOURCES ${stub} fatal.c unprivileged.S)
  target_link_options(fatal-numbered PRIVATE LINKER:--wrap=unspool_check_config
    $<$<STREQUAL:${arch},cortex_m>:LINKER:--defsym=main_stack_size=2048,--defsym=irq_stack_size=3072>)
endif()

# test_silicon.py builds these itself. They are here for the linter.
file(GLOB built_by_tests ${arch}/guarded.c ${arch}/multiply.c)
if(built_by_tests)
  add_library(built-by-tests OBJECT EXCLUDE_FROM_ALL ${built_by_tests})
  target_include_directories(built-by-tests PRIVATE . ${demo})
  target_link_libraries(built-by-tests PRIVATE board_flags)
endif()

include(outlines.cmake)
include(timeline.cmake)
if(TARGET unspool_fault-smp)
  include(smp.cmake)
endif()
if(TARGET unspool::freertos)
  include(rtos.cmake)
endif()
include(${arch}/images.cmake)
