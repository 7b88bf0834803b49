# unspool_add_tables(TARGET [UNWIND] [NAMES] [NO_DERIVE] [KEEP register...])
#
# Links TARGET together with its generated tables: by default the kinds that it refers to. Its
# linker script must include unspool-tables.ld or unspool-compact.ld. Needs Ninja or Make.
function(unspool_add_tables target)
  cmake_parse_arguments(PARSE_ARGV 1 TABLES "UNWIND;NAMES;NO_DERIVE" "" "KEEP")
  if(TABLES_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "unspool_add_tables: unknown arguments: ${TABLES_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "unspool_add_tables needs Ninja or Make, not ${CMAKE_GENERATOR}")
  endif()

  # A checkout has the tool, which runs if Python has its libraries. An installed copy has not.
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  find_program(UNSPOOL_COMMAND NAMES unspool gen_tables.py NAMES_PER_DIR
    HINTS ${root}/.venv/bin ${root}/.venv/Scripts PATHS ${root}/scripts NO_CMAKE_FIND_ROOT_PATH
    DOC "unspool's host tool")
  get_property(works GLOBAL PROPERTY UNSPOOL_COMMAND_WORKS)
  if(NOT works)
    execute_process(COMMAND ${UNSPOOL_COMMAND} --version
      RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE reason)
    if(NOT status EQUAL 0)
      if(UNSPOOL_COMMAND)
        set(reason "${UNSPOOL_COMMAND} was tried, and ended with status ${status}: ${reason}")
      endif()
      unset(UNSPOOL_COMMAND CACHE) # so that the next run looks again
      message(FATAL_ERROR "unspool_add_tables needs the host tool. Install it with `pipx install` "
        "or `pip install` and the path of unspool's source. Then put `unspool` on the PATH, or set "
        "UNSPOOL_COMMAND.\n${reason}")
    endif()
    set_property(GLOBAL PROPERTY UNSPOOL_COMMAND_WORKS ON)
  endif()

  set(launcher ${UNSPOOL_COMMAND} link)
  if(TABLES_UNWIND)
    list(APPEND launcher --unwind)
  endif()
  if(TABLES_NAMES)
    list(APPEND launcher --names)
  endif()
  if(TABLES_NO_DERIVE)
    list(APPEND launcher --no-derive)
  endif()
  foreach(register ${TABLES_KEEP})
    list(APPEND launcher --keep ${register})
  endforeach()
  set_target_properties(${target} PROPERTIES
    C_LINKER_LAUNCHER "${launcher};--" CXX_LINKER_LAUNCHER "${launcher};--")
  file(GLOB_RECURSE tool ${root}/tool/unspool/*.py)
  list(FILTER tool EXCLUDE REGEX /unspool/crash/[^/]*$) # which reads crashes, and makes no table
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${tool})
endfunction()
