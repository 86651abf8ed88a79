# Every folder labs/NN_name with a lab.toml is a lab, and gets these targets:
#   tests_NN_name, hidden_NN_name, scenes_NN_name   modules that plab_host loads after the stages
#   reference_NN_name   the solution, for the project's own tests to link
#   student_NN_name     the student's files, so that an IDE knows them; never built by default
# plab compiles the stages that it runs by itself: see course/stage_builder.hpp.

function(plab_add_module target)
  add_library(${target} MODULE)
  set_target_properties(${target} PROPERTIES PREFIX "" SUFFIX ".so")
  target_link_libraries(${target} PRIVATE ${ARGN})
  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-undefined,dynamic_lookup)
  endif()
endfunction()

function(plab_add_lab lab)
  set(root "${PROJECT_SOURCE_DIR}")
  add_library(interface_${lab} INTERFACE)
  target_include_directories(interface_${lab} INTERFACE "${root}/labs/${lab}" "${root}/labs")
  target_link_libraries(interface_${lab} INTERFACE plab_geometry)

  file(GLOB tests CONFIGURE_DEPENDS "${root}/tests/${lab}/*.cpp")
  file(GLOB hidden CONFIGURE_DEPENDS "${root}/tests/${lab}/hidden/*.cpp")
  foreach(kind tests hidden)
    if(${kind})
      plab_add_module(${kind}_${lab} interface_${lab} plab_check plab_check_main)
      plab_add_as_one_unit(${kind}_${lab} ${${kind}})
      target_include_directories(${kind}_${lab} PRIVATE "${root}/tests/${lab}")
      target_compile_options(${kind}_${lab} PRIVATE -O1)
    endif()
  endforeach()

  file(GLOB scenes CONFIGURE_DEPENDS "${root}/labs/${lab}/scenes/*.cpp")
  if(scenes AND PLAB_HAS_SCENES)
    plab_add_module(scenes_${lab} interface_${lab} plab_scene plab_scene_main plab_meshes)
    target_sources(scenes_${lab} PRIVATE ${scenes})
  endif()

  file(GLOB reference CONFIGURE_DEPENDS "${root}/solutions/${lab}/*.cpp")
  if(reference)
    add_library(reference_${lab} STATIC ${reference})
    target_link_libraries(reference_${lab} PUBLIC interface_${lab} PRIVATE Eigen3::Eigen)
  endif()

  # Alternatives are here for the compiler's warnings and for clang-tidy.
  file(GLOB alternatives CONFIGURE_DEPENDS "${root}/solutions/${lab}/alternatives/*.cpp")
  if(alternatives AND PLAB_WARNINGS_AS_ERRORS)
    add_library(alternatives_${lab} OBJECT ${alternatives})
    target_link_libraries(alternatives_${lab} PRIVATE interface_${lab} Eigen3::Eigen)
  endif()

  file(GLOB student CONFIGURE_DEPENDS "${root}/labs/${lab}/[0-9]*.cpp")
  if(student)
    add_library(student_${lab} OBJECT EXCLUDE_FROM_ALL ${student})
    target_link_libraries(student_${lab} PRIVATE interface_${lab} Eigen3::Eigen)
    target_compile_options(student_${lab} PRIVATE -Wno-error)
  endif()
endfunction()

function(plab_add_labs)
  file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/labs/*/lab.toml")
  set(labs "")
  foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH folder)
    cmake_path(GET folder FILENAME lab)
    plab_add_lab(${lab})
    list(APPEND labs ${lab})
  endforeach()
  set(PLAB_LABS ${labs} PARENT_SCOPE)
endfunction()
