add_library(plab_grading STATIC grade_book.cpp grader.cpp submission.cpp zip.cpp)
target_link_libraries(plab_grading PUBLIC plab_course PRIVATE LibArchive::LibArchive)
plab_compile_quickly(plab_grading)
plab_compile_together(plab_grading)
