cmake_minimum_required(VERSION 3.22)
project(plab VERSION 0.1.0 LANGUAGES C CXX)

option(PLAB_GRAPHICS "Build the renderer and viewer, if their libraries are there" ON)
option(PLAB_WARNINGS_AS_ERRORS "For the project's own code, never for a student's" OFF)
option(PLAB_SANITIZE "Build everything under AddressSanitizer and UBSan" OFF)
option(PLAB_FUSE "Let the compiler fuse multiplications and additions" OFF)
option(PLAB_FUZZ "With PLAB_SANITIZE and Clang, build plab_fuzz" OFF)
set(PLAB_WHOLE_COURSE ${PROJECT_IS_TOP_LEVEL})
set(PLAB_OUTSIDE_DATA "" CACHE PATH "Published data for the tests: see docs/outside-data.md")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/framework/cmake")
include(Settings)
include(Dependencies)
include(Labs)

# A project that embeds this one gets the framework's libraries, and builds those that it links.
if(NOT PLAB_WHOLE_COURSE)
  add_subdirectory(framework EXCLUDE_FROM_ALL)
  return()
endif()

enable_testing()
add_subdirectory(framework)
include(Toolchain)
plab_add_labs()
if(EXISTS "${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt") # A students' release has only labs' tests.
  add_subdirectory(tests)
  include(Package)
endif()
