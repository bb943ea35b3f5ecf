# Only the first makes sense under an emulator.
set(suites portable)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND suites command_line files lcr mancala names paths play privileged terminal)
endif()

foreach(suite ${suites})
    boardgames_script_test(apps.${suite} ${suite}.sh
        $<TARGET_FILE:mancala> $<TARGET_FILE:lcr> ${CMAKE_CROSSCOMPILING_EMULATOR})
endforeach()
