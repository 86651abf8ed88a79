add_library(plab_scene STATIC parameters.cpp preset.cpp record.cpp scene.cpp simulation.cpp wire.cpp)
target_link_libraries(plab_scene PUBLIC plab_geometry)
plab_compile_together(plab_scene)

add_library(plab_scene_main OBJECT serve.cpp)
target_link_libraries(plab_scene_main PUBLIC plab_scene)
