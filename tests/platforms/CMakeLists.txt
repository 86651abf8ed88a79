# Builds for other machines. debian13.sh needs root, and so is run by hand: see docs/setup.md.
plab_add_tests(platform_tests plab_runner)
plab_compile_quickly(platform_tests)
add_dependencies(platform_tests plab_sandbox_init)
