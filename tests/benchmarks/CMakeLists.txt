# `./plab bench` builds and runs this.
add_executable(plab_render_bench render_bench.cpp)
target_link_libraries(plab_render_bench PRIVATE plab_viewing nlohmann_json::nlohmann_json)
