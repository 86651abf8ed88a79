# Writes toolchain.txt, from which plab learns how to compile a stage: one NAME=VALUE a line, with a
# name repeated for each item of a list. %HERE% stands for the file's own folder.

separate_arguments(compile UNIX_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
list(APPEND compile
  -std=c++20 -O2 -g1 -fPIC -fvisibility=hidden ${PLAB_FUSING}
  -Wall -Wextra -Wno-unused-parameter -Wno-sign-compare -Wno-range-loop-construct
  # Let an index out of range, a null pointer or a missing `return` stop on the line at fault.
  -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -fno-optimize-sibling-calls -fno-delete-null-pointer-checks -DGLM_FORCE_CTOR_INIT=)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A trap that is moved to a cold section loses its line number, and failed checks that share
  # their code all get the line of one of them.
  list(APPEND compile
    -fsanitize=return -fsanitize-undefined-trap-on-error -fno-reorder-blocks-and-partition
    -fno-crossjumping -fno-tree-tail-merge)
  set(sanitize -fno-sanitize-undefined-trap-on-error)
else()
  # Arm lets an integer be divided by zero, and a grader's x86 does not.
  list(APPEND compile -fsanitize=return,integer-divide-by-zero -fsanitize-trap=all)
  set(sanitize -fno-sanitize-trap=all)
endif()
# Broken code must fail alike for student and grader: a loop that never ends is not optimised away,
# and a variable that was never set holds an absurd number, not a lucky zero.
if(NOT CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13 OR
    (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12))
  list(APPEND compile -fno-finite-loops -ftrivial-auto-var-init=pattern)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU") # GCC 11, which Gradescope has, knows only the first.
  list(APPEND compile -fno-finite-loops)
endif()
list(APPEND sanitize ${PLAB_SANITIZER_FLAGS} -O1 -fno-omit-frame-pointer)
if(CMAKE_OSX_SYSROOT)
  list(APPEND compile -isysroot "${CMAKE_OSX_SYSROOT}")
endif()

foreach(library glm::glm glm::glm-header-only Eigen3::Eigen)
  if(TARGET ${library})
    get_target_property(folders ${library} INTERFACE_INCLUDE_DIRECTORIES)
    foreach(folder IN LISTS folders)
      if(folder AND NOT folder STREQUAL "${CMAKE_SYSROOT}/usr/include")
        list(APPEND compile "-isystem${folder}")
      endif()
    endforeach()
  endif()
endforeach()

# A stage's calls to itself stay inside it. Its calls to other stages go to whichever was loaded
# first, and it links only if those are stages that it needs.
set(link -shared "%HERE%/lib/$<TARGET_FILE_NAME:plab_core>"
  "%HERE%/lib/$<TARGET_FILE_NAME:plab_geometry>" "-Wl,-rpath,%HERE%/lib")
set(link_scene "$<TARGET_LINKER_FILE:fmt::fmt>") # For the labels of a user's own scene.
if(APPLE)
  list(APPEND link -Wl,-flat_namespace)
  set(name_library -Wl,-install_name,@rpath/)
  find_program(PLAB_SYMBOLIZER atos)
  # For Mach-O, nm marks inline functions with T, like a stage's own, so they are left out. The
  # system's nm is LLVM's, but the one of conda's linker is not.
  find_program(PLAB_NM NAMES llvm-nm /usr/bin/nm)
  set(nm_flags --no-weak)
else()
  list(APPEND link -Wl,-Bsymbolic)
  set(name_library -Wl,-soname,)
  set(strict_link -Wl,--no-undefined)
  set(PLAB_SYMBOLIZER "${CMAKE_ADDR2LINE}")
  set(PLAB_NM "${CMAKE_NM}")
  # To guess a file's format, GNU nm loads every linker plugin, which takes most of its time.
  if(NOT CMAKE_NM MATCHES "llvm" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
    set(nm_flags --target=elf64-little)
  endif()
endif()

get_target_property(toml_headers tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)
set(text "cmake=${CMAKE_COMMAND}
ctest=${CMAKE_CTEST_COMMAND}
compiler=${CMAKE_CXX_COMPILER}
compiler_version=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
nm=${PLAB_NM}
remote_library=%HERE%/lib/$<TARGET_FILE_NAME:plab_remote>
symbolizer=${PLAB_SYMBOLIZER}
sanitized=${PLAB_SANITIZE}
scenes=${PLAB_HAS_SCENES}
tuned=${hwy_FOUND}
graphics=${PLAB_HAS_GRAPHICS}
")
foreach(name compile sanitize link link_scene strict_link name_library nm_flags toml_headers)
  foreach(item IN LISTS ${name})
    string(APPEND text "${name}=${item}\n")
  endforeach()
endforeach()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/toolchain.txt" CONTENT "root=${PROJECT_SOURCE_DIR}\n${text}")
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/package/toolchain.txt"
  CONTENT "root=%HERE%/../../share/plab\ninstalled=ON\n${text}")
