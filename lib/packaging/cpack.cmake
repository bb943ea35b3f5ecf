# `cpack -G DEB` makes a Debian package, and the package_source target a source archive.
set(CPACK_PACKAGE_NAME libboardgames)
set(CPACK_PACKAGE_VENDOR "The libboardgames contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "A C library, its headers, and the console programs mancala and lcr.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The patterns see whole paths, so they are anchored: the checkout may itself be under a "build".
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|\\.git)(/|$)")
cmake_path(IS_PREFIX PROJECT_SOURCE_DIR "${PROJECT_BINARY_DIR}" builds_in_checkout)
if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/in_source.cmake")
elseif(builds_in_checkout)
    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" binary_pattern "${PROJECT_BINARY_DIR}")
    list(APPEND CPACK_SOURCE_IGNORE_FILES "^${binary_pattern}(/|$)")
endif()
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "libboardgames-${PROJECT_VERSION}")

include(CPack)
