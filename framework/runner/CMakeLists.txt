# sandbox/ is compiled with the grader, so that students never build it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp "${PROJECT_SOURCE_DIR}/framework/authoring/*.cpp")
add_library(plab_runner STATIC ${sources})
target_link_libraries(plab_runner PUBLIC plab_course)
add_dependencies(plab_runner plab_sandbox_init)
plab_compile_quickly(plab_runner)
plab_compile_together(plab_runner)

# It runs inside the sandbox, so it links nothing of the project's.
add_executable(plab_sandbox_init sandbox_init/guards.cpp sandbox_init/main.cpp)
target_include_directories(plab_sandbox_init PRIVATE "${PROJECT_SOURCE_DIR}/framework")
target_compile_options(plab_sandbox_init PRIVATE -fno-sanitize=all)
target_link_options(plab_sandbox_init PRIVATE -fno-sanitize=all)
plab_compile_quickly(plab_sandbox_init)
plab_compile_together(plab_sandbox_init)
