file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/scene_main\\.cpp$")
add_library(plab_runtime STATIC ${sources})
target_link_libraries(plab_runtime PUBLIC plab_scene)
# Frames are checked and sent as fast as with -O2, and the first demo waits less.
target_compile_options(plab_runtime PRIVATE -O1)
plab_compile_together(plab_runtime)

# What every module of scenes links with.
add_library(plab_scene_main OBJECT scene_main.cpp)
target_link_libraries(plab_scene_main PUBLIC plab_runtime plab_scenery)

# The same with meshes, for a user's own scene. plab compiles the scene itself.
if(PLAB_HAS_SCENES)
  add_library(own_scene_main SHARED
    $<TARGET_OBJECTS:plab_scene> $<TARGET_OBJECTS:plab_scenery> $<TARGET_OBJECTS:plab_meshes>
    $<TARGET_OBJECTS:plab_figures> $<TARGET_OBJECTS:plab_import>)
  set_target_properties(own_scene_main PROPERTIES PREFIX "" SUFFIX ".so")
  target_link_libraries(own_scene_main PRIVATE plab_scene_main plab_meshes)
endif()

add_subdirectory(playback)
