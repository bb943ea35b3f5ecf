#!/usr/bin/env bash
# What only some users can set up: somebody else's file, mounts as in a container, and tracing.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_another_users_file_in_a_sticky_folder() {
    [ "$(id -u)" = 0 ] || skip 'not root'
    echo "$old_log" >old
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
    seq 9999 | sed "s/.*/$old_log/" | tee outside >inside
    lcr --seed 1 --output expected <<<$'Ann\nBo' >/dev/null
    mounted outside inside
    expect 0 lcr --seed 1 --output inside <<<$'Ann\nBo'
    same outside expected
    echo "$old_save" >outside
    expect 0 mancala --board 1 <<<$'save inside\nquit'
    equal "$(tail -n 1 outside)" end
    equal "$(ls -A | xargs)" 'expected inside outside'
}

test_a_save_is_synced_where_it_ends_up() {
    strace -o /dev/null true || skip 'no tracing'
    emulator=(env ASAN_OPTIONS=detect_leaks=0 strace -y -o calls -e 'trace=fsync,/^rename')
    mkdir saves
    expect 0 mancala --board 1 <<<$'save saves/game\nquit'
    equal "$(grep -oE '^(fsync|rename)' calls | xargs)" 'fsync rename fsync'
    has calls '/saves>)'

    echo "$old_save" >outside
    tracer=("${emulator[@]}")
    mounted outside saves/game
    emulator+=("${tracer[@]}")
    expect 0 mancala --board 1 <<<$'save saves/game\nquit'
    has calls '/saves/game>)'
}

test_only_a_run_that_needs_a_fresh_seed_needs_the_system_to_have_one() {
    strace -o /dev/null true || skip 'no tracing'
    emulator=(env ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=getrandom:error=ENOSYS)
    expect 0 lcr --help
    expect 0 lcr odds --players 2 --games 9 --seed 1
    expect 0 lcr play Ann Bo --seed 1 <<<auto
    expect 0 mancala solve 11,1
    expect 1 lcr play --load "$data/saves/lcr-1.txt"
    has "$err" 'the random generator failed'
    for command in 'lcr odds --players 2' 'lcr play Ann Bo' 'mancala --buckets 2 --stones 2'; do
        # shellcheck disable=SC2086
        expect 1 $command
        has "$err" 'cannot get a seed from the system'
    done
}

test_a_replace_that_fails_twice_says_so() {
    strace -o /dev/null true || skip 'no tracing'
    echo "$old_log" >old
    emulator=(env ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e 'inject=/^rename:error=ENOSPC'
        -e inject=write:error=ENOSPC:when=3) # after the prompt and the draft
    expect 1 lcr --output old --seed 1 < <(seq 2)
    has "$err" "cannot replace 'old': No space left on device; it may be cut short, and the new file is kept"
    has .draft-* ' won with '
}

test_an_interrupt_leaves_no_draft_of_a_save() {
    strace -o /dev/null true || skip 'no tracing'
    echo "$old_save" | tee before >game
    # The second question about the file's permissions is the last call before it is replaced.
    for moment in fsync:when=1 '/access:when=2 -P game'; do
        read -r call filter <<<"$moment"
        # shellcheck disable=SC2206
        emulator=(env --default-signal strace -o /dev/null -e "inject=$call:signal=INT" $filter)
        expect 130 mancala --board 1 <<<$'save game\nquit'
        has "$err" "interrupted; 'game' was not changed"
        same game before
        equal "$(ls -A | xargs)" 'before game'
    done
}

test_a_file_whose_acl_cannot_be_copied_is_its_owners_alone() {
    strace -o /dev/null true || skip 'no tracing'
    echo "$old_save" >game
    setfacl --set u::rw,u:daemon:rw,g::-,o::- game || skip 'no ACLs'
    emulator=(env ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=fsetxattr:error=EINVAL)
    expect 0 mancala --board 1 <<<$'save game\nquit'
    equal "$(stat -c %a game) $(tail -n 1 game)" '600 end'
}

test_a_containers_first_process_ends_at_a_signal() {
    unshare --map-root-user --pid --fork true || skip 'no process namespaces'
    mkfifo keys
    for case in 'INT 130 Which mancala --board 1' 'TERM 143 Which mancala --board 1' \
        'INT 130 names lcr --output log' 'TERM 143 names lcr --output log' \
        'INT 130 - mancala solve 9,9,9,9,9,9,9,9,9,9,9,9'; do
        read -r signal wanted word program options <<<"$case"
        : >"$out"
        # shellcheck disable=SC2086
        env --default-signal unshare --map-root-user --pid --fork "${lcr_path%lcr}$program" $options <keys >"$out" 2>"$err" &
        exec 3>keys
        if [ "$word" = - ]; then sleep 1; else wait_for "$word"; fi
        kill -"$signal" "$(tr -d ' ' <"/proc/$!/task/$!/children")"
        status=0
        wait $! || status=$?
        equal "$status $(ls -A)" "$wanted keys"
    done
}

# in_container MEMORY CPU: mock limits at the top of either version of the control groups.
in_container() {
    for group in '' $(cut -d: -f2 /proc/self/cgroup); do
        mkdir -p "groups/$group"
        echo "$1" >"groups/$group/memory.max"
        echo "$2 100000" >"groups/$group/cpu.max"
    done
    mounted groups /sys/fs/cgroup
}

test_a_containers_memory() {
    needed=$(lcr odds --players 6 --exact --memory 1 2>&1 | grep -oE '[0-9]+')
    in_container $((2 * needed << 20)) max
    expect 0 lcr odds --players 6 --exact
    in_container $((2 * (needed - 1) << 20)) max
    expect 1 lcr odds --players 6 --exact
    has "$err" 'which is past the limit'
    in_container $((2 << 20)) max
    expect 1 mancala --buckets 10 --stones 48 --level easy
    expect 0 lcr odds --players 6 --exact --memory 100
    expect 0 lcr odds A B C D E F
    has "$out" 'Simulated odds'
    expect 0 mancala solve 9,9,9,9,9,9,9,9,9
    has "$out" 'not proven'
}

starts_threads() {
    expect 0 "${@:2}"
    equal "$(grep -q CLONE_THREAD calls && echo yes || echo no)" "$1"
}

test_a_containers_cores() {
    strace -o /dev/null true || skip 'no tracing'
    [ "$(nproc)" -gt 1 ] || skip 'one core'
    for case in 50000:no 100000:no 100001:yes max:yes; do
        in_container max "${case%:*}"
        emulator+=(env ASAN_OPTIONS=detect_leaks=0 strace -o calls -e 'trace=/^clone')
        starts_threads "${case#*:}" lcr odds --players 4 --games 2000000
        starts_threads "${case#*:}" lcr play A B C D --wild <<<$'odds\nquit'
        # A busy machine may be out of time before a hint needs threads.
        [ "${case#*:}" = yes ] || starts_threads no mancala --buckets 14 --stones 200 <<<$'hint\nquit'
        starts_threads yes lcr odds --players 4 --games 2000000 --threads 2
    done
}

run_tests
