# Each folder depends only on those before it. docs/architecture.md describes them.
foreach(folder core geometry scene scenery runtime output check)
  add_subdirectory(${folder})
endforeach()
if(PLAB_HAS_GRAPHICS)
  add_subdirectory(render)
  add_subdirectory(viewer)
endif()

# Other projects know these as plab::NAME. See docs/packaging.md.
foreach(name core geometry figures rig_import meshes scene scenery runtime playback output check
    render viewing)
  if(TARGET plab_${name})
    add_library(plab::${name} ALIAS plab_${name})
    set_target_properties(plab_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY PLAB_LIBRARIES plab_${name})
  endif()
endforeach()

if(PLAB_WHOLE_COURSE)
  foreach(folder platform course runner grading publish authoring cli)
    add_subdirectory(${folder})
  endforeach()
endif()
