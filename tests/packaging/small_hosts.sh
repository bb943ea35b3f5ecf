#!/usr/bin/env bash
# The switches for small hosts. Takes the C compiler.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without nm

tests=$source_dir/tests/platforms

# What the library in build/ needs from outside itself, one name a line.
list_needs() {
    expect 0 "$CC" -r -nostdlib -Wl,--whole-archive build/lib/libboardgames.a -o whole.o
    nm --undefined-only --format=posix whole.o | cut -d ' ' -f 1 >needs
}

test_the_firmware_by_the_commands_in_the_manual() {
    skip_without arm-none-eabi-gcc qemu-system-arm
    arm-none-eabi-gcc --specs=picolibc.specs -E - &>/dev/null || skip "no picolibc"
    copy_sources .
    sed -n '/^flags=/,/^qemu-system-arm/p' docs/platforms.md |
        sed 's/-B build-m3/& -DBOARDGAMES_STRICT=ON/' >commands
    expect 0 timeout 600 bash -e commands
    cat "$out" "$err" >printed
    has printed 'All answers are right'
    equal "$(find build-m3 -type f -name lcr -o -type f -name answers)" ''
}

skip_without_newlib() {
    arm-none-eabi-gcc --specs=nano.specs -E - <<<'#include <newlib.h>' &>/dev/null || skip "no newlib"
}

test_the_answers_on_newlib_in_an_sdk_with_its_own_system_name() {
    skip_without qemu-arm
    skip_without_newlib
    mkdir sdk
    cat >sdk/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.21)
project(sdk C)
add_subdirectory("$source_dir" boardgames)
add_executable(answers "$tests/hosted.c" "$tests/answers.c")
target_compile_definitions(answers PRIVATE EXPECT_NO_SYSTEM)
target_link_libraries(answers boardgames::boardgames)
EOF
    for specs in '' --specs=nano.specs; do
        rm -rf build
        CC=arm-none-eabi-gcc build sdk build -DCMAKE_SYSTEM_NAME=PICO -DBOARDGAMES_STRICT=ON \
            -DCMAKE_C_FLAGS="-O1 -mcpu=cortex-a9 --specs=rdimon.specs $specs"
        expect 0 qemu-arm build/answers
    done
}

test_a_firmware_compiler_is_asked_unless_a_known_system_is_named() {
    skip_without_newlib
    export CC=arm-none-eabi-gcc CFLAGS=--specs=nosys.specs
    build "$source_dir" unnamed -DCMAKE_BUILD_TYPE=Debug
    has unnamed/CMakeCache.txt BOARDGAMES_NO_OS:BOOL=ON
    expect 0 cmake -S "$source_dir" -B named -DCMAKE_SYSTEM_NAME=Linux -DBOARDGAMES_BUILD_TESTS=OFF
    has named/CMakeCache.txt BOARDGAMES_NO_OS:BOOL=OFF
}

test_a_cortex_m0_needs_no_atomics() {
    skip_without_newlib
    CC=arm-none-eabi-gcc build "$source_dir" build -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_C_FLAGS=-mcpu=cortex-m0
    arm-none-eabi-nm --undefined-only build/lib/libboardgames.a >needs
    has needs __aeabi_
    for helper in __atomic_ __sync_; do lacks needs $helper; done
}

test_the_switches_reach_users_of_the_installed_library() {
    skip_without pkg-config
    mkdir user
    cat >user/main.c <<'EOF'
#include <boardgames/boardgames.h>
int main(void)
{
    mancala_game *game;
    const int board[17] = {1};
    return BOARDGAMES_NO_OS != 1 || MANCALA_MAX_BUCKETS != 16 ||
           mancala_new_from_board(&game, board, 17) != BOARDGAMES_ERR_LIMIT;
}
EOF
    cat >user/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(boardgames REQUIRED)
add_executable(user main.c)
target_link_libraries(user boardgames::boardgames)
EOF
    reaches_users() {
        rm -rf build installed used
        build "$source_dir" build -DCMAKE_BUILD_TYPE=Debug -DBOARDGAMES_VECTORS=OFF \
            -DCMAKE_INSTALL_LIBDIR=lib "$@"
        expect 0 cmake --install build --prefix installed
        build user used -DCMAKE_PREFIX_PATH="$PWD/installed"
        expect 0 used/user
        read -ra flags < <(PKG_CONFIG_PATH=installed/lib/pkgconfig pkg-config --cflags --libs boardgames)
        expect 0 "$CC" user/main.c "${flags[@]}"
        expect 0 ./a.out
    }
    reaches_users -DBOARDGAMES_NO_OS=ON -DMANCALA_MAX_BUCKETS=16
    reaches_users -DCMAKE_C_FLAGS='-DBOARDGAMES_NO_OS -DMANCALA_MAX_BUCKETS=16'

    expect 1 cmake -S "$source_dir" -B refused -DMANCALA_MAX_BUCKETS=1001
    has "$err" 'must be from 1 to 1000'
}

test_without_a_system_it_needs_only_iso_c() {
    build "$source_dir" build -DBOARDGAMES_NO_OS=ON -DBOARDGAMES_STRICT=ON \
        -DCMAKE_C_FLAGS='-fno-stack-protector -U_FORTIFY_SOURCE'
    list_needs
    grep -qx clock needs
    local memory='(m|c|re)alloc|free|mem(chr|cmp|cpy|move|set)|str(chr|cmp|cspn|len|spn)'
    local numbers='ceil|exp(2|m1)?|floor|fmax|fmin|ldexp|l?lround|log2?|pow|round|sqrt'
    equal "$(grep -vxE "clock|$memory|$numbers|_GLOBAL_OFFSET_TABLE_|__.*[dst]i[23]" needs)" ''
}

test_excess_precision_does_not_upset_the_clock() {
    gcc -mfpmath=387 -E - &>/dev/null || skip "no GCC with x87"
    CC=gcc build "$source_dir" build -DBOARDGAMES_NO_OS=ON -DBOARDGAMES_VECTORS=OFF \
        -DCMAKE_C_FLAGS=-mfpmath=387
    expect 0 gcc -I"$source_dir/include" "$tests"/{coarse_clock,answers}.c build/lib/libboardgames.a -lm
    expect 0 ./a.out
}

test_a_hosts_allocator_is_the_only_one() {
    skip_without pkg-config
    build "$source_dir" build -DBOARDGAMES_CUSTOM_ALLOCATOR=ON -DBOARDGAMES_STRICT=ON \
        -DCMAKE_INSTALL_LIBDIR=lib
    list_needs
    equal "$(grep -E 'alloc|free|dup|align' needs | xargs)" \
        'boardgames_calloc boardgames_free boardgames_malloc boardgames_realloc'

    expect 0 cmake --install build --prefix installed
    read -ra flags < <(PKG_CONFIG_PATH=installed/lib/pkgconfig pkg-config --cflags --libs boardgames)
    expect 0 "$CC" -Werror=missing-prototypes "$tests"/{own_heap,answers}.c "${flags[@]}"
    expect 0 ./a.out
}

test_a_hosts_allocator_is_refused_for_a_shared_library() {
    expect 1 cmake -S "$source_dir" -B build -DBOARDGAMES_CUSTOM_ALLOCATOR=ON -DBUILD_SHARED_LIBS=ON
    has "$err" 'needs a static library'
}

run_tests
