# Built only by ./run bench.

add_executable(brevet_bench EXCLUDE_FROM_ALL main.cpp actions.cpp correction.cpp large_game.cpp odds.cpp opening.cpp
               pdf_bench.cpp phones.cpp rosters.cpp ../support/app/large_scenario.cpp)
add_executable(brevet_bare_window EXCLUDE_FROM_ALL bare_window.cpp)
add_library(brevet_paint_probe MODULE EXCLUDE_FROM_ALL paint_probe.cpp)
foreach(target brevet_bench brevet_bare_window brevet_paint_probe)
    brevet_target(${target})
    target_link_libraries(${target} PRIVATE Qt6::Widgets)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generic)
endforeach()
brevet_expose(brevet_bench tests)
target_link_libraries(brevet_bench PRIVATE brevet_forms Qt6::Test)
target_compile_definitions(brevet_bench PRIVATE BREVET_WINDOW="$<TARGET_FILE:brevet>")
add_dependencies(brevet_bench brevet brevet_bare_window brevet_paint_probe)
