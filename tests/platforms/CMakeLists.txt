add_executable(answers answers.c)
target_link_libraries(answers PRIVATE boardgames::boardgames)
boardgames_set_dialect(answers)
add_test(NAME platforms.answers COMMAND answers)
set_tests_properties(platforms.answers PROPERTIES TIMEOUT 900)
# bin/ is for the two games, but a Windows program has to sit beside its DLL.
if(NOT WIN32)
    set_target_properties(answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endif()
