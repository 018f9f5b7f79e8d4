find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
find_package(X11 REQUIRED)
find_package(Fontconfig REQUIRED)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)

# Debian describes ImGui to pkg-config; other systems describe it to CMake.
if(imgui_DIR)
  find_package(imgui CONFIG REQUIRED)
else()
  find_package(imgui CONFIG QUIET)
endif()
if(imgui_FOUND)
  set(imgui imgui::imgui)
else()
  pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)
  set(imgui PkgConfig::IMGUI)
endif()

setpiece_library(ui
  PUBLIC setpiece::xml setpiece::markdown ${imgui}
  PRIVATE sfml-audio sfml-graphics sfml-window sfml-system OpenGL::GL X11::X11 Fontconfig::Fontconfig
    $<LINK_ONLY:setpiece-map-view>)

setpiece_add_folders()
