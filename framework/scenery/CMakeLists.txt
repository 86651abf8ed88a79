file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_scenery STATIC ${sources})
target_link_libraries(plab_scenery PUBLIC plab_scene)
plab_compile_together(plab_scenery)
