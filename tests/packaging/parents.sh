#!/usr/bin/env bash
# Whatever a parent project sets for itself, the library keeps its seeds and threads.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without nm

# write_parent SETTINGS: a project with those lines of CMake, whose program takes a system seed.
write_parent() {
    mkdir -p parent
    cat >parent/main.c <<'END'
#include <boardgames/boardgames.h>
int main(void)
{
    uint64_t seed;
    return boardgames_system_seed(&seed) != BOARDGAMES_OK;
}
END
    cat >parent/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(parent C)
$1
add_subdirectory("$source_dir" boardgames)
add_executable(parent main.c)
set_target_properties(parent PROPERTIES C_STANDARD 99) # the least that the headers take
target_link_libraries(parent PRIVATE boardgames::boardgames)
END
}

# keeps_its_system [OPTION...]
keeps_its_system() {
    build parent built "$@"
    expect 0 built/parent
    nm built/boardgames/lib/libboardgames.a >symbols
    has symbols pthread_create
}

strict_c99='set(CMAKE_C_STANDARD 99)
set(CMAKE_C_FLAGS "-Wall -Wextra -Wpedantic -Werror")'
stale_checks='set(CMAKE_REQUIRED_LIBRARIES no_such_library)
set(CMAKE_REQUIRED_FLAGS --no-such-flag)
set(CMAKE_REQUIRED_LINK_OPTIONS --no-such-option)
set(CMAKE_REQUIRED_DEFINITIONS -Dmain=no_main)'

test_strict_c99() {
    write_parent "$strict_c99"
    keeps_its_system
}

test_c90() {
    write_parent $'set(CMAKE_C_STANDARD 90)\nset(CMAKE_C_EXTENSIONS OFF)'
    keeps_its_system
}

test_a_dialect_among_the_flags() {
    write_parent ''
    keeps_its_system -DCMAKE_C_FLAGS='-std=c99 -pedantic-errors'
}

test_strict_c23() {
    write_parent $'set(CMAKE_C_STANDARD 23)\nset(CMAKE_C_EXTENSIONS OFF)\nadd_compile_options(-Wpedantic -Werror)'
    keeps_its_system
}

test_the_settings_of_its_own_checks() {
    write_parent "$stale_checks"
    keeps_its_system -DBOARDGAMES_BUILD_APPS=ON
    plays_both_games built/boardgames/apps
}

test_a_system_of_another_name_is_checked_in_our_own_dialect() {
    write_parent "$strict_c99"$'\n'"$stale_checks"
    keeps_its_system -DCMAKE_SYSTEM_NAME=Generic
}

test_a_known_system_that_lacks_a_call_fails_aloud() {
    write_parent ''
    expect 0 cmake -S parent -B built -DCMAKE_C_FLAGS=-Dgetentropy=no_such_call
    ! cmake --build built --parallel 2 >"$out" 2>"$err" || fail "it was built"
    has "$err" no_such_call
}

test_a_wrong_cache_is_cleared_as_the_changelog_says() {
    write_parent ''
    expect 0 cmake -S parent -B built -DBOARDGAMES_NO_OS=ON -DBOARDGAMES_HAS_SYSTEM:INTERNAL=
    step=$(grep -o 'cmake -U [^`]*' "$source_dir/docs/changelog.md")
    (cd built && expect 0 bash -c "$step")
    keeps_its_system
}

test_mingw_with_a_wide_main() {
    skip_without x86_64-w64-mingw32-gcc
    write_parent 'set(CMAKE_C_FLAGS -municode)'
    CC=x86_64-w64-mingw32-gcc expect 0 cmake -S parent -B built -DCMAKE_SYSTEM_NAME=Windows
    has built/CMakeCache.txt BOARDGAMES_NO_OS:BOOL=OFF
}

run_tests
