# support/ and platform/ add to it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_course STATIC ${sources})
target_link_libraries(plab_course PUBLIC plab_core nlohmann_json::nlohmann_json)
plab_compile_quickly(plab_course)
