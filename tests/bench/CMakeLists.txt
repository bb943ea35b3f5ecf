foreach(baseline lcr_plain mancala_bfs)
    add_executable(${baseline} baselines/${baseline}.c)
    target_compile_options(${baseline} PRIVATE -O2)
endforeach()

add_executable(solver_job solver_job.c)
target_link_libraries(solver_job PRIVATE boardgames_internals)

add_executable(benchmark main.c measure.c odds.c puzzles.c scale.c solver.c solver_jobs.c)
target_link_libraries(benchmark PRIVATE boardgames_internals)
boardgames_set_dialect(benchmark)
add_dependencies(benchmark lcr lcr_plain mancala mancala_bfs solver_job)
target_compile_definitions(benchmark PRIVATE
    TEST_DATA="${test_data}"
    MANCALA="$<TARGET_FILE:mancala>"
    MANCALA_BASELINE="$<TARGET_FILE:mancala_bfs>"
    SOLVER_JOB="$<TARGET_FILE:solver_job>"
    LCR="$<TARGET_FILE:lcr>"
    LCR_BASELINE="$<TARGET_FILE:lcr_plain>")

set(BOARDGAMES_BENCH_OTHER "" CACHE FILEPATH
    "Another build's libboardgames.a, of release 1.2 or later, to time the solver against")
if(BOARDGAMES_BENCH_OTHER)
    add_executable(other_solver_job solver_job.c)
    target_include_directories(other_solver_job PRIVATE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(other_solver_job PRIVATE "${BOARDGAMES_BENCH_OTHER}" Threads::Threads m)
    add_dependencies(benchmark other_solver_job)
    target_compile_definitions(benchmark PRIVATE
        OTHER_SOLVER_JOB="$<TARGET_FILE:other_solver_job>")
endif()

add_custom_target(bench COMMAND benchmark USES_TERMINAL)
