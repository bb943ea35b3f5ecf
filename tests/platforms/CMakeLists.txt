# Adds a program that checks the answers from a main() of its own.
function(boardgames_answers_test name main)
    add_executable(${name} answers.c ${main})
    target_link_libraries(${name} PRIVATE boardgames::boardgames ${ARGN})
    boardgames_set_dialect(${name})
    add_test(NAME platforms.${name} COMMAND ${name})
    set_tests_properties(platforms.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

# bin/ is for the two games, but a Windows program has to sit beside its DLL.
if(NOT WIN32)
    unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY)
endif()
boardgames_answers_test(answers hosted.c)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING)
    return()
endif()

# Sanitizers and coverage open files, and like a build for debugging they take more stack.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_C_FLAGS MATCHES "sanitize|coverage")
    find_package(Threads REQUIRED)
    boardgames_answers_test(small_stack small_stack.c Threads::Threads)
    boardgames_answers_test(sandbox sandbox.c)
endif()

add_executable(read_cgroup cgroup.c)
target_link_libraries(read_cgroup PRIVATE boardgames_internals)
boardgames_set_dialect(read_cgroup)
boardgames_script_test(platforms.cgroup cgroup.sh $<TARGET_FILE:read_cgroup>)
