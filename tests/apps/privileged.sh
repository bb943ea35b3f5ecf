#!/usr/bin/env bash
# What only some users can set up: a file of somebody else's, and mounts as in a container.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_another_users_file_in_a_sticky_folder() {
    [ "$(id -u)" = 0 ] || skip 'not root'
    echo precious >old
    chmod 666 old
    chmod 1777 .
    emulator=(setpriv --reuid 65534 --inh-caps +dac_read_search --ambient-caps +dac_read_search)
    expect 1 lcr --output old
    has "$err" 'not permitted'
    lacks "$out" 'player names'
    equal "$(ls -A) $(cat old)" 'old precious'
}

run_tests
