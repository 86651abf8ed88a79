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
  file(GLOB readers CONFIGURE_DEPENDS formats/*.cpp gltf/*.cpp)
  add_library(plab_import STATIC import.cpp ${readers})
  target_link_libraries(plab_import PUBLIC plab_figures
    PRIVATE absl::strings assimp::assimp draco::draco nlohmann_json::nlohmann_json PNG::PNG)
  target_compile_options(plab_import PRIVATE -O1) # The first demo waits less than with -O2.
  plab_compile_together(plab_import)

  add_library(plab_meshes STATIC mesh_index.cpp)
  target_link_libraries(plab_meshes PUBLIC plab_import PRIVATE embree)
endif()
