set(test_data "${CMAKE_CURRENT_SOURCE_DIR}/data")

add_compile_options("$<$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>:${boardgames_usual_warnings}>")

# Adds a test that runs a bash script. The script exits 77 if a tool that it needs is missing.
function(boardgames_script_test name script)
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

add_subdirectory(platforms)
if(BOARDGAMES_BUILD_APPS)
    add_subdirectory(apps)
endif()
if(CMAKE_CROSSCOMPILING OR WIN32)
    return()
endif()

# The library with its internal names in reach, even when it is built shared.
find_package(Threads REQUIRED)
add_library(boardgames_internals STATIC $<TARGET_OBJECTS:boardgames>)
target_include_directories(boardgames_internals PUBLIC
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/lib")
target_compile_definitions(boardgames_internals PUBLIC
    $<TARGET_PROPERTY:boardgames,COMPILE_DEFINITIONS>)
target_link_libraries(boardgames_internals PUBLIC Threads::Threads m)
set_target_properties(boardgames_internals PROPERTIES LINKER_LANGUAGE C)

unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY) # bin/ is for the two games
find_package(cmocka CONFIG QUIET)
if(cmocka_FOUND)
    add_subdirectory(unit)
else()
    message(STATUS "cmocka not found: no unit tests (tests/run installs it)")
endif()
add_subdirectory(examples)
add_subdirectory(packaging)
if(BOARDGAMES_BUILD_APPS)
    add_subdirectory(bench)
    add_subdirectory(fuzz)
endif()
