# sandbox/ is compiled with the grader, so that students never build it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp diagnosis/*.cpp reports/*.cpp)
add_library(plab_runner STATIC ${sources})
target_link_libraries(plab_runner PUBLIC plab_course)
add_dependencies(plab_runner plab_sandbox_init)
plab_compile_quickly(plab_runner)
plab_compile_together(plab_runner)

# What runs scenes stands apart, so that a first verdict does not wait for the scenes' libraries.
file(GLOB sources CONFIGURE_DEPENDS scenes/*.cpp)
add_library(plab_scene_runner STATIC ${sources})
target_link_libraries(plab_scene_runner PUBLIC plab_runner plab_output)
plab_compile_quickly(plab_scene_runner)
plab_compile_together(plab_scene_runner)

add_subdirectory(remote)
