# These go ahead of any folders that a parent project gives to every target.
include_directories(BEFORE . ../include)

add_library(boardgames_console STATIC
    console/buffer.c
    console/command.c
    console/content.c
    console/csv.c
    console/fingerprint.c
    console/job.c
    console/limits.c
    console/lines.c
    console/message.c
    console/old_file.c
    console/options.c
    console/output.c
    console/parse.c
    console/progress.c
    console/prompt.c
    console/saver.c
    console/saves.c
    console/seed.c
    console/stdout.c
    console/text.c
    console/typed_path.c)
target_include_directories(boardgames_console PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(boardgames_console PUBLIC boardgames::boardgames)

add_library(boardgames_names STATIC
    lcr/names/heading.c
    lcr/names/name_list.c
    lcr/names/sheet.c
    lcr/names/sheet_report.c
    lcr/names/sheet_text.c
    lcr/players.c)
target_link_libraries(boardgames_names PUBLIC boardgames_console)

add_executable(mancala
    mancala/best_line.c
    mancala/board.c
    mancala/deal.c
    mancala/main.c
    mancala/play.c
    mancala/play_command.c
    mancala/review.c
    mancala/solve_command.c)
add_executable(lcr
    lcr/advice.c
    lcr/dice.c
    lcr/log_command.c
    lcr/main.c
    lcr/odds/command.c
    lcr/odds/histogram.c
    lcr/odds/json.c
    lcr/odds/table.c
    lcr/play.c
    lcr/play_command.c
    lcr/play_log.c
    lcr/screen.c
    lcr/setup.c)
target_link_libraries(mancala PRIVATE boardgames_console)
target_link_libraries(lcr PRIVATE boardgames_names)

if(WIN32)
    enable_language(RC)
    target_sources(boardgames_console PRIVATE console/windows.c)
    target_sources(mancala PRIVATE console/windows.rc)
    target_sources(lcr PRIVATE console/windows.rc)
else()
    target_sources(boardgames_console PRIVATE console/posix.c)
    target_link_libraries(boardgames_console PUBLIC m)
endif()

foreach(target boardgames_console boardgames_names mancala lcr)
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
