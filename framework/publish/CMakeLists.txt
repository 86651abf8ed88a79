# What a student's `update` needs.
add_library(plab_update STATIC update.cpp)
target_link_libraries(plab_update PUBLIC plab_course)
plab_compile_quickly(plab_update)

# The leak check reads the whole course, so this is optimised a little.
file(GLOB sources CONFIGURE_DEPENDS material/*.cpp release/*.cpp)
add_library(plab_publish STATIC ${sources})
target_link_libraries(plab_publish PUBLIC plab_grading plab_scene PRIVATE absl::strings)
target_compile_options(plab_publish PRIVATE -O1)
plab_compile_together(plab_publish)
