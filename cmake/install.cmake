# An installed copy is for one architecture and one set of flags. It can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(fragments ${CMAKE_INSTALL_DATADIR}/unspool)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/unspool)

set_target_properties(unspool_fault PROPERTIES EXCLUDE_FROM_ALL OFF EXPORT_NAME fault)
target_link_directories(unspool INTERFACE $<INSTALL_INTERFACE:${fragments}>)
install(TARGETS unspool unspool_fault EXPORT unspool INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/ arch/${UNSPOOL_ARCH}/include/ port/include/ TYPE INCLUDE)
file(GLOB scripts port/*.ld)
install(FILES ${scripts} DESTINATION ${fragments})
install(DIRECTORY port/flash port/mcu DESTINATION ${fragments})
if(TARGET unspool_freertos)
  set_target_properties(unspool_freertos PROPERTIES EXCLUDE_FROM_ALL OFF EXPORT_NAME freertos)
  install(TARGETS unspool_freertos EXPORT unspool)
  install(DIRECTORY port/freertos/include/ TYPE INCLUDE)
endif()
install(FILES LICENSE TYPE DOC)

write_basic_package_version_file(unspool-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT unspool NAMESPACE unspool:: FILE unspool-targets.cmake DESTINATION ${package})
install(FILES cmake/unspool-config.cmake cmake/tables.cmake cmake/firmware.cmake
  ${PROJECT_BINARY_DIR}/unspool-config-version.cmake DESTINATION ${package})

foreach(folder INCLUDEDIR DATADIR)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${folder}
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE pc_${folder})
endforeach()
foreach(name unspool unspool-fault)
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
