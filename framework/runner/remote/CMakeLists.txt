# What the generated proxies link with. See proxy.hpp.
add_library(plab_remote SHARED connection.cpp proxy.cpp)
target_link_libraries(plab_remote PUBLIC plab_core)
