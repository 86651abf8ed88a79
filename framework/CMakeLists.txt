# core <- geometry <- scene <- playback, output, render <- viewer,
# and core <- course <- grading; cli is on top.
add_subdirectory(core)
add_subdirectory(geometry)
add_subdirectory(scene)
add_subdirectory(playback)
add_subdirectory(output)
add_subdirectory(check)
if(PLAB_HAS_GRAPHICS)
  add_subdirectory(render)
  add_subdirectory(viewer)
endif()

# Other projects know these as plab::NAME. See docs/packaging.md.
foreach(name core geometry figures rig_import meshes scene playback output check render viewing)
  if(TARGET plab_${name})
    add_library(plab::${name} ALIAS plab_${name})
    set_target_properties(plab_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY PLAB_LIBRARIES plab_${name})
  endif()
endforeach()

if(PLAB_WHOLE_COURSE)
  add_subdirectory(host)
  add_subdirectory(course)
  add_subdirectory(grading)
  add_subdirectory(cli)
endif()
