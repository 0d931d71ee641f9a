# Run by CPack on the staged files: Debian wants a changelog, and both it and the man pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/brevet/changelog
     "brevet (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Built from the source repository, whose history lists the changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(CHMOD ${share}/doc/brevet/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
# Debian wants every licence in the one file.
file(READ ${share}/doc/brevet/copyright-inter typeface_licence)
string(REGEX REPLACE "^Format:[^\n]*\n" "" typeface_licence "${typeface_licence}")
file(APPEND ${share}/doc/brevet/copyright "\nThe Inter typeface is compiled into the programs, under these terms.\n\n"
     "${typeface_licence}")
file(REMOVE ${share}/doc/brevet/copyright-inter)
file(GLOB pages ${share}/man/man*/*)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/brevet/changelog COMMAND_ERROR_IS_FATAL ANY)
