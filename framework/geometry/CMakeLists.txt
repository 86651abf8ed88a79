add_library(plab_geometry SHARED mesh.cpp models.cpp)
target_link_libraries(plab_geometry PUBLIC plab_core)
plab_compile_together(plab_geometry)

# Rigs and generated creatures are for scenes, and would only delay a student's first verdict.
add_library(plab_figures STATIC rig.cpp sdf.cpp creatures/dancer.cpp creatures/dragon.cpp
  creatures/creature_builder.cpp creatures/monster.cpp)
target_link_libraries(plab_figures PUBLIC plab_geometry)
plab_compile_together(plab_figures)

# Import and queries stand apart, so that tests and stages need neither Assimp nor Embree.
if(PLAB_HAS_SCENES)
  add_library(plab_rig_import STATIC import_rig.cpp gltf/document.cpp gltf/paint.cpp)
  target_link_libraries(plab_rig_import PUBLIC plab_figures
    PRIVATE assimp::assimp nlohmann_json::nlohmann_json PNG::PNG)
  plab_compile_together(plab_rig_import)
  plab_compile_quickly(plab_rig_import)

  add_library(plab_meshes STATIC import.cpp mesh_index.cpp)
  target_link_libraries(plab_meshes PUBLIC plab_rig_import PRIVATE assimp::assimp embree)
endif()
