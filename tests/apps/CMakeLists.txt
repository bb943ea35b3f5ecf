# Only the first makes sense under every emulator, where the widths of letters may be unknown.
set(suites portable)
if(WIN32 OR NOT CMAKE_CROSSCOMPILING)
    list(APPEND suites system_calls)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND suites command_line files late_files lcr mancala names old_files paths play play_log
        privileged sheets terminal)
endif()

foreach(suite ${suites})
    boardgames_script_test(apps.${suite} ${suite}.sh
        $<TARGET_FILE:mancala> $<TARGET_FILE:lcr> ${CMAKE_CROSSCOMPILING_EMULATOR})
endforeach()

# Tests an lcr that is linked with a mock.
function(boardgames_mocked_test name)
    add_executable(lcr_${name} $<TARGET_OBJECTS:lcr> ${name}.c)
    target_link_libraries(lcr_${name} PRIVATE boardgames_names)
    target_link_options(lcr_${name} PRIVATE ${ARGN})
    set_target_properties(lcr_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
    boardgames_set_dialect(lcr_${name})
    boardgames_script_test(apps.${name} ${name}.sh
        $<TARGET_FILE:mancala> $<TARGET_FILE:lcr_${name}> ${CMAKE_CROSSCOMPILING_EMULATOR})
endfunction()

if(MINGW AND NOT BUILD_SHARED_LIBS)
    boardgames_mocked_test(no_file_ids)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    boardgames_mocked_test(failing_replay LINKER:--wrap=lcr_match_replay)
    boardgames_mocked_test(unlinked_descriptors LINKER:--wrap=readlink,--wrap=stat,--wrap=stat64)
endif()
