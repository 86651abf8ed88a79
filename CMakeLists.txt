cmake_minimum_required(VERSION 3.22)
project(plab VERSION 0.1.0 LANGUAGES C CXX)

option(PLAB_GRAPHICS "Build the renderer and viewer, if their libraries are there" ON)
option(PLAB_WARNINGS_AS_ERRORS "For the project's own code, never for a student's" OFF)
option(PLAB_SANITIZE "Build everything under AddressSanitizer and UBSan" OFF)
set(PLAB_OUTSIDE_DATA "$ENV{PLAB_OUTSIDE_DATA}" CACHE PATH
  "Published data that tests read; they skip without it")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/framework/cmake")
include(Settings)
include(Dependencies)
include(Labs)
enable_testing()

add_subdirectory(framework)
include(Toolchain)
plab_add_labs()
if(EXISTS "${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt") # A students' release has only labs' tests.
  add_subdirectory(tests)
endif()
