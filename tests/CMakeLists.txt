find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(left_out "^$")
if(WIN32)
    # Windows has no CUPS.
    set(left_out "/print_(server|job_test)\\.")
    # Where Wine shows the files of Linux.
    set(drive Z:)
endif()

# One program holds the tests of several folders. CTest runs each *_test.cpp as a test of its own.
function(brevet_tests target)
    add_executable(${target} support/main.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    brevet_target(${target} FOLDERS ${ARGN} PRECOMPILE <QTest> <QJsonObject> <QJsonArray>)
    brevet_expose(${target} tests)
    target_compile_definitions(${target} PRIVATE BREVET_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE Qt6::Test)
    # Optimising the tests themselves would only lengthen the build.
    target_compile_options(${target} PRIVATE -O0)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "${left_out}")
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        list(FILTER files EXCLUDE REGEX "${left_out}")
        foreach(file IN LISTS files)
            cmake_path(GET file STEM name)
            add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
            set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()

brevet_tests(brevet_engine_tests support/engine engine)
target_link_libraries(brevet_engine_tests PRIVATE brevet_muster)

if(BREVET_SANITIZED)
    brevet_tests(brevet_tests support/app store fuzz)
else()
    brevet_tests(brevet_tests support/app support/window books app store window fuzz)
    target_link_libraries(brevet_tests PRIVATE brevet_forms)
    # The longest start first, so that no core is left idle at the end.
    set_tests_properties(window/every_screen_test books/size_test PROPERTIES COST 100 TIMEOUT 1500)
endif()
if(UNIX AND NOT BREVET_SANITIZED)
    add_subdirectory(bench)
    add_subdirectory(screenshots)
endif()
target_link_libraries(brevet_tests PRIVATE brevet_verbs)
target_compile_definitions(brevet_tests PRIVATE BREVET_CLI="${drive}$<TARGET_FILE:brevet-cli>")
add_dependencies(brevet_tests brevet-cli)

add_subdirectory(fuzz)
