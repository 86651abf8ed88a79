plab_add_tests(framework_tests plab_check plab_grading plab_output plab_playback plab_remote plab_scenery
  QUICK *)
plab_compile_quickly(framework_tests)
if(PLAB_HAS_SCENES)
  target_link_libraries(framework_tests PRIVATE plab_meshes draco::draco)
  target_compile_definitions(framework_tests PRIVATE PLAB_HAS_SCENES)
endif()
