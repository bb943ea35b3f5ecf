add_library(boardgames
    core/cgroup.c
    core/clock.c
    core/job.c
    core/large_block.c
    core/options.c
    core/rng.c
    core/save_text.c
    core/status.c
    core/system_seed.c
    core/threads.c
    core/version.c
    core/writer.c
    lcr/format.c
    lcr/game.c
    lcr/history.c
    lcr/load.c
    lcr/match.c
    lcr/match_load.c
    lcr/match_save.c
    lcr/name.c
    lcr/play.c
    lcr/save.c
    lcr/turn.c)
add_library(boardgames::boardgames ALIAS boardgames)
add_subdirectory(lcr/odds)
add_subdirectory(mancala)

boardgames_set_dialect(boardgames)
target_compile_options(boardgames PRIVATE ${boardgames_warnings})
# A parent project may have headers of the same names, in folders that it gives to every target.
target_include_directories(boardgames BEFORE
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(boardgames PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL BOARDGAMES_BUILDING_SHARED)

target_compile_definitions(boardgames PUBLIC ${boardgames_switches})
if(BOARDGAMES_NO_OS)
    set(BOARDGAMES_THREADS OFF)
else()
    # So that the static library can go into someone's plug-in.
    set_target_properties(boardgames PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
if(NOT BOARDGAMES_VECTORS)
    target_compile_definitions(boardgames PRIVATE BOARDGAMES_NO_VECTORS)
endif()

# Plain flags, not FindThreads' target, which a project without C could not find again.
set(system_libs "")
if(NOT WIN32)
    set(system_libs -lm)
endif()
if(BOARDGAMES_THREADS AND NOT WIN32)
    find_package(Threads)
    list(PREPEND system_libs ${CMAKE_THREAD_LIBS_INIT}) # none where libc has threads, or stubs
endif()
if(NOT BOARDGAMES_THREADS OR NOT (boardgames_knows_system OR Threads_FOUND))
    target_compile_definitions(boardgames PRIVATE BOARDGAMES_NO_THREADS)
endif()
# Private flags of a static library are exported in a form that Meson 1.0 drops.
if(BUILD_SHARED_LIBS)
    target_link_libraries(boardgames PRIVATE ${system_libs})
else()
    target_link_libraries(boardgames PUBLIC ${system_libs})
endif()

if(BOARDGAMES_INSTALL)
    include(packaging/install.cmake)
endif()
