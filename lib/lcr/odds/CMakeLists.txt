target_sources(boardgames PRIVATE
    exact/exact.c
    exact/flow.c
    exact/level.c
    exact/workspace.c
    lengths.c
    methods.c
    odds.c
    position.c
    simulator/estimate.c
    simulator/lanes.c
    simulator/lanes_128.c
    simulator/lanes_256.c
    simulator/lanes_512.c
    simulator/plain.c
    simulator/simulate.c)

# Each of these compiles the same kernel, under the same private names.
set_source_files_properties(simulator/lanes_128.c simulator/lanes_256.c simulator/lanes_512.c
    TARGET_DIRECTORY boardgames PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
