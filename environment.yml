# For machines without apt or without root. ./plab creates and uses this environment by itself, and
# on Linux adds binutils, bubblewrap, gdb, OpenGL and EGL, which macOS does not take from here.
# On macOS it asks for SFML 3.
name: plab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.22
  - ninja
  - pkg-config
  - glm
  - eigen
  - gtest
  - gmock
  - cli11
  - tomlplusplus
  - nlohmann_json
  - fmt
  - libarchive
  - openssl
  - icu
  - libabseil
  - tbb-devel
  - assimp
  - draco
  - embree
  - libhwy
  - sfml
  - glew
  - imgui
  - libpng
  - font-ttf-ubuntu
