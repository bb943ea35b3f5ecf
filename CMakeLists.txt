cmake_minimum_required(VERSION 3.21)

# The version is written once, in the header.
file(STRINGS include/boardgames/core.h version_lines REGEX "^#define BOARDGAMES_VERSION_")
string(REGEX MATCH "MAJOR ([0-9]+).*MINOR ([0-9]+).*PATCH ([0-9]+)" version_lines "${version_lines}")

project(boardgames
    VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3}
    DESCRIPTION "Solitaire Mancala and LCR, with a solver and odds"
    LANGUAGES C)

option(BOARDGAMES_BUILD_APPS "Build the mancala and lcr programs" ${PROJECT_IS_TOP_LEVEL})
option(BOARDGAMES_BUILD_TESTS "Build the tests, if cmocka is found" ${PROJECT_IS_TOP_LEVEL})
option(BOARDGAMES_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(BOARDGAMES_THREADS "Let long jobs use threads" ON)
option(BOARDGAMES_VECTORS "Use vector instructions, if the processor has them" ON)
option(BOARDGAMES_STRICT "Compile lib and apps with many warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Our targets and our checks, FindThreads among them, take these and not a parent project's.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
foreach(setting DEFINITIONS FLAGS INCLUDES LIBRARIES LINK_DIRECTORIES LINK_OPTIONS)
    set(CMAKE_REQUIRED_${setting} "")
endforeach()

include(lib/packaging/small_hosts.cmake)
if(BOARDGAMES_CUSTOM_ALLOCATOR OR BOARDGAMES_NO_OS)
    list(JOIN boardgames_switches ", " switches)
    message(STATUS "Leaving out mancala, lcr and the tests: this library is built with ${switches}")
    set(BOARDGAMES_BUILD_APPS OFF)
    set(BOARDGAMES_BUILD_TESTS OFF)
elseif(MANCALA_MAX_BUCKETS AND BOARDGAMES_BUILD_TESTS)
    message(STATUS "Leaving out the tests: they need the usual MANCALA_MAX_BUCKETS")
    set(BOARDGAMES_BUILD_TESTS OFF)
endif()

if(BOARDGAMES_BUILD_APPS AND NOT WIN32)
    include(CheckIncludeFile)
    check_include_file(termios.h BOARDGAMES_HAS_TERMINAL)
endif()
# Clang may target MSVC's libraries without setting MSVC.
if(BOARDGAMES_BUILD_APPS AND (MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC"
        OR IOS OR EMSCRIPTEN OR NOT (WIN32 OR BOARDGAMES_HAS_TERMINAL)))
    message(STATUS "Leaving out mancala and lcr: they need a console and POSIX or MinGW")
    set(BOARDGAMES_BUILD_APPS OFF)
endif()

if(BOARDGAMES_INSTALL)
    include(GNUInstallDirs)
endif()

# Gives a target the arithmetic and the system interfaces that this project is written against.
function(boardgames_set_dialect target)
    # NaN and infinity have meanings here, whatever a parent project asks of its own arithmetic.
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /fp:precise $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>)
    else()
        # Clang 14 warns unless contraction is put back to its default first.
        target_compile_options(${target} PRIVATE
            $<$<C_COMPILER_ID:Clang,AppleClang>:-ffp-contract=on> -fno-fast-math)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE _CRT_RAND_S __USE_MINGW_ANSI_STDIO=1)
    else()
        target_compile_definitions(${target} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
    endif()
endfunction()

if(MSVC)
    set(boardgames_usual_warnings /W4) # to clang-cl, -Wall means every warning there is
else()
    set(boardgames_usual_warnings -Wall -Wextra)
endif()
if(BOARDGAMES_STRICT AND NOT CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    set(boardgames_warnings ${boardgames_usual_warnings} -Wconversion -Wpedantic -Wshadow
        -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror)
else()
    set(boardgames_warnings "")
endif()

# A Windows DLL has to sit beside the programs that use it.
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

add_subdirectory(lib)
set(CMAKE_UNITY_BUILD OFF) # only the library keeps its files' private names apart
if(BOARDGAMES_BUILD_APPS)
    add_subdirectory(apps)
endif()
if(BOARDGAMES_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(docs)
endif()
if(PROJECT_IS_TOP_LEVEL AND BOARDGAMES_INSTALL)
    include(lib/packaging/cpack.cmake)
endif()
