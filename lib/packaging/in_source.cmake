# CPack reads this in an in-source build, whose products cannot be told from the sources.
if(CPACK_INSTALLED_DIRECTORIES)
    message(FATAL_ERROR "A source archive needs a clean checkout and a build folder of its own.")
endif()
