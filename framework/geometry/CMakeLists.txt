add_library(plab_geometry SHARED mesh.cpp models.cpp)
target_link_libraries(plab_geometry PUBLIC plab_core)

# Import and queries stand apart, so that tests and stages need neither Assimp nor Embree.
if(PLAB_HAS_SCENES)
  add_library(plab_meshes STATIC import.cpp mesh_index.cpp)
  target_link_libraries(plab_meshes PUBLIC plab_geometry PRIVATE assimp::assimp embree)
endif()
