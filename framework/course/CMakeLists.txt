add_library(plab_course STATIC
  build_cache.cpp compiler_output.cpp course.cpp digest.cpp lab_run.cpp progress.cpp project.cpp proof.cpp
  stage_builder.cpp stage_rules.cpp starter.cpp test_suite.cpp verdict.cpp verdict_json.cpp verdict_text.cpp
  work.cpp)
target_link_libraries(plab_course PUBLIC plab_core nlohmann_json::nlohmann_json PRIVATE OpenSSL::Crypto)
plab_compile_quickly(plab_course)
plab_compile_together(plab_course)
