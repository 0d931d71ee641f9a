cmake_minimum_required(VERSION 3.25)
project(Brevet VERSION 0.1.0 DESCRIPTION "A referee's assistant for miniature wargames" LANGUAGES CXX)

option(BREVET_ENGINE_ONLY "Build only the engine and its tests" OFF)
option(BREVET_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(BREVET_PRECOMPILE "Use precompiled headers" ON)
option(BUILD_TESTING "Build the tests" ON)

include(cmake/Targets.cmake)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql Widgets PrintSupport Concurrent)

add_subdirectory(rules)
if(NOT BREVET_ENGINE_ONLY)
    add_subdirectory(app)
    add_subdirectory(forms)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
