add_library(brevet_rules STATIC)
brevet_target(brevet_rules FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PRECOMPILE <array>)
brevet_expose(brevet_rules rules)
# The shared toml++: header-only with asserts on, it aborts on some typos.
target_link_libraries(brevet_rules PUBLIC Boost::headers fmt::fmt PRIVATE tomlplusplus::tomlplusplus)

# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
target_include_directories(brevet_rules SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(brevet_rules PRIVATE ${UTF8PROC_LIBRARY})
