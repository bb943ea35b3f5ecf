foreach(baseline lcr_plain mancala_bfs)
    add_executable(${baseline} baselines/${baseline}.c)
    target_compile_options(${baseline} PRIVATE -O2)
endforeach()

add_executable(benchmark main.c measure.c odds.c puzzles.c scale.c solver.c)
target_link_libraries(benchmark PRIVATE boardgames_internals)
boardgames_set_dialect(benchmark)
add_dependencies(benchmark lcr lcr_plain mancala mancala_bfs)
target_compile_definitions(benchmark PRIVATE
    TEST_DATA="${test_data}"
    MANCALA="$<TARGET_FILE:mancala>"
    MANCALA_BASELINE="$<TARGET_FILE:mancala_bfs>"
    LCR="$<TARGET_FILE:lcr>"
    LCR_BASELINE="$<TARGET_FILE:lcr_plain>")

add_custom_target(bench COMMAND benchmark USES_TERMINAL)
