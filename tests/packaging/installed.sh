#!/usr/bin/env bash
# A static or shared install: staged with DESTDIR, in a multiarch folder, and then moved.
# Usage: installed.sh COMPILER static|shared [ARCHITECTURE]
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without c++ pkg-config python3 nm readelf

kind=$2
prefix=$scratch/moved
libdir=lib/$3
lib=$prefix/$libdir

build "$source_dir" "$scratch/build" -DBOARDGAMES_BUILD_TESTS=OFF \
    -DBUILD_SHARED_LIBS="$([ "$kind" = shared ] && echo ON || echo OFF)" \
    -DCMAKE_INSTALL_PREFIX=/opt/games -DCMAKE_INSTALL_LIBDIR="$libdir"
DESTDIR=$scratch/stage expect 0 cmake --install "$scratch/build"
mv "$scratch/stage/opt/games" "$prefix"
rm -r "$scratch/build"

test_the_programs_and_their_man_pages() {
    plays_both_games "$prefix/bin"
    equal "$(cd "$prefix" && echo bin/* share/man/*/*)" \
        'bin/lcr bin/mancala share/man/man6/lcr.6 share/man/man6/mancala.6'
}

test_the_links_in_the_manual_lead_somewhere() {
    grep -roE --include='*.md' '\]\([^)#:]+[)#]' "$prefix/share/doc" >links
    has links 'README.md:](docs/library.md)'
    while IFS=':()#' read -r page _ target _; do
        [ -e "$(dirname "$page")/$target" ] || fail "$page links to $target, which is not installed"
    done <links
}

test_find_package() {
    build_consumer find_package -DCMAKE_PREFIX_PATH="$prefix"
}

test_a_consumer_without_c() {
    skip_without gfortran
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(x LANGUAGES Fortran)' \
        'find_package(boardgames 1 REQUIRED)' 'add_executable(x x.f90)' \
        'target_link_libraries(x PRIVATE boardgames::boardgames)' >CMakeLists.txt
    printf '%s\n' 'use iso_c_binding' interface 'function memory(game) bind(c, name="lcr_odds_exact_memory")' \
        import 'type(c_ptr), value :: game' 'integer(c_int64_t) memory' end 'end interface' \
        'print *, "needs", memory(c_null_ptr)' end >x.f90
    build . build -DCMAKE_PREFIX_PATH="$prefix"
    equal "$(build/x | xargs)" 'needs 0'
}

test_pkg_config() {
    read -ra flags < <(PKG_CONFIG_PATH=$lib/pkgconfig pkg-config --cflags --libs 'boardgames >= 1')
    expect 0 "$CC" "$consumer/main.c" "${flags[@]}"
    LD_LIBRARY_PATH=$lib consumer_works ./a.out
}

test_pkg_config_takes_another_prefix() {
    PKG_CONFIG_PATH=$lib/pkgconfig expect 0 pkg-config --define-variable=prefix=/elsewhere \
        --cflags --libs-only-L boardgames
    equal "$(xargs <"$out")" "-I/elsewhere/include -L/elsewhere/${libdir%/}"
}

test_meson_through_the_cmake_package() {
    skip_without meson ninja
    cp "$consumer/main.c" .
    printf '%s\n' "project('x', 'c')" "games = dependency('boardgames', method: 'cmake')" \
        "executable('x', 'main.c', dependencies: games)" >meson.build
    expect 0 meson setup build -Dcmake_prefix_path="$prefix"
    expect 0 ninja -C build
    LD_LIBRARY_PATH=$lib consumer_works build/x
}

test_each_header_stands_alone() {
    strict=(-pedantic -Wall -Wextra -Werror -fsyntax-only -I "$prefix/include")
    for header in "$prefix"/include/boardgames/*.h; do
        expect 0 "$CC" -std=c99 -Wstrict-prototypes "${strict[@]}" -x c "$header"
        expect 0 c++ -std=c++11 "${strict[@]}" -x c++ "$header"
    done
}

if [ "$kind" = shared ]; then
    test_only_the_public_functions_are_exported() {
        cat "$prefix"/include/boardgames/*.h | tr '\n' ' ' |
            grep -oE 'BOARDGAMES_API [a-z][^(]*\(' | grep -oE '\w+\($' | tr -d '(' | sort >declared
        nm --dynamic --defined-only --format=just-symbols "$lib/libboardgames.so" | sort >exported
        has declared mancala_move
        same exported declared
        expect 0 readelf --dynamic "$lib/libboardgames.so"
        has "$out" 'soname: [libboardgames.so.1]'
    }

    test_python_ctypes() {
        expect 0 python3 "$source_dir/docs/examples/odds.py" "$lib/libboardgames.so.1"
        has "$out" 'Cy: 36.5%'
    }
else
    test_play_alone_needs_no_solver_and_no_threads() {
        for example in play_mancala play_lcr save_and_resume; do
            expect 0 "$CC" "$source_dir/docs/examples/$example.c" -I "$prefix/include" -L "$lib" \
                -lboardgames
            nm a.out >symbols
            has symbols boardgames_rng_draw
            for word in pthread_create solver odds; do lacks symbols $word; done
        done
    }

    test_every_symbol_has_a_prefix() {
        nm --extern-only --defined-only "$lib/libboardgames.a" | awk 'NF == 3 { print $3 }' >symbols
        has symbols mancala_sow
        equal "$(grep -vE '^(boardgames|mancala|lcr)_' symbols)" ''
    }

    test_the_library_has_no_mutable_globals_and_never_prints_or_exits() {
        nm "$lib/libboardgames.a" >symbols
        equal "$(grep -E ' [bBdDC] ' symbols)" ''
        equal "$(grep -E ' U .*(printf|puts|putc|write$|exit|abort|assert)' symbols |
            grep -vE 'snprintf| (boardgames|lcr|mancala)_')" ''
    }
fi

run_tests
