add_library(plab_check STATIC diagnosis.cpp inputs.cpp matchers.cpp sampling.cpp statistics.cpp)
target_link_libraries(plab_check PUBLIC plab_core GTest::gmock GTest::gtest)
plab_compile_quickly(plab_check)
plab_compile_together(plab_check)

add_library(plab_check_main OBJECT run_one_test.cpp)
target_link_libraries(plab_check_main PUBLIC plab_check)
plab_compile_quickly(plab_check_main)
