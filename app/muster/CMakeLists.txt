# Reads and writes orders of battle. It needs the engine and no Qt, and the engine cannot see it.
add_library(brevet_muster STATIC)
brevet_target(brevet_muster FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PRECOMPILE <array>)
brevet_expose(brevet_muster app/muster)
target_link_libraries(brevet_muster PUBLIC brevet_rules)
