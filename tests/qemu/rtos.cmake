# The FreeRTOS port in each of its ways, and with each shape of context that the CPU's ports have had.
function(add_rtos_test name)
  cmake_parse_arguments(TEST "" "TABLES" "FLAGS" ${ARGN})
  add_rtos_image(rtos-${name} SOURCES rtos.c TABLES ${TEST_TABLES}
    FLAGS "-DconfigTOTAL_HEAP_SIZE=((20*CONTEXT_WORDS+1140)*sizeof(void*))" ${TEST_FLAGS})
  target_include_directories(rtos-${name} PRIVATE ${demo})
  add_dependencies(test-images rtos-${name})
endfunction()

add_rtos_test(prints)
add_rtos_test(saves FLAGS -DSAVES)
add_rtos_test(outlines TABLES none FLAGS -DOUTLINES)
add_rtos_test(stacks FLAGS -DCOPIES_STACKS)
add_rtos_test(1004 FLAGS -DSTAND_IN_VERSION=1004 -DHAS_OWN_HOOK)
if(arch STREQUAL riscv)
  add_rtos_test(1005 FLAGS -DSTAND_IN_VERSION=1005)
elseif(UNSPOOL_MEMORY STREQUAL mps2-an505)
  add_rtos_test(psplim FLAGS -DSTAND_IN_SETS_PSPLIM)
endif()

foreach(way PRINTS SAVES OUTLINES)
  add_rtos_image(compatible-v1.1-freertos-${way} FLAGS -D${way} -I${compatibility}
    $<$<STREQUAL:${way},SAVES>:-DUNSPOOL_FREERTOS_TIMELINE=recorder>
    SOURCES ${compatibility}/harness.c ${compatibility}/v1.1/freertos/main.c)
  add_dependencies(test-images compatible-v1.1-freertos-${way})
endforeach()

# The port is compiled as one unit, so the linter needs its files by themselves.
file(GLOB port ${PROJECT_SOURCE_DIR}/port/freertos/*.c)
add_library(freertos-files OBJECT EXCLUDE_FROM_ALL ${port})
target_include_directories(freertos-files
  PRIVATE $<TARGET_PROPERTY:unspool_freertos,INCLUDE_DIRECTORIES>)
target_compile_definitions(freertos-files
  PRIVATE $<TARGET_PROPERTY:unspool_freertos,COMPILE_DEFINITIONS>)
target_link_libraries(freertos-files PRIVATE board_flags)
