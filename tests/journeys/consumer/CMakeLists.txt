# Another project that uses the framework: an installed one, or with PLAB_URL one that it fetches.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(PLAB_URL)
  include(FetchContent)
  FetchContent_Declare(plab GIT_REPOSITORY "${PLAB_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(plab)
else()
  find_package(plab 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE plab::meshes plab::render)
