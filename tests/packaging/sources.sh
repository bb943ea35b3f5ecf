#!/usr/bin/env bash
# The sources without CMake, by the compiler line in the manual.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without nm

# by_the_manual STATUS [FLAG...]
by_the_manual() {
    cp -R "$source_dir"/{include,lib} .
    cp "$consumer/main.c" my_program.c
    line=$(grep '^cc .* -Ilib ' "$source_dir/docs/platforms.md")
    expect "$1" sh -c "\"\$CC\" ${line#cc } ${*:2}"
}

test_the_compiler_line() {
    by_the_manual 0
    consumer_works ./a.out
    nm a.out >symbols
    has symbols pthread_create
}

test_without_threads_and_vectors() {
    by_the_manual 0 -O0 -DBOARDGAMES_NO_THREADS -DBOARDGAMES_NO_VECTORS
    consumer_works ./a.out
    nm a.out >symbols
    for word in pthread_create lanes_play; do lacks symbols $word; done
}

test_android_takes_its_seed_without_getentropy() {
    expect 0 "$CC" -c -D__ANDROID__ -I"$source_dir/include" "$source_dir/lib/core/system_seed.c"
    nm system_seed.o >symbols
    has symbols arc4random_buf
    lacks symbols getentropy
}

test_fast_math_is_refused() {
    by_the_manual 1 -fsyntax-only -ffast-math
    has "$err" 'compile it with -fno-fast-math'
}

run_tests
