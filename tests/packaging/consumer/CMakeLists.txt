# Someone else's project. WAY says how it gets the library, and FROM from where.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
enable_testing()

if(WAY STREQUAL "find_package")
    find_package(boardgames 1 REQUIRED)
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory("${FROM}" boardgames)
else()
    include(FetchContent)
    FetchContent_Declare(boardgames GIT_REPOSITORY "${FROM}" GIT_TAG main)
    FetchContent_MakeAvailable(boardgames)
endif()

add_executable(consumer main.c)
add_executable(consumer_cpp main.cpp)
target_link_libraries(consumer PRIVATE boardgames::boardgames)
target_link_libraries(consumer_cpp PRIVATE boardgames::boardgames)
