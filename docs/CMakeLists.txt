find_package(Doxygen QUIET OPTIONAL_COMPONENTS doxygen)
if(NOT DOXYGEN_FOUND)
    add_custom_target(docs
        COMMAND "${CMAKE_COMMAND}" -E echo "Doxygen was not found. Install it and run cmake again."
        COMMAND "${CMAKE_COMMAND}" -E false)
    return()
endif()

find_file(BOARDGAMES_DOXYGEN_THEME doxygen-awesome.css
    PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/doxygen-awesome-css)
mark_as_advanced(BOARDGAMES_DOXYGEN_THEME)
set(theme "")
if(BOARDGAMES_DOXYGEN_THEME)
    set(theme "\"${BOARDGAMES_DOXYGEN_THEME}\"")
endif()

# The pages appear in this order.
set(pages README library platforms rules programs files saves solver odds performance stability
    changelog development)
set(pages_dir "${CMAKE_CURRENT_BINARY_DIR}/pages")
list(TRANSFORM pages REPLACE ".+" "\"${pages_dir}/\\0.md\"")
list(JOIN pages " " pages)
configure_file(Doxyfile.in Doxyfile @ONLY)

add_custom_target(docs
    COMMAND "${CMAKE_COMMAND}" -P docs/check_headers.cmake
    COMMAND "${CMAKE_COMMAND}" "-DTO=${pages_dir}" -P docs/copy_pages.cmake
    COMMAND Doxygen::doxygen "${CMAKE_CURRENT_BINARY_DIR}/Doxyfile"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory
        docs/examples "${CMAKE_CURRENT_BINARY_DIR}/html/examples"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Making ${CMAKE_CURRENT_BINARY_DIR}/html/index.html"
    VERBATIM)
