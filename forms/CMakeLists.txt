add_library(brevet_forms STATIC)
brevet_target(brevet_forms FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PRECOMPILE <QWidget> <QDialog> <QApplication> <QBoxLayout>
              <QLabel> <QLineEdit> <QPushButton> <QComboBox> <QHeaderView>)
brevet_expose(brevet_forms forms)
set_target_properties(brevet_forms PROPERTIES AUTOMOC ON AUTOUIC ON)
target_link_libraries(brevet_forms PUBLIC brevet_server Qt6::Widgets Qt6::PrintSupport)
if(UNIX)
    find_package(Cups REQUIRED)
    target_link_libraries(brevet_forms PUBLIC ${CUPS_LIBRARIES})
endif()

qt_add_executable(brevet WIN32 MACOSX_BUNDLE main.cpp)
brevet_target(brevet)
target_link_libraries(brevet PRIVATE brevet_forms)
qt_add_resources(brevet icon BASE ${PROJECT_SOURCE_DIR}/packaging PREFIX / FILES ${PROJECT_SOURCE_DIR}/packaging/brevet.png)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(brevet_forms manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

set_source_files_properties(${PROJECT_SOURCE_DIR}/LICENSE PROPERTIES QT_RESOURCE_ALIAS brevet.txt)
set_source_files_properties(${BREVET_TYPEFACE_LICENCE} PROPERTIES QT_RESOURCE_ALIAS inter.txt)
qt_add_resources(brevet_forms licences PREFIX /licences FILES ${PROJECT_SOURCE_DIR}/LICENSE ${BREVET_TYPEFACE_LICENCE})
