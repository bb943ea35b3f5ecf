#!/usr/bin/env bash
# What only some users can set up: somebody else's file, mounts as in a container, and tracing.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_another_users_file_in_a_sticky_folder() {
    [ "$(id -u)" = 0 ] || skip 'not root'
    echo precious >old
    chmod 666 old
    chmod 1777 .
    emulator=(setpriv --reuid 65534 --inh-caps +dac_read_search --ambient-caps +dac_read_search)
    expect 0 lcr --output old <<<$'Ann\nBo'
    has old 'Ann: chips'
    equal "$(ls -A) $(stat -c %u old)" 'old 0'
}

# mounted SOURCE TARGET: the programs, and nothing else, see the first in place of the second.
mounted() {
    unshare --map-root-user --mount true || skip 'no mount namespaces'
    # shellcheck disable=SC2016
    emulator=(unshare --map-root-user --mount sh -c 'mount --bind "$1" "$2" && shift 2 && exec "$@"' - "$@")
}

test_a_file_mounted_into_a_container() {
    seq 9999 | tee outside >inside
    lcr --seed 1 --output expected <<<$'Ann\nBo' >/dev/null
    mounted outside inside
    expect 0 lcr --seed 1 --output inside <<<$'Ann\nBo'
    same outside expected
    expect 0 mancala --board 1 <<<$'save inside\nquit'
    has outside 'boardgames mancala'
    equal "$(ls -A | xargs)" 'expected inside outside'
}

test_the_folder_is_synced_after_the_rename() {
    strace -o /dev/null true || skip 'no tracing'
    emulator=(env ASAN_OPTIONS=detect_leaks=0 strace -y -o calls -e 'trace=fsync,/^rename')
    mkdir saves
    expect 0 mancala --board 1 <<<$'save saves/game\nquit'
    equal "$(grep -oE '^(fsync|rename)' calls | xargs)" 'fsync rename fsync'
    has calls '/saves>)'
}

run_tests
