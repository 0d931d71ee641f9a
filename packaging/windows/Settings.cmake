# Included by the top CMakeLists.txt in a build for Windows, against what libraries.sh has made.

find_path(BREVET_WINDOWS_HEADERS toml++/toml.h REQUIRED)
foreach(library Boost::headers fmt::fmt tomlplusplus::tomlplusplus)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${BREVET_WINDOWS_HEADERS})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
# With its asserts on, toml++ aborts on some typos.
target_compile_definitions(tomlplusplus::tomlplusplus INTERFACE NDEBUG TOML_ENABLE_WINDOWS_COMPAT=0)

add_compile_definitions(UTF8PROC_STATIC)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Every thread gets this stack. The limits on the depth of formulas assume the 8 MiB of Linux.
add_link_options(-Wl,--stack,8388608)

add_library(brevet_exit STATIC ${CMAKE_CURRENT_LIST_DIR}/exit.cpp)
link_libraries(brevet_exit -Wl,--wrap=exit)
