add_library(boardgames
    core/clock.c
    core/helper.c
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
    lcr/load.c
    lcr/name.c
    lcr/odds/exact/exact.c
    lcr/odds/exact/flow.c
    lcr/odds/exact/level.c
    lcr/odds/exact/workspace.c
    lcr/odds/lengths.c
    lcr/odds/methods.c
    lcr/odds/odds.c
    lcr/odds/position.c
    lcr/odds/simulator/estimate.c
    lcr/odds/simulator/lanes.c
    lcr/odds/simulator/lanes_128.c
    lcr/odds/simulator/lanes_256.c
    lcr/odds/simulator/lanes_512.c
    lcr/odds/simulator/plain.c
    lcr/odds/simulator/simulate.c
    lcr/play.c
    lcr/save.c
    lcr/turn.c
    mancala/format.c
    mancala/game.c
    mancala/save.c
    mancala/solver/beam/beam.c
    mancala/solver/credit.c
    mancala/solver/first_line/greedy.c
    mancala/solver/first_line/sweep.c
    mancala/solver/proof/fit.c
    mancala/solver/proof/floor.c
    mancala/solver/proof/packing.c
    mancala/solver/proof/proof.c
    mancala/solver/proof/set.c
    mancala/solver/proof/side.c
    mancala/solver/solution.c
    mancala/solver/solver.c
    mancala/sow.c)
add_library(boardgames::boardgames ALIAS boardgames)

# Each of these compiles the same kernel, under the same private names.
set_source_files_properties(
    lcr/odds/simulator/lanes_128.c
    lcr/odds/simulator/lanes_256.c
    lcr/odds/simulator/lanes_512.c
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

boardgames_set_dialect(boardgames)
target_compile_options(boardgames PRIVATE ${boardgames_warnings})
target_include_directories(boardgames
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(boardgames PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL BOARDGAMES_BUILDING_SHARED
    # So that the static library can go into someone's plug-in.
    POSITION_INDEPENDENT_CODE ON)

if(NOT BOARDGAMES_VECTORS)
    target_compile_definitions(boardgames PRIVATE BOARDGAMES_NO_VECTORS)
endif()

set(uses_pthreads OFF)
if(BOARDGAMES_THREADS AND NOT WIN32)
    find_package(Threads)
    set(uses_pthreads ${Threads_FOUND})
endif()
if(uses_pthreads)
    target_link_libraries(boardgames PRIVATE Threads::Threads)
elseif(NOT (BOARDGAMES_THREADS AND WIN32))
    target_compile_definitions(boardgames PRIVATE BOARDGAMES_NO_THREADS)
endif()
if(NOT WIN32)
    target_link_libraries(boardgames PRIVATE m)
endif()

if(BOARDGAMES_INSTALL)
    include(packaging/install.cmake)
endif()
