# The project's own tests. None of them reads a student's files. They have three levels:
#   ./plab selftest              builds `quick_tests`, and runs the tests labelled `quick`
#   ./plab selftest --extended   builds everything, and runs all but the tests labelled `full`
#   ./plab selftest --full       runs those too
include(GoogleTest)
add_custom_target(quick_tests)

# plab_add_tests(TARGET LIBRARY... [QUICK PATTERN...])
# An executable of the GoogleTest files, *_test.cpp, of the calling folder. ctest knows each test as
# FOLDER.Suite.Name. Tests that match a pattern are `quick`, and suites named Full* are `full`.
function(plab_add_tests target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" QUICK)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*_test.cpp")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  add_executable(${target})
  plab_add_as_one_unit(${target} ${sources})
  target_link_libraries(${target} PRIVATE ${given_UNPARSED_ARGUMENTS} GTest::gmock GTest::gtest_main)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${target} PRIVATE
    "PLAB_ROOT=\"${PROJECT_SOURCE_DIR}\"" "PLAB_BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\""
    "PLAB_OUTSIDE_DATA=\"${PLAB_OUTSIDE_DATA}\"")
  set(discovery TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  list(JOIN given_QUICK ":" quick)
  if(quick)
    add_dependencies(quick_tests ${target})
    gtest_discover_tests(${target} ${discovery} TEST_FILTER "${quick}-Full*"
      PROPERTIES TIMEOUT 600 LABELS quick)
  endif()
  gtest_discover_tests(${target} ${discovery} TEST_FILTER "-Full*:${quick}" PROPERTIES TIMEOUT 600)
  gtest_discover_tests(${target} ${discovery} TEST_FILTER "Full*" PROPERTIES TIMEOUT 3600 LABELS full)
endfunction()

# The proof of a lab's tests is given fresh starters, in place of what a student has made of them.
foreach(lab IN LISTS PLAB_LABS)
  add_test(NAME reference.${lab} COMMAND plab test ${lab} --solution)
  add_test(NAME starters.${lab} COMMAND plab author starters ${lab})
  add_test(NAME proof.${lab} COMMAND plab author check ${lab} --seeds 200)
  set_tests_properties(reference.${lab} starters.${lab} proof.${lab} PROPERTIES
    ENVIRONMENT "PLAB_WORK=${CMAKE_CURRENT_BINARY_DIR}/work")
  set_tests_properties(reference.${lab} PROPERTIES LABELS quick)
  set_tests_properties(starters.${lab} PROPERTIES LABELS full FIXTURES_SETUP starters_${lab})
  set_tests_properties(proof.${lab} PROPERTIES
    LABELS full FIXTURES_REQUIRED starters_${lab} TIMEOUT 3600)
endforeach()

add_subdirectory(framework)
add_subdirectory(journeys)
add_subdirectory(platforms)
if(PLAB_HAS_SCENES)
  set(references ${PLAB_LABS})
  list(TRANSFORM references PREPEND reference_)
  list(REVERSE references) # A lab calls earlier ones, so the linker must meet it first.
  add_subdirectory(parsers)
  add_subdirectory(validation)
endif()
if(PLAB_HAS_SCENES AND hwy_FOUND)
  add_subdirectory(tuned)
  add_subdirectory(benchmarks/solvers)
endif()

if(PLAB_HAS_GRAPHICS)
  add_subdirectory(benchmarks)
  add_subdirectory(render)
  add_subdirectory(viewer)
endif()
