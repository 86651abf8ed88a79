# The tuned solvers against their references. The benchmarks share these workloads.
add_library(tuned_workloads OBJECT workloads.cpp figures.cpp heap.cpp)
add_dependencies(tuned_workloads scenes_10_characters)
target_sources(tuned_workloads INTERFACE $<TARGET_OBJECTS:scenes_10_characters>)
foreach(lab IN LISTS PLAB_LABS)
  if(TARGET tuned_${lab})
    target_link_libraries(tuned_workloads PUBLIC tuned_${lab})
  endif()
endforeach()
target_link_libraries(tuned_workloads PUBLIC
  scene_parts_10_characters scene_parts_13_weathering ${references} plab_runtime)
target_include_directories(tuned_workloads PUBLIC "${PROJECT_SOURCE_DIR}/tests")

plab_add_tests(tuned_tests tuned_workloads TBB::tbb)
target_compile_options(tuned_tests PRIVATE -O1)
add_dependencies(tuned_tests plab)
