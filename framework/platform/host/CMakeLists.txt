add_library(plab_host_code OBJECT crash_handler.cpp main.cpp stack_trace.cpp test_rules.cpp)
target_link_libraries(plab_host_code PUBLIC plab_core ${CMAKE_DL_LIBS})
plab_compile_together(plab_host_code)

add_executable(plab_host)
target_link_libraries(plab_host PRIVATE plab_host_code)
add_dependencies(plab_host plab_geometry) # Stages link with it.

# The same host with the sanitizers' run-time library. Only stages are instrumented, so
# `plab test --sanitize` rebuilds nothing else.
add_executable(plab_sanitizing_host EXCLUDE_FROM_ALL)
target_link_libraries(plab_sanitizing_host PRIVATE plab_host_code)
target_link_options(plab_sanitizing_host PRIVATE ${PLAB_SANITIZER_FLAGS})
add_dependencies(plab_sanitizing_host plab_geometry)
