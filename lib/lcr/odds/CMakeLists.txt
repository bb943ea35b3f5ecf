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
    simulator/one_by_one.c
    simulator/simulate.c)

# Each of these compiles the same kernel, under the same private names.
foreach(kernel 128_8 128_16 256_8 256_16 512_8 512_16)
    target_sources(boardgames PRIVATE simulator/lanes_${kernel}.c)
    set_source_files_properties(simulator/lanes_${kernel}.c
        TARGET_DIRECTORY boardgames PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
