# docs/architecture.md describes the folders.

# Only stages and scenes need line numbers, for their crashes. A build type brings them back.
if(NOT CMAKE_BUILD_TYPE AND NOT PLAB_SANITIZE)
  add_compile_options(-g0)
endif()

# Ninja starts its steps in the order in which they are added. So the slow ones, and the one that
# the runner waits for, come first, and no core is left idle at the end of a first build.
if(PLAB_WHOLE_COURSE)
  foreach(folder platform/sandbox_init grading publish authoring runner course cli)
    add_subdirectory(${folder})
  endforeach()
endif()
if(PLAB_HAS_GRAPHICS)
  add_subdirectory(render)
  add_subdirectory(viewer)
endif()
foreach(folder runtime core scene scenery output check geometry)
  add_subdirectory(${folder})
endforeach()

# support/ and platform/ have no libraries of their own, since each unit costs a first build two
# seconds for the standard headers. Their files join plab_core, or plab_course if no scene uses them.
function(plab_add_base_sources)
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" FOR_COURSE)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    if(NOT stem IN_LIST given_FOR_COURSE)
      target_sources(plab_core PRIVATE "${source}")
    elseif(PLAB_WHOLE_COURSE)
      target_sources(plab_course PRIVATE "${source}")
    endif()
  endforeach()
endfunction()
add_subdirectory(support)
add_subdirectory(platform)
plab_compile_together(plab_core)
if(PLAB_WHOLE_COURSE)
  plab_compile_together(plab_course)
endif()

# Other projects know these as plab::NAME. See docs/packaging.md.
foreach(name core geometry figures import meshes scene scenery runtime playback output check
    render viewing)
  if(TARGET plab_${name})
    add_library(plab::${name} ALIAS plab_${name})
    set_target_properties(plab_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY PLAB_LIBRARIES plab_${name})
  endif()
endforeach()
