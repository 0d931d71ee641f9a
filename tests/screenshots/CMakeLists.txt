# Built only by ./run screenshots.

add_executable(brevet_screenshots EXCLUDE_FROM_ALL screenshots.cpp few_colours.cpp ../support/main.cpp
               ../support/window/painted_text.cpp ../support/window/umpire.cpp)
brevet_target(brevet_screenshots)
brevet_expose(brevet_screenshots tests)
set_target_properties(brevet_screenshots PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(brevet_screenshots PRIVATE BREVET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(brevet_screenshots PRIVATE brevet_forms Qt6::Test)
