# Shared, so that a host and every stage in it have one copy. support/ and platform/ add to it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_core SHARED ${sources})
target_include_directories(plab_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/framework>" $<INSTALL_INTERFACE:include/plab>)
target_compile_features(plab_core PUBLIC cxx_std_20)
target_compile_definitions(plab_core PUBLIC GLM_FORCE_CTOR_INIT=)
target_link_libraries(plab_core PUBLIC glm::glm fmt::fmt Threads::Threads PRIVATE TBB::tbb)
target_compile_options(plab_core PRIVATE -O1) # Every first build waits for it.
