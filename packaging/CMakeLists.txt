# What `cmake --install` installs, and how CPack packs it.
if(WIN32)
    include(windows/Windows.cmake)
    return()
endif()

include(GNUInstallDirs)

if(APPLE)
    set(program_folder brevet.app/Contents/MacOS)
    set(manual_folder brevet.app/Contents/Resources)
    set_target_properties(brevet PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in
                                            MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
else()
    set(program_folder ${CMAKE_INSTALL_BINDIR})
    set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/brevet)
endif()

install(TARGETS brevet brevet-cli RUNTIME DESTINATION ${program_folder} BUNDLE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual_folder} OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual_folder} RENAME copyright)
install(FILES ${BREVET_TYPEFACE_LICENCE} DESTINATION ${manual_folder} RENAME copyright-inter)

set(CPACK_PACKAGE_NAME brevet)
set(CPACK_PACKAGE_VENDOR "The Brevet maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

if(APPLE)
    include(macos/DeployQt.cmake)
else()
    include(linux/Linux.cmake)
endif()
include(CPack)
