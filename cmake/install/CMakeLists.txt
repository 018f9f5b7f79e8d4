# `cmake --install`, and the Debian package. The programs find share/setpiece from where they are, so the
# folders are fixed, and an installed tree can be moved.
set(programs setpiece setpiece-editor setpiece-cli)
install(TARGETS ${programs} DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps ${PROJECT_SOURCE_DIR}/counters DESTINATION share/setpiece
  FILES_MATCHING PATTERN *.xml PATTERN survey EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/setpiece
  PATTERN *.sh PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/setpiece)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/setpiece RENAME copyright)
install(FILES setpiece.desktop setpiece-editor.desktop DESTINATION share/applications)
install(FILES setpiece.svg setpiece-editor.svg DESTINATION share/icons/hicolor/scalable/apps)

foreach(program ${programs})
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6)
  install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:${program}>\"
    -DVERSION=${PROJECT_VERSION} \"-DOUT=${page}\" -P \"${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${page} DESTINATION share/man/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME setpiece)
set(CPACK_PACKAGE_CONTACT "The Setpiece authors" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "hex-and-counter wargame, with a map editor")
set(CPACK_PACKAGE_DESCRIPTION "Fight historical battles under five rule sets, with enforced rules, exact odds
and an opponent that sees only what its side can see. Draw and print battles
of your own, or play one a thousand times and compare that with history.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-core, libgl1-mesa-dri")
include(CPack)
