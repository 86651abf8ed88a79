file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_scene STATIC ${sources})
target_link_libraries(plab_scene PUBLIC plab_geometry)
plab_compile_together(plab_scene)
