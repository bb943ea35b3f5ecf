# Fails on the two gaps that Doxygen passes over: a header without @file, and a bare enum value.
file(GLOB headers "${CMAKE_CURRENT_LIST_DIR}/../include/boardgames/*.h")
foreach(header ${headers})
    file(READ "${header}" text)
    if(NOT text MATCHES "@file")
        message(SEND_ERROR "${header} has no @file comment")
    endif()

    string(REGEX MATCHALL "enum[ a-z_]*{[^}]*}" enums "${text}")
    string(REGEX REPLACE "[A-Z_0-9]+ = [0-9]+,? +/\\*\\*<[^\n]*" "" enums "${enums}")
    if(enums MATCHES "[A-Z][A-Z_0-9]+")
        message(SEND_ERROR "${header}: ${CMAKE_MATCH_0} needs a value and a /**< comment */")
    endif()
endforeach()
