# core <- geometry <- scene <- render <- viewer, and core <- course <- grading; cli is on top.
add_subdirectory(core)
add_subdirectory(host)
add_subdirectory(geometry)
add_subdirectory(scene)
if(PLAB_HAS_GRAPHICS)
  add_subdirectory(render)
  add_subdirectory(viewer)
endif()
