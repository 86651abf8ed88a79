add_library(plab_course STATIC
  ci_reports.cpp course.cpp course_file.cpp digest.cpp moment.cpp
  progress.cpp project.cpp student_id.cpp terms.cpp
  starter.cpp verdict.cpp verdict_json.cpp verdict_text.cpp
  work.cpp)
target_link_libraries(plab_course PUBLIC plab_core nlohmann_json::nlohmann_json PRIVATE OpenSSL::Crypto ICU::uc)
target_sources(plab_course PRIVATE
  classroom50.cpp file_transaction.cpp folders.cpp git.cpp marking.cpp release_record.cpp update.cpp)
plab_compile_quickly(plab_course)
plab_compile_together(plab_course)

# What only plab_teacher links. The leak check reads the whole course, so it is optimised a little.
file(GLOB sources CONFIGURE_DEPENDS material/*.cpp mutation/*.cpp release/*.cpp)
add_library(plab_release STATIC scaffold.cpp ${sources})
target_link_libraries(plab_release PUBLIC plab_runner)
target_compile_options(plab_release PRIVATE -O1)
plab_compile_together(plab_release)
