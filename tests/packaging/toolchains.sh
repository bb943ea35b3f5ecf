#!/usr/bin/env bash
# Builds that are set up in less usual ways, and a binding generator.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

test_pkg_config_names_a_library_with_a_suffix() {
    skip_without pkg-config
    build "$source_dir" build -DBOARDGAMES_BUILD_TESTS=OFF -DBOARDGAMES_BUILD_APPS=OFF \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DEBUG_POSTFIX=d -DCMAKE_INSTALL_LIBDIR=lib
    expect 0 cmake --install build --prefix installed
    read -ra flags < <(PKG_CONFIG_PATH=installed/lib/pkgconfig pkg-config --cflags --libs boardgames)
    expect 0 "$CC" "$consumer/main.c" "${flags[@]}"
    consumer_works ./a.out
}

# Without MSVC's libraries, this can only be configured.
test_clang_for_msvc_leaves_out_the_programs() {
    skip_without clang
    expect 0 cmake -S "$source_dir" -B build -DBOARDGAMES_BUILD_TESTS=OFF -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=x86_64-pc-windows-msvc \
        -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_RC_COMPILER="$(type -P true)"
    has "$out" 'Leaving out mancala and lcr: they need a console'
}

test_the_strict_build_passes_with_other_c_libraries() {
    skip_without clang
    CC=clang build "$source_dir" build -DBOARDGAMES_BUILD_TESTS=OFF -DBOARDGAMES_STRICT=ON \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS="-include '$source_dir/tests/packaging/other_libc.h'"
}

test_swig_reads_every_constant() {
    skip_without swig
    headers=("$source_dir"/include/boardgames/*.h)
    { echo '%module boardgames' && printf '%%include "%s"\n' "$source_dir/include/boardgames/core.h" "${headers[@]}"; } >all.i
    expect 0 swig -python -o wrapper.c all.i
    sed -n 's/^#define \([A-Z_]*\) [^_].*/\1/p' "${headers[@]}" >constants
    has constants LCR_ODDS_MAX_GAMES
    while read -r constant; do has wrapper.c "\"$constant\""; done <constants
    has wrapper.c '(unsigned long long)(1000000000000ULL)'
}

run_tests
