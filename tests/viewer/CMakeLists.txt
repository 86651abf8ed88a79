plab_add_module(viewer_test_scenes plab_scene plab_scene_main)
target_sources(viewer_test_scenes PRIVATE scenes.cpp)

add_executable(viewer_tests)
set(sources picture_test.cpp plot_test.cpp renderer_test.cpp window_test.cpp)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
plab_add_as_one_unit(viewer_tests ${sources})
plab_compile_quickly(viewer_tests)
target_link_libraries(viewer_tests PRIVATE plab_viewing PNG::PNG GTest::gtest_main)
target_compile_definitions(viewer_tests PRIVATE
  "PLAB_HOST=\"$<TARGET_FILE:plab_host>\""
  "PLAB_VIEWER=\"$<TARGET_FILE:plab_viewer>\""
  "PLAB_TEST_SCENES=\"$<TARGET_FILE:viewer_test_scenes>\"")
add_dependencies(viewer_tests plab_host plab_viewer viewer_test_scenes)

include(GoogleTest)
gtest_discover_tests(viewer_tests TEST_PREFIX viewer. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300)
