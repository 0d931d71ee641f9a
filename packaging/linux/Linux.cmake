set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${here}/brevet.desktop DESTINATION ${share}/applications)
install(FILES ${here}/local.brevet.Brevet.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/brevet-mime.xml DESTINATION ${share}/mime/packages RENAME brevet.xml)
install(FILES ${here}/../brevet.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/../brevet.png DESTINATION ${share}/icons/hicolor/64x64/apps)
install(FILES ${here}/brevet-cli.bash DESTINATION ${share}/bash-completion/completions RENAME brevet-cli)
install(FILES ${here}/brevet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(CODE "set(program \"$<TARGET_FILE:brevet-cli>\")
              set(man_folder \"${CMAKE_INSTALL_MANDIR}/man1\")
              set(page \"${CMAKE_CURRENT_BINARY_DIR}/brevet-cli.1\")
              include(\"${here}/InstallManPage.cmake\")")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/DebianPolicy.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee's assistant for miniature wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Brevet sits beside a real table. The umpire measures and declares; Brevet
keeps the rosters and the clock, works out fire, melee and morale with every
modifier shown, and prints the log. It has a window and a command line.")
