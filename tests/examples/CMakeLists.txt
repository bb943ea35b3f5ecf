# Compiles and runs the examples in docs/examples. After the output may come the seed that the
# system is to give, where it can be made to; elsewhere such an example only has to succeed.
function(boardgames_example_test name source expected_output)
    add_executable(example_${name} "${source}")
    target_link_libraries(example_${name} PRIVATE boardgames::boardgames)
    set_target_properties(example_${name} PROPERTIES C_STANDARD 99)
    if(ARGN AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_sources(example_${name} PRIVATE fixed_seed.c)
        target_compile_definitions(example_${name} PRIVATE FIXED_SEED=${ARGN})
    elseif(ARGN)
        set(expected_output "")
    endif()
    # The exit status is printed, since ctest ignores it when it matches output.
    add_test(NAME example.${name} COMMAND sh -c "\"$0\"; echo exit $?" $<TARGET_FILE:example_${name}>)
    set_tests_properties(example.${name} PROPERTIES
        PASS_REGULAR_EXPRESSION "${expected_output}\nexit 0")
endfunction()

set(examples "${PROJECT_SOURCE_DIR}/docs/examples")
boardgames_example_test(choose_victims "${examples}/choose_victims.c" "takes 1 from .* won with [^\n]*" 1)
boardgames_example_test(custom_generator "${examples}/custom_generator.c" "^Ann rolls LdC")
boardgames_example_test(game_loop "${examples}/game_loop.c" "Proven after [0-9]+ frames?: 43 moves")
boardgames_example_test(hint "${examples}/hint.c" "^Play bucket [1-5]: 11 moves, proven best")
boardgames_example_test(move_costs "${examples}/move_costs.c" "32m[^\n]* 8 costs known")
boardgames_example_test(play_lcr "${examples}/play_lcr.c" "Harry won with 2 chips! [^\n]* 16 chips.")
boardgames_example_test(play_mancala "${examples}/play_mancala.c" ">> 9 <<.*Won in [0-9]+ moves.")
boardgames_example_test(recap "${examples}/recap.c" "Cy: .10 points\n.*Cy won, and Cy rolled luckiest." 1)
boardgames_example_test(robbing_bot "${examples}/robbing_bot.c" "The bot robs .*The bot wins[^\n]*" 4)
boardgames_example_test(save_and_resume "${examples}/save_and_resume.c" "^Both end the same way.")
