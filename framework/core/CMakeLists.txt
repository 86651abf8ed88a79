# Shared, so that a host and every stage in it have one copy.
add_library(plab_core SHARED
  cause_of_death.cpp files.cpp hosted.cpp not_written.cpp parallel.cpp process.cpp
  progress_bar.cpp report.cpp table.cpp table_numbers.cpp text.cpp toml_file.cpp)
target_include_directories(plab_core PUBLIC "${PROJECT_SOURCE_DIR}/framework")
target_link_libraries(plab_core
  PUBLIC glm::glm fmt::fmt Threads::Threads
  PRIVATE Iconv::Iconv TBB::tbb tomlplusplus::tomlplusplus)
plab_compile_together(plab_core)
