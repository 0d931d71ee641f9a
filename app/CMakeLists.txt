add_library(brevet_app STATIC)
brevet_target(brevet_app FOLDERS text work library charts store game table rosters report authoring practice PRECOMPILE <QObject> <QString> <QJsonObject> <QJsonArray>)
brevet_expose(brevet_app app)
set_target_properties(brevet_app PROPERTIES AUTOMOC ON)
target_link_libraries(brevet_app PUBLIC brevet_muster Qt6::Core Qt6::Gui Qt6::Sql Qt6::Concurrent)
target_link_libraries(brevet_app PRIVATE tomlplusplus::tomlplusplus)
find_package(ZLIB REQUIRED)

# Debian's minizip has no CMake package.
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
target_include_directories(brevet_app SYSTEM PUBLIC ${MINIZIP_INCLUDE_DIR})
target_link_libraries(brevet_app PUBLIC ${MINIZIP_LIBRARY} ZLIB::ZLIB)

file(GLOB_RECURSE bundled_data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.toml)
qt_add_resources(brevet_app data PREFIX /data BASE ${PROJECT_SOURCE_DIR}/data FILES ${bundled_data})

find_path(BREVET_TYPEFACE_DIR Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The folder that holds the Inter typeface")
qt_add_resources(brevet_app typeface PREFIX /typeface BASE ${BREVET_TYPEFACE_DIR} OPTIONS --no-compress
                 FILES ${BREVET_TYPEFACE_DIR}/Inter-SemiBold.otf ${BREVET_TYPEFACE_DIR}/Inter-Bold.otf
                       ${BREVET_TYPEFACE_DIR}/Inter-Regular.otf)
# Its licence must go wherever it goes. Debian calls the file "copyright", and the typeface's own download LICENSE.txt.
find_file(BREVET_TYPEFACE_LICENCE NAMES LICENSE.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED
          PATHS ${BREVET_TYPEFACE_DIR} ${BREVET_TYPEFACE_DIR}/../.. /usr/share/doc/fonts-inter
          DOC "The licence of the Inter typeface")
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)

add_library(brevet_verbs STATIC)
brevet_target(brevet_verbs FOLDERS cli PRECOMPILE <QObject> <QString> <QJsonObject> <QJsonArray>)
target_link_libraries(brevet_verbs PUBLIC brevet_server)

add_executable(brevet-cli cli/main.cpp)
brevet_target(brevet-cli)
target_link_libraries(brevet-cli PRIVATE brevet_verbs)
