# Included by app/CMakeLists.txt: compiles the catalogues into the programs.

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/brevet_*.ts)
set(compiled)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${name}.qm COMMAND Qt6::lrelease -silent ${catalogue} -qm ${name}.qm DEPENDS ${catalogue})
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()

qt_add_resources(brevet_app i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

if(BUILD_TESTING AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 3.9 COMPONENTS Interpreter)
    if(Python3_FOUND)
        add_test(NAME translations/catalogues COMMAND Python3::Interpreter ${CMAKE_CURRENT_LIST_DIR}/catalogues.py check
                 --lupdate $<TARGET_FILE:Qt6::lupdate>)
    endif()
endif()
