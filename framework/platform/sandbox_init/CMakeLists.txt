# It runs inside the sandbox, so it links nothing of the project's.
add_executable(plab_sandbox_init confinement.cpp main.cpp)
target_include_directories(plab_sandbox_init PRIVATE "${PROJECT_SOURCE_DIR}/framework")
target_compile_options(plab_sandbox_init PRIVATE -fno-sanitize=all)
target_link_options(plab_sandbox_init PRIVATE -fno-sanitize=all)
plab_compile_quickly(plab_sandbox_init)
plab_compile_together(plab_sandbox_init)
