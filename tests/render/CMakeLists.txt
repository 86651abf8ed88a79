plab_add_tests(render_tests plab_viewing QUICK *)
plab_compile_quickly(render_tests)
