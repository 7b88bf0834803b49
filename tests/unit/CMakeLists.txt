# One program for each architecture's logic, whatever the machine that runs it.
find_library(CMOCKA cmocka PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} REQUIRED)
# Copied, so that a cross compiler can see these two without the rest of /usr/include.
foreach(header cmocka.h dwarf.h)
  configure_file(/usr/include/${header} include/${header} COPYONLY)
endforeach()

add_custom_target(unit-tests)
foreach(arch ${UNSPOOL_TESTED_ARCHS})
  get_target_property(folder checked-${arch} ARCH_FOLDER)
  file(GLOB sources CONFIGURE_DEPENDS *.c ${folder}/*.c)
  add_executable(unit-${arch} ${sources})
  target_include_directories(unit-${arch} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
  target_compile_options(unit-${arch} PRIVATE -O0 -Wno-pedantic -Wno-conversion -Wno-sign-conversion
    -Wno-missing-field-initializers -Wno-shadow)
  target_compile_definitions(unit-${arch} PRIVATE SAMPLE_RECORDS="${PROJECT_SOURCE_DIR}/tests/records")
  target_link_libraries(unit-${arch} PRIVATE checked-${arch} ${CMOCKA} -pthread)
  add_dependencies(unit-tests unit-${arch})
endforeach()
