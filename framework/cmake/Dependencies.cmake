# Testing and grading need only the first two groups. Without one of the others, the targets that use it
# are left out; ./plab installs a group and configures again when a command needs it.

# Folders in PATH, such as an active Anaconda's or those of Windows under WSL, must not supply
# libraries that do not go with the compiler.
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)

find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(GTest REQUIRED)
# Ubuntu 22.04 has no package of toml++, so `plab gradescope` puts its headers into the zip.
if(EXISTS "${PROJECT_SOURCE_DIR}/third_party/toml++")
  add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
  target_include_directories(tomlplusplus::tomlplusplus INTERFACE "${PROJECT_SOURCE_DIR}/third_party")
else()
  find_package(tomlplusplus REQUIRED)
endif()
find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

# Labs and commands.
if(PLAB_WHOLE_COURSE)
  find_package(Eigen3 REQUIRED NO_MODULE)
  find_package(CLI11 REQUIRED)
  find_package(LibArchive REQUIRED)
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  find_package(absl REQUIRED)
endif()

# Scenes.
find_package(absl QUIET)
find_package(assimp QUIET)
find_package(draco QUIET)
find_package(embree QUIET)
find_package(PNG QUIET)
if(absl_FOUND AND assimp_FOUND AND draco_FOUND AND embree_FOUND AND PNG_FOUND)
  set(PLAB_HAS_SCENES ON)
else()
  message(STATUS "Scenes are left out: they need Abseil, Assimp, Draco, Embree and libpng")
endif()

# The tuned solvers, and the engine that their cloth is measured against.
find_package(hwy QUIET)
find_package(Bullet QUIET MODULE)

# Pictures.
if(PLAB_GRAPHICS)
  include(Graphics)
endif()

unset(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH)
