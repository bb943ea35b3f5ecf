# Each of these builds the project afresh, and uses GNU tools.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    boardgames_script_test(packaging.static installed.sh ${CMAKE_C_COMPILER} static)
    boardgames_script_test(packaging.shared installed.sh ${CMAKE_C_COMPILER} shared)
    boardgames_script_test(packaging.subproject subproject.sh ${CMAKE_C_COMPILER})
    boardgames_script_test(packaging.cpack cpack.sh ${CMAKE_C_COMPILER})
endif()
