find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
find_package(X11 REQUIRED)
find_package(Fontconfig REQUIRED)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)

# Debian describes ImGui to pkg-config; other systems describe it to CMake.
pkg_check_modules(IMGUI QUIET IMPORTED_TARGET GLOBAL imgui)
if(IMGUI_FOUND)
  set(imgui PkgConfig::IMGUI)
else()
  find_package(imgui REQUIRED)
  set(imgui imgui::imgui)
endif()

setpiece_library(ui
  PUBLIC setpiece::xml setpiece::markdown ${imgui}
  PRIVATE sfml-graphics sfml-window sfml-system OpenGL::GL X11::X11 Fontconfig::Fontconfig
    $<LINK_ONLY:setpiece-map-view>)

setpiece_add_folders()
