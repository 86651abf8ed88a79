file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/serve\\.cpp$")
add_library(plab_scene STATIC ${sources})
target_link_libraries(plab_scene PUBLIC plab_geometry)
plab_compile_together(plab_scene)

add_library(plab_scene_main OBJECT serve.cpp)
target_link_libraries(plab_scene_main PUBLIC plab_scene)
