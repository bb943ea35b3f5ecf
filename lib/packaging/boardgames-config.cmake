include("${CMAKE_CURRENT_LIST_DIR}/boardgames-targets.cmake")
