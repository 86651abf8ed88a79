add_library(parsers STATIC course_parsers.cpp parsers.cpp scene_parsers.cpp text_parsers.cpp)
target_link_libraries(parsers PUBLIC ${references} plab_grading plab_authoring plab_publish plab_runtime plab_import)
target_compile_definitions(parsers PRIVATE "PLAB_ROOT=\"${PROJECT_SOURCE_DIR}\"")
plab_compile_quickly(parsers)
plab_compile_together(parsers)

plab_add_tests(parser_tests parsers)
plab_compile_quickly(parser_tests)

# Other builds only compile and lint it.
add_library(fuzz_entry OBJECT fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC parsers)
if(PLAB_FUZZ)
  add_executable(plab_fuzz)
  target_link_libraries(plab_fuzz PRIVATE fuzz_entry)
  target_link_options(plab_fuzz PRIVATE -fsanitize=fuzzer)
endif()
