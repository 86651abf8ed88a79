# What `pack` and a Classroom 50 autograder need.
add_library(plab_submissions STATIC classroom50.cpp grader.cpp pack.cpp submission.cpp zip.cpp)
target_link_libraries(plab_submissions PUBLIC plab_runner PRIVATE LibArchive::LibArchive)
plab_compile_quickly(plab_submissions)
plab_compile_together(plab_submissions)

file(GLOB sources CONFIGURE_DEPENDS batch/*.cpp results/*.cpp roster/*.cpp uploads/*.cpp
  "${PROJECT_SOURCE_DIR}/framework/runner/sandbox/*.cpp")
add_library(plab_grading STATIC ${sources})
target_link_libraries(plab_grading PUBLIC plab_submissions PRIVATE ICU::i18n ICU::uc)
plab_compile_quickly(plab_grading)
plab_compile_together(plab_grading)
