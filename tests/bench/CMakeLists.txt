foreach(baseline lcr_plain mancala_bfs)
    add_executable(${baseline} baselines/${baseline}.c)
    target_compile_options(${baseline} PRIVATE -O2)
endforeach()

add_executable(benchmark
    lines.c main.c measure.c odds.c puzzles.c scale.c solver.c solver_jobs.c)
target_link_libraries(benchmark PRIVATE boardgames_internals)
boardgames_set_dialect(benchmark)
add_dependencies(benchmark lcr lcr_plain mancala mancala_bfs)
target_compile_definitions(benchmark PRIVATE
    TEST_DATA="${test_data}"
    MANCALA="$<TARGET_FILE:mancala>"
    MANCALA_BASELINE="$<TARGET_FILE:mancala_bfs>"
    LCR="$<TARGET_FILE:lcr>"
    LCR_BASELINE="$<TARGET_FILE:lcr_plain>")

set(BOARDGAMES_BENCH_OTHER "" CACHE FILEPATH
    "Another build's libboardgames.a, of release 1.2 or later, to time this one against")
foreach(job line_job odds_job solver_job)
    string(TOUPPER ${job} macro)
    add_executable(${job} ${job}.c)
    target_link_libraries(${job} PRIVATE boardgames_internals)
    add_dependencies(benchmark ${job})
    target_compile_definitions(benchmark PRIVATE ${macro}="$<TARGET_FILE:${job}>")
    if(BOARDGAMES_BENCH_OTHER)
        add_executable(other_${job} ${job}.c)
        target_include_directories(other_${job} PRIVATE "${PROJECT_SOURCE_DIR}/include")
        target_link_libraries(other_${job} PRIVATE "${BOARDGAMES_BENCH_OTHER}" Threads::Threads m)
        add_dependencies(benchmark other_${job})
        target_compile_definitions(benchmark PRIVATE OTHER_${macro}="$<TARGET_FILE:other_${job}>")
    endif()
endforeach()

add_custom_target(bench COMMAND benchmark USES_TERMINAL)
