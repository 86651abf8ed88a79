# The tests run these scenes both in a child process and in their own.
add_library(viewer_scene_objects OBJECT beads.cpp scenes.cpp)
target_link_libraries(viewer_scene_objects PRIVATE plab_scene)
plab_add_module(viewer_test_scenes viewer_scene_objects plab_scene plab_scene_main)

plab_add_tests(viewer_tests plab_scenery viewer_scene_objects plab_viewing plab_grading plab_meshes PNG::PNG nlohmann_json::nlohmann_json
  QUICK InAWindow.* Picture.* Player.* Writing.*)
plab_compile_quickly(viewer_tests)
target_compile_definitions(viewer_tests PRIVATE
  "PLAB_HOST=\"$<TARGET_FILE:plab_host>\""
  "PLAB_VIEWER=\"$<TARGET_FILE:plab_viewer>\""
  "PLAB_TEST_SCENES=\"$<TARGET_FILE:viewer_test_scenes>\"")
add_dependencies(viewer_tests plab_host plab_viewer viewer_test_scenes plab)
if(TARGET own_scene_main)
  add_dependencies(viewer_tests own_scene_main)
endif()
foreach(lab IN LISTS PLAB_LABS)
  if(TARGET scenes_${lab})
    add_dependencies(viewer_tests scenes_${lab})
  endif()
endforeach()
