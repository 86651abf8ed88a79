# `cmake --install` and CPack. docs/packaging.md has the layout. The folders are fixed, since the
# programs find each other, and the course, by relative paths.
include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY PLAB_LIBRARIES)
install(TARGETS ${libraries} EXPORT plab DESTINATION lib/plab/lib COMPONENT framework)
add_dependencies(quick_tests ${libraries}) # After `./plab selftest`, all of the package is built.
install(EXPORT plab NAMESPACE plab:: FILE plabTargets.cmake DESTINATION lib/cmake/plab
  COMPONENT framework)
foreach(part core support platform geometry scene scenery runtime output check render viewer)
  install(DIRECTORY framework/${part} DESTINATION include/plab COMPONENT framework
    FILES_MATCHING PATTERN *.hpp PATTERN shaders EXCLUDE)
endforeach()
configure_file(framework/cmake/plabConfig.cmake.in package/plabConfig.cmake @ONLY)
write_basic_package_version_file(package/plabConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES framework/cmake/Graphics.cmake "${PROJECT_BINARY_DIR}/package/plabConfig.cmake"
  "${PROJECT_BINARY_DIR}/package/plabConfigVersion.cmake"
  DESTINATION lib/cmake/plab COMPONENT framework)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME course)
set_target_properties(plab_sanitizing_host PROPERTIES EXCLUDE_FROM_ALL OFF)
get_property(programs GLOBAL PROPERTY PLAB_COMMAND_PROGRAMS)
list(APPEND programs plab_host plab_sanitizing_host plab_sandbox_init plab_remote
  plab_viewer own_scene_main)
foreach(lab IN LISTS PLAB_LABS)
  list(APPEND programs tests_${lab} hidden_${lab} scenes_${lab} lectures_${lab})
endforeach()
foreach(target IN LISTS programs)
  if(TARGET ${target})
    install(TARGETS ${target} RUNTIME DESTINATION lib/plab/bin LIBRARY DESTINATION lib/plab/lib)
    add_dependencies(quick_tests ${target})
  endif()
endforeach()
install(FILES "${PROJECT_BINARY_DIR}/package/toolchain.txt" DESTINATION lib/plab)
install(CODE [[
  file(MAKE_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin")
  file(CREATE_LINK ../lib/plab/bin/plab "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/plab" SYMBOLIC)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_PREFIX}/bin/plab")
]])

# All that a release is written from. The course file stays out: it holds the grading seed.
install(DIRECTORY .devcontainer .run .vscode docs framework labs slides solutions tests
  DESTINATION share/plab PATTERN mine EXCLUDE)
install(FILES .clang-format .gitattributes .gitignore CMakeLists.txt CMakePresets.json LICENSE
  README.md environment.yml DESTINATION share/plab)
install(PROGRAMS plab DESTINATION share/plab)

# Nothing generates a shader's starter, and the instructor may have tried the exercise in it.
file(GLOB shaders RELATIVE "${PROJECT_SOURCE_DIR}" labs/*/*.glsl)
foreach(shader IN LISTS shaders)
  install(CODE "
    execute_process(COMMAND git -C [[${PROJECT_SOURCE_DIR}]] show HEAD:./${shader}
      OUTPUT_VARIABLE text RESULT_VARIABLE status ERROR_QUIET)
    if(status EQUAL 0)
      file(WRITE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/share/plab/${shader}\" \"\${text}\")
    endif()")
endforeach()

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A course on particle systems")
set(CPACK_PACKAGE_FILE_NAME "plab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_MONOLITHIC_INSTALL ON)
include(CPack)
