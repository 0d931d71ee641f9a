# Run on installing. The verbs come from the program's own --help, so the page cannot fall behind.
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en ${program} --help --lang en
                OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "\n\n(  .*\n)\n" verbs "${help}")
string(REPLACE "\\" "\\e" verbs "\n${CMAKE_MATCH_1}")
string(REPLACE "-" "\\-" verbs "${verbs}")
string(REGEX REPLACE "\n  ([^ \n]+)([^\n]*)\n +" "\n.TP\n\\\\fB\\1\\\\fR\\2\n\\\\&" verbs "${verbs}")
string(STRIP "${verbs}" verbs)
configure_file(${CMAKE_CURRENT_LIST_DIR}/brevet-cli.1.in ${page} @ONLY)
cmake_path(ABSOLUTE_PATH man_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
file(INSTALL ${page} DESTINATION ${man_folder})
# After `sudo cmake --install`, it would stay in the build folder as root's.
file(REMOVE ${page})
