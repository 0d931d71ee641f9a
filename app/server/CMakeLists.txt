add_library(brevet_server STATIC)
brevet_target(brevet_server FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PRECOMPILE <QObject> <QString> <QJsonObject> <QJsonArray>)
set_target_properties(brevet_server PROPERTIES AUTOMOC ON)
target_link_libraries(brevet_server PUBLIC brevet_app Qt6::Network PRIVATE Boost::headers)

# Debian's qrcodegen has no CMake package.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_include_directories(brevet_server SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(brevet_server PRIVATE ${QRCODEGEN_LIBRARY} $<$<PLATFORM_ID:Windows>:ws2_32 mswsock>)

# Asio brings windows.h, and takes twice as long to compile when it is optimised.
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -O0)

file(GLOB page CONFIGURE_DEPENDS page/*)
qt_add_resources(brevet_server page PREFIX /page BASE page FILES ${page})
