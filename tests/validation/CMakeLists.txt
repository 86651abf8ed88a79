# The reference solutions against closed forms and published figures. docs/validation.md has the
# results, which `validation_tests` prints.
plab_add_tests(validation_tests scene_parts_10_characters scene_parts_13_weathering ${references}
  plab_check plab_authoring plab_meshes plab_runtime plab_scenery)
target_compile_options(validation_tests PRIVATE -O1)
add_dependencies(validation_tests plab)
