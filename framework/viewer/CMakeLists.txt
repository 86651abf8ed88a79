file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|x_display)\\.cpp$")
add_library(plab_viewing STATIC ${sources})
target_link_libraries(plab_viewing PUBLIC plab_output plab_playback plab_render PRIVATE plab_imgui ${PLAB_SFML})
if(NOT APPLE)
  target_sources(plab_viewing PRIVATE x_display.cpp)
  target_link_libraries(plab_viewing PRIVATE plab_x11)
endif()
target_compile_definitions(plab_viewing PRIVATE
  "PLAB_FONT=\"${PLAB_FONT}\"" "PLAB_BOLD_FONT=\"${PLAB_BOLD_FONT}\"")
# The panels are not hot code, and -Og compiles no slower than -O0.
target_compile_options(plab_viewing PRIVATE -Og)
plab_compile_together(plab_viewing)
# Xlib makes macros of common words.
set_source_files_properties(x_display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(plab_viewer main.cpp)
target_link_libraries(plab_viewer PRIVATE plab_viewing)
