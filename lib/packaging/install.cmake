# Installs the library, its headers and manual, and the files by which other builds find them.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/boardgames")

install(TARGETS boardgames EXPORT boardgames INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/boardgames" TYPE INCLUDE)

# Laid out as in the checkout, so that the links between the pages work.
set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/libboardgames")
file(GLOB pages "${PROJECT_SOURCE_DIR}/docs/*.md")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md"
    DESTINATION "${doc_dir}")
install(FILES ${pages} DESTINATION "${doc_dir}/docs")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/examples" DESTINATION "${doc_dir}/docs")

install(EXPORT boardgames NAMESPACE boardgames:: FILE boardgames-targets.cmake
    DESTINATION "${package_dir}")
write_basic_package_version_file(boardgames-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    "${CMAKE_CURRENT_LIST_DIR}/boardgames-config.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/boardgames-config-version.cmake"
    DESTINATION "${package_dir}")

# Paths are relative to the .pc file itself, so that an install can be moved.
file(RELATIVE_PATH pc_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libs " " system_libs)
list(TRANSFORM boardgames_switches PREPEND " -D" OUTPUT_VARIABLE pc_flags)
list(JOIN pc_flags "" pc_flags)
set(pc_libs "")
set(pc_private_libs "")
if(BUILD_SHARED_LIBS)
    set(pc_private_libs "${system_libs}")
else()
    set(pc_libs "${system_libs}")
endif()

# The library's name may have a suffix for each configuration, which only a second pass can know.
set(pc_file "${CMAKE_CURRENT_BINARY_DIR}/pkgconfig/$<CONFIG>/boardgames.pc")
configure_file("${CMAKE_CURRENT_LIST_DIR}/boardgames.pc.in" boardgames.pc.in @ONLY)
file(GENERATE OUTPUT "${pc_file}" INPUT "${CMAKE_CURRENT_BINARY_DIR}/boardgames.pc.in")
install(FILES "${pc_file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
