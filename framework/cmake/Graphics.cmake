# Finds the libraries of the renderer and viewer, and sets PLAB_HAS_GRAPHICS if all are there.
# Failed searches are repeated at every configure, so packages can be installed later.

set(missing "")

# SFML 3 spells its components with capitals, and refuses a request for version 2.
find_package(SFML 3 QUIET COMPONENTS Window)
if(TARGET SFML::Window)
  set(PLAB_SFML SFML::Window SFML::System)
elseif(APPLE) # The headers of SFML 2 do not compile with libc++ 19 or later.
  list(APPEND missing "SFML 3")
else()
  find_package(SFML 2.5 QUIET COMPONENTS window system)
  set(PLAB_SFML sfml-window sfml-system)
  if(NOT TARGET sfml-window)
    list(APPEND missing SFML)
  endif()
endif()

find_package(OpenGL QUIET)
find_package(GLEW QUIET)
set(needed OpenGL::GL GLEW::GLEW PNG::PNG)
if(NOT APPLE)
  # FindX11 would compile five test programs, for libraries that are not used here.
  find_path(PLAB_X11_INCLUDE X11/Xlib.h)
  find_library(PLAB_X11_LIBRARY X11)
  if(PLAB_X11_INCLUDE AND PLAB_X11_LIBRARY AND NOT TARGET plab_x11)
    add_library(plab_x11 INTERFACE IMPORTED)
    target_include_directories(plab_x11 INTERFACE "${PLAB_X11_INCLUDE}")
    target_link_libraries(plab_x11 INTERFACE "${PLAB_X11_LIBRARY}")
  endif()
  list(APPEND needed OpenGL::EGL plab_x11)
endif()
foreach(target IN LISTS needed)
  if(NOT TARGET ${target})
    list(APPEND missing ${target})
  endif()
endforeach()

# conda-forge's CMake package for Dear ImGui demands GLFW, SDL and Vulkan, for back ends that are
# not used here, and Debian has none. So look for the files.
find_path(PLAB_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui)
find_path(PLAB_IMGUI_BACKENDS imgui_impl_opengl3.h PATH_SUFFIXES imgui imgui/backends)
find_library(PLAB_IMGUI_LIBRARY imgui)
if(PLAB_IMGUI_INCLUDE AND PLAB_IMGUI_BACKENDS AND PLAB_IMGUI_LIBRARY)
  if(NOT TARGET plab_imgui)
    add_library(plab_imgui INTERFACE IMPORTED)
  endif()
  target_include_directories(plab_imgui INTERFACE "${PLAB_IMGUI_INCLUDE}" "${PLAB_IMGUI_BACKENDS}")
  target_link_libraries(plab_imgui INTERFACE "${PLAB_IMGUI_LIBRARY}" ${CMAKE_DL_LIBS})
  # Debian's static library leaves stb out, and its pkg-config file says so.
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND AND PLAB_IMGUI_LIBRARY MATCHES "\\.a$")
    pkg_check_modules(PLAB_IMGUI_PACKAGE QUIET imgui)
    target_link_libraries(plab_imgui INTERFACE ${PLAB_IMGUI_PACKAGE_LINK_LIBRARIES})
  endif()
  if(PLAB_IMGUI_LIBRARY MATCHES "\\.a$" AND NOT PLAB_IMGUI_PACKAGE_FOUND)
    list(APPEND missing "Dear ImGui's pkg-config file, with stb")
  endif()
else()
  list(APPEND missing "Dear ImGui")
endif()

# Without a font the viewer uses the one built into Dear ImGui, which has no Greek.
set(font_folders
  "$ENV{CONDA_PREFIX}/fonts" /usr/share/fonts/truetype/dejavu /usr/share/fonts/dejavu-sans-fonts
  /usr/share/fonts/TTF /System/Library/Fonts/Supplemental /Library/Fonts)
find_file(PLAB_FONT NAMES DejaVuSans.ttf "Arial Unicode.ttf" Ubuntu-R.ttf Arial.ttf
  PATHS ${font_folders} NO_DEFAULT_PATH)
find_file(PLAB_BOLD_FONT NAMES DejaVuSans-Bold.ttf "Arial Bold.ttf" Ubuntu-B.ttf
  PATHS ${font_folders} NO_DEFAULT_PATH)

if(missing)
  list(JOIN missing ", " missing)
  message(STATUS "Pictures are left out: they need ${missing}")
else()
  set(PLAB_HAS_GRAPHICS ON)
endif()
