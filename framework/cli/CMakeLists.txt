add_executable(plab
  author.cpp author_ghosts.cpp bench.cpp debug.cpp doctor.cpp grade.cpp hint.cpp list.cpp main.cpp
  new_scene.cpp pack.cpp reset.cpp scene.cpp scene_build.cpp scene_choice.cpp selftest.cpp
  status.cpp test.cpp watch.cpp)
target_link_libraries(plab PRIVATE plab_grading plab_output CLI11::CLI11)
target_compile_definitions(plab PRIVATE
  PLAB_BUILD_FOLDER="${PROJECT_BINARY_DIR}" PLAB_VERSION="${PROJECT_VERSION}")
plab_compile_quickly(plab)
plab_compile_together(plab)
