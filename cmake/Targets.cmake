# Settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise position-independent code may not inline any function that another library could replace.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Told that the compiler has concepts, the moc of Qt 6.4 reads <concepts> and fails on it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# Lint needs the generated headers without building any library.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Each layer is included by its path from the root, as in "rules/play/state.h". A target sees only a link to its own
# folder and to those of the layers that it links, so an include against the grain does not compile.
function(brevet_expose target layer)
    cmake_path(GET layer FILENAME name)
    cmake_path(GET layer PARENT_PATH parent)
    set(view ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${layer} ${view}/${layer} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${view})
endfunction()

# brevet_target(name FOLDERS folder... [PRECOMPILE header...]) gives an existing target every source in the folders.
function(brevet_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PRECOMPILE")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/*.ui)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        if(WIN32)
            list(FILTER sources EXCLUDE REGEX "_unix\\.cpp$")
        else()
            list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
        endif()
        target_sources(${target} PRIVATE ${sources})
        # The macros of windows.h must not reach their neighbours.
        list(FILTER sources INCLUDE REGEX "windows[^/]*\\.cpp$")
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS BREVET_VERSION="${PROJECT_VERSION}")
    # Aggregates here are built from their leading members on purpose; the rest have defaults.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports these inside std::string and std::variant when it optimises (its bugs 105329 and 80635).
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${BREVET_WARNINGS_AS_ERRORS})
    if(BREVET_PRECOMPILE AND arg_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE <algorithm> <deque> <functional> <map> <memory> <optional> <set>
                                  <span> <string> <variant> <vector> ${arg_PRECOMPILE})
    endif()
endfunction()
