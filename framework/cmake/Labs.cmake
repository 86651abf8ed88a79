# Every folder labs/NN_name with a lab.toml is a lab, and gets these targets:
#   tests_NN_name, hidden_NN_name, scenes_NN_name   modules that plab_host loads after the stages
#   scene_parts_NN_name the code in the subfolders of its scenes/
#   reference_NN_name   the solution, for the project's own tests to link
#   tuned_NN_name       its fast version, if it has one and Highway is there
#   lectures_NN_name    a module of the large scenes that use it
#   student_NN_name     the student's files, so that an IDE knows them; never built by default
# plab compiles the stages that it runs by itself: see runner/stage_builder.hpp.

function(plab_add_module target)
  add_library(${target} MODULE)
  set_target_properties(${target} PROPERTIES PREFIX "" SUFFIX ".so")
  target_link_libraries(${target} PRIVATE ${ARGN})
  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-undefined,dynamic_lookup)
  endif()
endfunction()

# Adds some of a lab's files to a target. If its lab.toml says `together = true` they are one unit,
# which takes a fraction of the time to compile and to lint.
function(plab_add_lab_sources lab target unit_name)
  set(manifest "${PROJECT_SOURCE_DIR}/labs/${lab}/lab.toml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
  file(STRINGS "${manifest}" together REGEX "^together *= *true")
  if(together)
    plab_write_unit(unit UnifiedSource_${unit_name} ${ARGN})
    target_sources(${target} PRIVATE "${unit}")
  else()
    target_sources(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# Alternatives are built only for the compiler's warnings and for clang-tidy. Two of one stage define
# the same functions, so each round takes one of each stage.
function(plab_add_alternatives lab)
  add_library(alternatives_${lab} OBJECT)
  target_link_libraries(alternatives_${lab} PRIVATE interface_${lab} Eigen3::Eigen)
  target_compile_options(alternatives_${lab} PRIVATE -O1)
  set(left ${ARGN})
  set(round 0)
  while(left)
    math(EXPR round "${round} + 1")
    set(stages "")
    set(taken "")
    foreach(source IN LISTS left)
      string(REGEX REPLACE ".*/([0-9]+)_[^/]*$" "stage_\\1" stage "${source}")
      if(NOT stage IN_LIST stages)
        list(APPEND stages "${stage}")
        list(APPEND taken "${source}")
      endif()
    endforeach()
    list(REMOVE_ITEM left ${taken})
    plab_add_lab_sources(${lab} alternatives_${lab} alternatives_${lab}_${round} ${taken})
  endwhile()
endfunction()

# What is in the subfolders of scenes/ is compiled once, for the scenes, the lectures and the tests.
function(plab_add_scene_parts lab)
  set(libraries interface_${lab} plab_scenery)
  file(STRINGS "${PROJECT_SOURCE_DIR}/labs/${lab}/lab.toml" without_meshes REGEX "^meshes *= *false")
  if(NOT without_meshes)
    list(APPEND libraries plab_meshes)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/labs/${lab}/scenes/*/*.cpp")
  if(sources)
    add_library(scene_parts_${lab} STATIC)
    plab_add_lab_sources(${lab} scene_parts_${lab} scene_parts_${lab} ${sources})
    target_link_libraries(scene_parts_${lab} PUBLIC ${libraries})
    plab_reuse_headers(scene_parts_${lab} plab_scene_headers)
  else()
    add_library(scene_parts_${lab} INTERFACE)
    target_link_libraries(scene_parts_${lab} INTERFACE ${libraries})
  endif()
endfunction()

# Each file of kernels includes itself once for each instruction set, so these are not one unit.
function(plab_add_tuned lab)
  add_library(tuned_${lab} STATIC ${ARGN})
  target_include_directories(tuned_${lab} PUBLIC "${PROJECT_SOURCE_DIR}/solutions")
  target_link_libraries(tuned_${lab} PUBLIC interface_${lab} hwy::hwy)
  # The kernels take eight lanes at most, and keep vectors in structs, which scalable ones forbid.
  target_compile_definitions(tuned_${lab} PRIVATE
    "HWY_DISABLED_TARGETS=(~(HWY_AVX2|HWY_SSE4|HWY_NEON|HWY_EMU128|HWY_SCALAR))")
  if(NOT PLAB_SANITIZE)
    target_compile_options(tuned_${lab} PRIVATE -O3 -fno-math-errno -fno-trapping-math)
  endif()

  file(GLOB scenes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/solutions/${lab}/tuned/scenes/*.cpp")
  if(scenes AND PLAB_HAS_SCENES)
    plab_add_module(lectures_${lab} tuned_${lab} scene_parts_${lab} plab_scene_main)
    target_sources(lectures_${lab} PRIVATE ${scenes})
    plab_reuse_headers(lectures_${lab} plab_scene_headers)
  endif()
endfunction()

function(plab_add_lab lab)
  set(root "${PROJECT_SOURCE_DIR}")
  add_library(interface_${lab} INTERFACE)
  # Students keep headers of their own in these folders. With -iquote, one named time.h is not found
  # for <time.h>, and the tests' folder is searched first, so one named samples.hpp hides nothing.
  target_compile_options(interface_${lab} INTERFACE "-iquote${root}/labs/${lab}" "-iquote${root}/labs")
  target_link_libraries(interface_${lab} INTERFACE plab_geometry)

  file(GLOB tests CONFIGURE_DEPENDS "${root}/tests/${lab}/*.cpp")
  file(GLOB hidden CONFIGURE_DEPENDS
    "${root}/tests/${lab}/hidden/*.cpp" "${root}/tests/${lab}/private/*.cpp")
  foreach(kind tests hidden)
    if(${kind})
      plab_add_module(${kind}_${lab} interface_${lab} plab_check plab_check_main)
      plab_add_as_one_unit(${kind}_${lab} ${${kind}})
      target_compile_options(${kind}_${lab} PRIVATE "-iquote${root}/tests/${lab}")
      # To precompile the headers takes longer than one lab gains, and a first verdict would wait.
      if(kind STREQUAL "tests" AND lab MATCHES "^01_")
        target_compile_options(${kind}_${lab} PRIVATE
          "$<TARGET_PROPERTY:plab_test_headers,INTERFACE_COMPILE_OPTIONS>")
      else()
        plab_reuse_headers(${kind}_${lab} plab_test_headers)
      endif()
    endif()
  endforeach()

  file(GLOB scenes CONFIGURE_DEPENDS "${root}/labs/${lab}/scenes/*.cpp")
  if(scenes AND PLAB_HAS_SCENES)
    plab_add_scene_parts(${lab})
    plab_add_module(scenes_${lab} scene_parts_${lab} plab_scene_main)
    plab_add_lab_sources(${lab} scenes_${lab} scenes_${lab} ${scenes})
    plab_reuse_headers(scenes_${lab} plab_scene_headers)
  endif()

  file(GLOB reference CONFIGURE_DEPENDS "${root}/solutions/${lab}/*.cpp")
  if(reference)
    add_library(reference_${lab} STATIC)
    plab_add_lab_sources(${lab} reference_${lab} reference_${lab} ${reference})
    target_link_libraries(reference_${lab} PUBLIC interface_${lab} PRIVATE Eigen3::Eigen)
  endif()

  file(GLOB tuned CONFIGURE_DEPENDS "${root}/solutions/${lab}/tuned/*.cpp")
  if(tuned AND hwy_FOUND)
    plab_add_tuned(${lab} ${tuned})
  endif()

  file(GLOB alternatives CONFIGURE_DEPENDS "${root}/solutions/${lab}/alternatives/*.cpp")
  if(alternatives AND PLAB_WARNINGS_AS_ERRORS)
    plab_add_alternatives(${lab} ${alternatives})
  endif()

  file(GLOB student CONFIGURE_DEPENDS "${root}/labs/${lab}/[0-9]*.cpp")
  if(student)
    add_library(student_${lab} OBJECT EXCLUDE_FROM_ALL ${student})
    target_link_libraries(student_${lab} PRIVATE interface_${lab} Eigen3::Eigen)
    target_compile_options(student_${lab} PRIVATE -Wno-error)
  endif()
endfunction()

function(plab_add_labs)
  plab_precompile_headers(plab_test_headers plab_check check/check.hpp)
  # A test may use a student's result as an index, so its containers check their bounds.
  target_compile_options(plab_test_headers PUBLIC
    -O1 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
  plab_precompile_headers(plab_scene_headers plab_scene scene/scene.hpp fmt/format.h algorithm numeric)
  # These have the same flags as the scenes, and a first demo waits for them too.
  foreach(library plab_render plab_scene_main plab_scenery)
    if(TARGET ${library})
      plab_reuse_headers(${library} plab_scene_headers)
    endif()
  endforeach()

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
