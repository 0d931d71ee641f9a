add_library(brevet_rules STATIC)
brevet_target(brevet_rules FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PRECOMPILE <array>)
brevet_expose(brevet_rules rules)
# The shared toml++: header-only with asserts on, it aborts on some typos.
target_link_libraries(brevet_rules PUBLIC Boost::headers fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
