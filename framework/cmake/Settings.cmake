# Compiler settings for the project's own code. Those for stages are in Toolchain.cmake.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(PLAB_WHOLE_COURSE) # bin/ and lib/ can then move together, into a package.
  set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
  set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
  if(APPLE)
    set(CMAKE_INSTALL_RPATH "@loader_path/../lib")
  endif()
endif()

# Ninja 1.11 ends a header's path at a character such as ' or &. It then finds no such file, and
# rebuilds everything each time. So in such a folder, the compiler's lists of headers are rewritten
# with paths from the build folder.
set(unusual "[]'\"&?*^`<>|[]")
if(PLAB_WHOLE_COURSE AND "${PROJECT_SOURCE_DIR}${PROJECT_BINARY_DIR}" MATCHES "${unusual}")
  file(REAL_PATH "${PROJECT_BINARY_DIR}" real_build)
  set(script "")
  foreach(folder "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
    file(REAL_PATH "${folder}" real_folder)
    cmake_path(RELATIVE_PATH real_folder BASE_DIRECTORY "${real_build}" OUTPUT_VARIABLE relative)
    string(REGEX REPLACE "[&|]" "\\\\\\0" relative "${relative}")
    # The pattern matches however the compiler has escaped those characters.
    string(REGEX REPLACE "[^A-Za-z0-9/]+" "[^A-Za-z0-9/]*" pattern "${folder}")
    string(APPEND script "s|${pattern}/|${relative}/|g\n")
  endforeach()
  file(WRITE "${PROJECT_BINARY_DIR}/relative_depfile.sed" "${script}")
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER
    sh "${CMAKE_CURRENT_LIST_DIR}/relative_depfile.sh" "${PROJECT_BINARY_DIR}/relative_depfile.sed")
endif()

# With no build type: optimised, with assertions and line numbers.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2 -g1)
endif()
# Fused multiply-add would change last bits between x86 and Arm. It is on only to try the tests.
set(PLAB_FUSING -ffp-contract=off)
if(PLAB_FUSE)
  set(PLAB_FUSING -ffp-contract=fast)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND PLAB_FUSING -mfma)
  endif()
endif()
add_compile_options(-Wall -Wextra -Wpedantic ${PLAB_FUSING})
if(PLAB_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in "text" + std::string that are not there.
endif()

set(PLAB_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all)
if(PLAB_SANITIZE)
  add_compile_options(${PLAB_SANITIZER_FLAGS} -O1)
  add_link_options(${PLAB_SANITIZER_FLAGS})
endif()
if(PLAB_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
endif()

# For code that waits on files and other programs: optimising it would only delay a student's first
# verdict.
function(plab_compile_quickly target)
  target_compile_options(${target} PRIVATE -O0)
  if(DEFINED ENV{CONDA_PREFIX})
    target_compile_options(${target} PRIVATE -U_FORTIFY_SOURCE)
  endif()
endfunction()

# Writes a file that includes the sources, and sets `result` to its path. Every scene's file ends with
# a constant named `registered`, so each gets a name of its own for it.
function(plab_write_unit result name)
  set(text "")
  foreach(source IN LISTS ARGN)
    cmake_path(GET source STEM stem)
    if(source MATCHES "/scenes/[^/]*$")
      string(MAKE_C_IDENTIFIER "registered_${stem}" own)
      string(APPEND text "#undef registered\n#define registered ${own} // NOLINT\n")
    endif()
    string(APPEND text "#include \"${source}\"\n")
  endforeach()
  set(unit "${PROJECT_BINARY_DIR}/units/${name}.cpp")
  file(GENERATE OUTPUT "${unit}" CONTENT "${text}")
  set(${result} "${unit}" PARENT_SCOPE)
endfunction()

# Compiles a target's sources together, since most of their time goes on the same headers. So their
# private names must differ. A twin that is never built tells IDEs about each file, and holds one unit
# of them all for clang-tidy. Clang's analyzer enters included files if the unit has that name.
function(plab_compile_together target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
  get_target_property(sources ${target} SOURCES)
  list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[a-z.]")
  plab_write_unit(unit UnifiedSource_${target} ${sources})
  add_library(${target}_files OBJECT EXCLUDE_FROM_ALL ${sources} "${unit}")
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
    set_property(TARGET ${target}_files PROPERTY ${property} "$<TARGET_PROPERTY:${target},${property}>")
  endforeach()
endfunction()

# Adds sources to a target as one translation unit, so that GoogleTest's headers are compiled, and
# linted, once. The files share their anonymous namespace.
function(plab_add_as_one_unit target)
  plab_write_unit(unit ${target} ${ARGN})
  target_sources(${target} PRIVATE "${unit}" ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

# Precompiles headers that many targets include, with the settings that `library` gives its users.
function(plab_precompile_headers name library)
  plab_write_unit(empty ${name})
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${empty}")
  target_link_libraries(${name} PRIVATE ${library})
  list(TRANSFORM ARGN REPLACE "^.+$" "<\\0>")
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

# Compiles a target with those headers, and with their public options.
function(plab_reuse_headers target headers)
  target_compile_options(${target} PRIVATE "$<TARGET_PROPERTY:${headers},INTERFACE_COMPILE_OPTIONS>")
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
