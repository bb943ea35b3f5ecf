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

test_without_a_system_it_needs_only_iso_c() {
    build "$source_dir" build -DCMAKE_SYSTEM_NAME=Generic -DBOARDGAMES_STRICT=ON \
        -DCMAKE_C_FLAGS='-fno-stack-protector -U_FORTIFY_SOURCE'
    list_needs
    grep -qx clock needs
    local memory='(m|c|re)alloc|free|mem(chr|cmp|cpy|move|set)|str(chr|cmp|cspn|len|spn)'
    local numbers='ceil|exp(2|m1)?|floor|fmax|fmin|ldexp|l?lround|log2?|pow|round|sqrt'
    equal "$(grep -vxE "clock|$memory|$numbers|_GLOBAL_OFFSET_TABLE_|__.*[dst]i[23]" needs)" ''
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
