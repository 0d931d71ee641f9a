# An ordinary build only compiles the entry point, so that lint and the compiler see it. brevet_tests runs the targets.
option(BREVET_FUZZ "Link the libFuzzer program; needs Clang" OFF)

if(BREVET_FUZZ)
    add_executable(brevet_fuzz main.cpp targets.cpp ${PROJECT_SOURCE_DIR}/app/table/command.cpp ${PROJECT_SOURCE_DIR}/app/table/verbs.cpp ${PROJECT_SOURCE_DIR}/app/table/action_words.cpp
                               ${PROJECT_SOURCE_DIR}/app/text/encoding.cpp)
    target_compile_definitions(brevet_fuzz PRIVATE BREVET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(brevet_fuzz PRIVATE brevet_muster Qt6::Core)
    target_link_options(brevet_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(brevet_fuzz OBJECT main.cpp)
endif()
brevet_target(brevet_fuzz)
target_include_directories(brevet_fuzz PRIVATE ${PROJECT_SOURCE_DIR})
