#!/usr/bin/env bash
# Paths to open descriptors as they are on macOS. This lcr is linked with unlinked_descriptors.c.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

log_to() { lcr --seed 1 --names <(printf 'Ann\nBo\n') --output "$1"; }

test_standard_output_by_its_path_is_like_a_dash() {
    log_to - >expected
    for path in /dev/stdout /dev/fd/1; do
        expect 0 log_to $path
        same "$out" expected
    done
}

test_another_descriptor_is_written_in_place() {
    log_to - >expected
    expect 0 log_to /dev/fd/3 3>log
    same log expected
}

test_the_input_is_still_known() {
    printf 'Ann\nBo\n' | tee names >before
    expect 1 lcr --names - --output /dev/fd/0 <names
    has "$err" 'that file is the input or the log'
    same names before
}

run_tests
