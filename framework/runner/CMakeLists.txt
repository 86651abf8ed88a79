# sandbox/ is compiled with the grader, so that students never build it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp reports/*.cpp)
add_library(plab_runner STATIC ${sources})
target_link_libraries(plab_runner PUBLIC plab_course)
add_dependencies(plab_runner plab_sandbox_init)
plab_compile_quickly(plab_runner)
plab_compile_together(plab_runner)

add_subdirectory(remote)
