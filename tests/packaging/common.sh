# shellcheck shell=bash
# Takes the first argument of a packaging test: the C compiler.
# shellcheck source=../harness.sh
. "$(dirname "$0")/../harness.sh"

export CC=$1
unset CFLAGS CXXFLAGS LDFLAGS CMAKE_BUILD_TYPE
consumer=$source_dir/tests/packaging/consumer

# build SOURCE BUILD [OPTION...]
build() {
    expect 0 cmake -S "$1" -B "$2" "${@:3}"
    expect 0 cmake --build "$2" --parallel 2
}

consumer_works() {
    expect 0 "$@"
    has "$out" 'success: 7 moves, 0.382'
}

# build_consumer WAY [OPTION...]
build_consumer() {
    build "$consumer" consumer -DWAY="$1" "${@:2}"
    consumer_works consumer/consumer
    consumer_works consumer/consumer_cpp
}

plays_both_games() {
    expect 0 "$1/mancala" --seed 1 <"$data/mancala/sample2-seed1.in"
    same "$out" "$data/mancala/sample2-seed1.out"
    expect 0 "$1/lcr" --seed 1 <"$data/lcr/sample-seed1.in"
    same LCRout.txt "$data/lcr/sample-seed1.log"
}

# The project as it is now, without any build folder.
copy_sources() {
    mkdir -p "$1"
    cp -R "$source_dir"/{CMakeLists.txt,LICENSE,README.md,apps,docs,include,lib,tests} "$1"
}
