# CPack runs this on the staged files, which would otherwise have modes from the builder's umask.
if(CMAKE_HOST_UNIX)
    execute_process(COMMAND chmod -R a+rX,go-w "${CPACK_TEMPORARY_DIRECTORY}"
        COMMAND_ERROR_IS_FATAL ANY)
endif()
