# What a student's `pack` needs.
add_library(plab_submissions STATIC grader.cpp submission.cpp zip.cpp)
target_link_libraries(plab_submissions PUBLIC plab_course PRIVATE LibArchive::LibArchive)
plab_compile_quickly(plab_submissions)
plab_compile_together(plab_submissions)

file(GLOB sources CONFIGURE_DEPENDS class/*.cpp isolation/*.cpp results/*.cpp)
add_library(plab_grading STATIC grade_book.cpp ${sources})
target_link_libraries(plab_grading PUBLIC plab_submissions PRIVATE ICU::i18n ICU::uc)
plab_compile_quickly(plab_grading)
plab_compile_together(plab_grading)

# It runs inside the sandbox, so it links nothing of the project's.
add_executable(plab_warden warden/guards.cpp warden/main.cpp)
target_include_directories(plab_warden PRIVATE "${PROJECT_SOURCE_DIR}/framework")
target_compile_options(plab_warden PRIVATE -fno-sanitize=all)
target_link_options(plab_warden PRIVATE -fno-sanitize=all)
plab_compile_together(plab_warden)
