# CPack runs this on the staged files. It adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

# An archive that is made by CMake holds a time, which would make each package differ.
function(compress file)
    execute_process(COMMAND gzip -9 --no-name --force "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
file(GLOB man_pages "${share}/man/man6/*.6")
foreach(page ${man_pages})
    # Debian's own package mancala has a mancala.6. A suffix is its way to keep two pages apart.
    file(RENAME "${page}" "${page}boardgames")
    compress("${page}boardgames")
endforeach()

set(doc "${share}/doc/libboardgames")
file(COPY_FILE "${doc}/LICENSE" "${doc}/copyright")

# Debian's tools parse this file, so it only points to the real one. The project has no address.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog"
    "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * The changes of every release are in docs/changelog.md, in this folder.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT} <>  ${now}\n")
compress("${doc}/changelog")
