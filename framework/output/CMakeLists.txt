file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_output STATIC ${sources})
target_link_libraries(plab_output PUBLIC plab_runtime)
if(PLAB_HAS_SCENES)
  target_link_libraries(plab_output PRIVATE PNG::PNG)
  target_compile_definitions(plab_output PRIVATE PLAB_HAS_PNG)
endif()
target_compile_options(plab_output PRIVATE -O1) # The first demo waits for it.
plab_compile_together(plab_output)
