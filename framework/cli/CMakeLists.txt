add_library(plab_cli OBJECT
  author.cpp author_ghosts.cpp bench.cpp borrow.cpp debug.cpp doctor.cpp hint.cpp list.cpp main.cpp
  new_scene.cpp options_author.cpp options_grading.cpp options_release.cpp options_student.cpp
  pack.cpp reset.cpp scene.cpp scene_build.cpp scene_choice.cpp selftest.cpp
  status.cpp test.cpp update.cpp watch.cpp)
target_link_libraries(plab_cli PUBLIC plab_submissions plab_output plab_proof plab_update PRIVATE CLI11::CLI11)
target_compile_definitions(plab_cli PRIVATE
  PLAB_BUILD_FOLDER="${PROJECT_BINARY_DIR}" PLAB_VERSION="${PROJECT_VERSION}")
plab_compile_quickly(plab_cli)
plab_compile_together(plab_cli)

add_executable(plab hand_on.cpp)
target_link_libraries(plab PRIVATE plab_cli)
plab_compile_quickly(plab)

# See teacher/commands.hpp.
file(GLOB teacher_commands CONFIGURE_DEPENDS teacher/*.cpp)
add_executable(plab_teacher ${teacher_commands})
target_link_libraries(plab_teacher PRIVATE plab_cli plab_grading plab_authoring)
plab_compile_quickly(plab_teacher)
plab_compile_together(plab_teacher)
