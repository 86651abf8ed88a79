add_library(plab_viewing STATIC
  controls.cpp gui.cpp interactive.cpp orbit_control.cpp overlay.cpp painter.cpp picture.cpp
  player.cpp plot_scale.cpp plot_series.cpp plot_view.cpp ticks.cpp widgets.cpp window.cpp)
target_link_libraries(plab_viewing PUBLIC plab_render PRIVATE plab_imgui ${PLAB_SFML})
if(NOT APPLE)
  target_sources(plab_viewing PRIVATE x_display.cpp)
  target_link_libraries(plab_viewing PRIVATE X11::X11)
endif()
set_source_files_properties(gui.cpp PROPERTIES COMPILE_DEFINITIONS
  "PLAB_FONT=\"${PLAB_FONT}\";PLAB_BOLD_FONT=\"${PLAB_BOLD_FONT}\"")

add_executable(plab_viewer main.cpp)
target_link_libraries(plab_viewer PRIVATE plab_viewing)
