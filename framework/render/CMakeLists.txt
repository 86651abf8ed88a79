# The shaders are compiled into the program, as entries {"name", "text"} of a table.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(table "")
foreach(shader IN LISTS shaders)
  cmake_path(GET shader STEM name)
  file(READ "${shader}" text)
  string(APPEND table "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT shader_table.inc CONTENT "@table@" @ONLY)

add_library(plab_render STATIC
  backdrop_pass.cpp camera.cpp canvas.cpp context.cpp depth_sort.cpp hdr_target.cpp image.cpp
  mesh_draw.cpp mesh_pass.cpp particle_pass.cpp particle_packing.cpp program.cpp quad_groups.cpp
  quad_pass.cpp particle_buffer.cpp renderer.cpp shadow_map.cpp texture_layers.cpp triangle_packing.cpp view_uniforms.cpp)
target_include_directories(plab_render PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(plab_render PUBLIC plab_scene GLEW::GLEW OpenGL::GL PRIVATE PNG::PNG)
if(APPLE)
  target_compile_definitions(plab_render PUBLIC GL_SILENCE_DEPRECATION)
else()
  target_sources(plab_render PRIVATE egl_context.cpp)
  target_link_libraries(plab_render PRIVATE OpenGL::EGL)
endif()
target_compile_definitions(plab_render PUBLIC GLEW_NO_GLU)
plab_compile_together(plab_render)
