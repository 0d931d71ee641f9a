# macOS has no system Qt, so it is copied beside the programs. These rules are untested.
set(window brevet.app)
set(plugin_folder brevet.app/Contents/PlugIns)
set(CPACK_GENERATOR DragNDrop)

# brevet-cli lays out pages with this plugin, which Qt's deploy tools leave out.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${plugin_folder}/platforms)

set(deploy_script ${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
file(GENERATE OUTPUT ${deploy_script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(
    EXECUTABLE \"${window}\"
    ADDITIONAL_EXECUTABLES \"${program_folder}/$<TARGET_FILE_NAME:brevet-cli>\"
    ADDITIONAL_MODULES \"${plugin_folder}/platforms/$<TARGET_FILE_NAME:Qt6::QOffscreenIntegrationPlugin>\"
    GENERATE_QT_CONF)
")
install(SCRIPT ${deploy_script})
