# Shared, so that a host and every stage in it have one copy.
add_library(plab_core SHARED
  files.cpp not_written.cpp parallel.cpp
  ../support/progress_bar.cpp ../support/table.cpp ../support/table_numbers.cpp ../support/text.cpp
  ../support/csv_file.cpp ../support/toml_file.cpp ../support/unicode.cpp
  ../platform/crash_message.cpp ../platform/host_launch.cpp ../platform/host_report.cpp
  ../platform/function_table.cpp ../platform/process.cpp ../platform/system.cpp)
target_include_directories(plab_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/framework>" $<INSTALL_INTERFACE:include/plab>)
target_compile_features(plab_core PUBLIC cxx_std_20)
target_compile_definitions(plab_core PUBLIC GLM_FORCE_CTOR_INIT=)
target_link_libraries(plab_core
  PUBLIC glm::glm fmt::fmt Threads::Threads
  PRIVATE ${CMAKE_DL_LIBS} ICU::uc TBB::tbb tomlplusplus::tomlplusplus)
plab_compile_together(plab_core)
