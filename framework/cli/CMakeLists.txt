# Each folder here is a group of commands, and becomes one program, so that a command's first run
# builds only the libraries of its group. command_line.hpp describes a command's file.
file(GLOB command_files CONFIGURE_DEPENDS */*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${command_files})

function(plab_program_of group result)
  set(${result} plab_cli_${group} PARENT_SCOPE)
  if(group STREQUAL "stages")
    set(${result} plab PARENT_SCOPE)
  endif()
endfunction()

# Writes all_commands() for the program of a group, and sets `result` to the file's path.
function(plab_write_command_table own_group result)
  set(declarations "")
  set(rows "")
  foreach(file IN LISTS command_files)
    file(STRINGS "${file}" lines REGEX "^/// (Command|Summary|Audience): " ENCODING UTF-8)
    if(NOT lines MATCHES "^/// Command: (.+);/// Summary: (.+);/// Audience: ([a-z]+)$")
      message(FATAL_ERROR "${file} must start with the lines Command, Summary and Audience")
    endif()
    set(row "\"${CMAKE_MATCH_1}\", R\"x(${CMAKE_MATCH_2})x\", Audience::${CMAKE_MATCH_3}")
    cmake_path(GET file STEM stem)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    plab_program_of(${group} program)
    set(function nullptr)
    if(group STREQUAL own_group)
      set(function ${stem}_command)
      string(APPEND declarations "int ${function}(CommandLine& line);  // NOLINT\n")
    endif()
    list(APPEND rows "    {${row}, \"${program}\", ${function}},\n")
  endforeach()
  list(SORT rows)
  list(JOIN rows "" rows)
  file(CONFIGURE OUTPUT ${own_group}_table.cpp @ONLY CONTENT [[
#include "cli/command_line.hpp"
namespace plab::cli {
@declarations@
std::vector<CommandInfo> all_commands() {
  return {
@rows@  };
}
}
]])
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/${own_group}_table.cpp" PARENT_SCOPE)
endfunction()

# plab_add_commands(GROUP LIBRARY...)
function(plab_add_commands group)
  plab_program_of(${group} program)
  plab_write_command_table(${group} table)
  set(sources ${command_files})
  list(FILTER sources INCLUDE REGEX "/${group}/[^/]*$")
  add_executable(${program} ${sources} "${table}")
  target_link_libraries(${program} PRIVATE plab_cli ${ARGN})
  plab_compile_quickly(${program})
  plab_compile_together(${program})
  add_dependencies(plab_commands ${program})
  set_property(GLOBAL APPEND PROPERTY PLAB_COMMAND_PROGRAMS ${program})
endfunction()

add_library(plab_cli STATIC command_line.cpp main.cpp options.cpp)
target_link_libraries(plab_cli PUBLIC plab_course PRIVATE CLI11::CLI11)
target_compile_definitions(plab_cli PRIVATE
  PLAB_BUILD_FOLDER="${PROJECT_BINARY_DIR}" PLAB_VERSION="${PROJECT_VERSION}")
plab_compile_quickly(plab_cli)
plab_compile_together(plab_cli)

add_custom_target(plab_commands)
plab_add_commands(stages plab_runner)
plab_add_commands(scenes plab_scene_runner)
plab_add_commands(coursework plab_submissions plab_update)
plab_add_commands(grading plab_grading)
plab_add_commands(publishing plab_publish)
plab_add_commands(authoring plab_authoring)
