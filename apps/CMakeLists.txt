add_library(boardgames_app_common STATIC
    common/app.c
    common/args.c
    common/job.c
    common/output.c
    common/prompt.c
    common/saves.c
    common/text/buffer.c
    common/text/csv.c
    common/text/lines.c
    common/text/parse.c
    common/text/path.c
    common/text/unicode.c
    common/system/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_include_directories(boardgames_app_common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(boardgames_app_common PUBLIC boardgames::boardgames
    $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

add_executable(mancala
    mancala/advice.c
    mancala/board.c
    mancala/main.c
    mancala/play.c
    mancala/save_file.c
    mancala/solve.c)
add_executable(lcr
    lcr/dice.c
    lcr/log.c
    lcr/main.c
    lcr/names.c
    lcr/save_file.c
    lcr/setup.c
    lcr/show.c
    lcr/odds/command.c
    lcr/odds/histogram.c
    lcr/odds/json.c
    lcr/odds/report.c
    lcr/play/command.c
    lcr/play/dialogue.c
    lcr/play/table.c
    lcr/play/victims.c)
target_link_libraries(mancala PRIVATE boardgames_app_common)
target_link_libraries(lcr PRIVATE boardgames_app_common)
if(WIN32)
    enable_language(RC)
    target_sources(mancala PRIVATE common/system/windows.rc)
    target_sources(lcr PRIVATE common/system/windows.rc)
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
