# Each of these builds the project afresh, and uses GNU tools.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(kind static shared)
        boardgames_script_test(packaging.${kind} installed.sh
            ${CMAKE_C_COMPILER} ${kind} ${CMAKE_LIBRARY_ARCHITECTURE})
    endforeach()
    boardgames_script_test(packaging.subproject subproject.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.parents parents.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.sources sources.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.toolchains toolchains.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.small_hosts small_hosts.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.readme readme.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.cpack cpack.sh ${CMAKE_C_COMPILER})
endif()
