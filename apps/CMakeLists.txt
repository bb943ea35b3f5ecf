add_library(boardgames_app_common STATIC
    common/app.c
    common/args.c
    common/job.c
    common/lines.c
    common/load.c
    common/output.c
    common/parse.c
    common/path.c
    common/prompt.c
    common/text.c
    system/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_include_directories(boardgames_app_common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(boardgames_app_common PUBLIC boardgames::boardgames)

add_executable(mancala mancala/advice.c mancala/main.c mancala/play.c mancala/solve.c)
add_executable(lcr
    lcr/json.c
    lcr/log.c
    lcr/main.c
    lcr/odds.c
    lcr/play.c
    lcr/play_log.c
    lcr/players.c
    lcr/report.c
    lcr/show.c
    lcr/victims.c)
target_link_libraries(mancala PRIVATE boardgames_app_common)
target_link_libraries(lcr PRIVATE boardgames_app_common)
if(WIN32)
    enable_language(RC)
    target_sources(mancala PRIVATE system/windows.rc)
    target_sources(lcr PRIVATE system/windows.rc)
else()
    find_package(Iconv REQUIRED) # part of libc, except on macOS and OpenBSD
    target_link_libraries(boardgames_app_common PUBLIC Iconv::Iconv m)
endif()

foreach(target boardgames_app_common mancala lcr)
    boardgames_set_dialect(${target})
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C>:${boardgames_warnings}>")
endforeach()

if(BOARDGAMES_INSTALL)
    if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
        # Relative to the programs, so that an install can be moved.
        file(RELATIVE_PATH to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
        set_target_properties(mancala lcr PROPERTIES
            INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_lib}")
    endif()
    install(TARGETS mancala lcr)
    install(FILES ../docs/man/mancala.6 ../docs/man/lcr.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endif()
