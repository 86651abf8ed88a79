file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_course STATIC ${sources}
  ../support/digest.cpp ../support/file_transaction.cpp ../support/folders.cpp
  ../support/timestamp.cpp ../support/token_runs.cpp ../platform/git.cpp)
target_link_libraries(plab_course PUBLIC plab_core nlohmann_json::nlohmann_json PRIVATE OpenSSL::Crypto absl::time)
plab_compile_quickly(plab_course)
plab_compile_together(plab_course)
