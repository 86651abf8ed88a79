# Each journey runs the real program on a student's files of its own, named by PLAB_WORK.
plab_add_tests(journey_tests plab_grading)
plab_compile_quickly(journey_tests)
add_dependencies(journey_tests plab)
