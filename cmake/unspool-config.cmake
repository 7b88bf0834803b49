include(${CMAKE_CURRENT_LIST_DIR}/unspool-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/tables.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/firmware.cmake)
