#!/usr/bin/env bash
# Writing the log and saves: nothing is ever lost.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

log_to() { seq 50 | lcr --seed 1 --names - --output "$1"; }
save_to() { mancala --board "$(seq -s, 900)" <<<"save $1"$'\nquit'; }

# start_of WRITER: an old file that it may replace.
start_of() { if [ "$1" = log_to ]; then echo "$old_log"; else echo "$old_save"; fi; }
assert_untouched() { equal "$(ls -A) $(cat old)" "old $(start_of "$1")"; }

test_an_unwritable_path_is_reported_before_any_name() {
    expect 1 lcr <<<$'absent/log\nAnn\nBo'
    has "$err" "'absent/log': No such file"
    lacks "$out" 'player names'
    expect 1 log_to ''
    has "$err" 'needs a name'
    ln -s loop loop
    for writer in log_to save_to; do
        expect 1 $writer .
        has "$err" 'That is a folder'
        expect 1 $writer loop
        has "$err" 'symbolic links'
        expect 1 $writer "$(printf '%05000d' 0)"
        has "$err" 'too long'
    done
}

test_a_read_only_file_is_not_replaced() {
    # Root may write anything, so it gives up that right.
    [ "$(id -u)" != 0 ] || emulator=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
    for writer in log_to save_to; do
        rm -f old
        start_of $writer >old
        chmod 444 old
        expect 1 $writer old
        has "$err" 'Permission denied'
        assert_untouched $writer
    done
}

with_little_room() { (ulimit -f 1 && "$@") | cat >/dev/null && return "${PIPESTATUS[0]}"; }

test_running_out_of_room() {
    for writer in log_to save_to; do
        start_of $writer >old
        expect 1 with_little_room $writer old
        has "$err" "'old': File too large"
        assert_untouched $writer
    done
}

test_a_failed_save_does_not_end_the_game() {
    expect 0 mancala --board 1 <<<$'save /dev/full\nsave game\n1'
    has "$err" 'No space left'
    has "$out" 'Nice job!'
}

to_full() { "$@" >/dev/full; }
to_closed() { "$@" >&-; }

test_a_write_error_at_close() {
    expect 1 lcr --names - --output /dev/full --dice CCC <<<$'A\nB'
    has "$err" "'/dev/full': No space left"
    same "$out" /dev/null

    for command in 'log_to -' 'mancala --help' 'mancala solve 1' 'lcr odds --players 2'; do
        # shellcheck disable=SC2086
        expect 1 to_full $command
        equal "$(count "$err" 'standard output: No space left')" 1
    done
}

test_a_complete_log_outlives_a_broken_screen() {
    log_to expected >/dev/null
    for screen in to_full to_closed; do
        expect 1 $screen log_to $screen
        has "$err" 'cannot write to standard output'
        same $screen expected
    done
}

test_a_complete_log_that_cannot_be_put_in_place_is_kept() {
    log_to expected >/dev/null
    expect 1 lcr --seed 1 --output log < <(wait_for 'player names' && mkdir log && seq 50)
    has "$err" "cannot replace 'log': Is a directory; it was not changed, and the new file is kept as '$(echo .draft-*)'"
    same .draft-* expected
}

test_an_interrupt() {
    echo "$old_log" >old
    for signal in INT TERM HUP USR1; do
        mkfifo "$scratch/$signal"
        env --default-signal "$lcr_path" --output old <"$scratch/$signal" >"$out" 2>"$err" &
        exec 3>"$scratch/$signal"
        wait_for 'player names'
        equal "$(ls -A | wc -l)" 2
        kill -$signal $!
        status=0
        wait $! 2>/dev/null || status=$?
        equal "$(kill -l $status)" $signal
        has "$err" "interrupted; 'old' was not changed"
        assert_untouched log_to
        : >"$out"
    done
}

test_links_are_followed_and_permissions_kept() {
    mkdir folder
    touch folder/old
    chmod 750 folder/old
    ln -s old folder/near
    ln -s folder/near link
    ln -s folder/new dangling
    umask 077
    for writer in log_to save_to; do
        start_of $writer >folder/old
        rm -f folder/new
        expect 0 $writer link
        expect 0 $writer dangling
        same folder/old folder/new
        equal "$(stat -c '%F %a' link dangling folder/old folder/new | xargs)" \
            'symbolic link 777 symbolic link 777 regular file 750 regular file 600'
    done
}

acl_of() { getfacl --omit-header "$1" | xargs; }

test_a_file_opens_to_nobody_new() {
    skip_without setfacl
    mkdir plain closed open
    setfacl -d -m g::-,o::- closed || skip 'no ACLs'
    setfacl -d -m u:daemon:rw open
    for writer in log_to save_to; do
        for folder in plain closed open; do
            rm -f $folder/*
            start_of $writer | tee $folder/{by_shell,shared,bare} >/dev/null
            setfacl --set u::rw,u:daemon:rw,g::-,o::- $folder/shared
            setfacl --set u::rw,g::r,o::- $folder/bare
            for file in new shared bare; do expect 0 $writer $folder/$file; done
            equal "$(acl_of $folder/new)" "$(acl_of $folder/by_shell)"
            equal "$(acl_of $folder/shared)" 'user::rw- user:daemon:rw- group::--- mask::rw- other::---'
            equal "$(acl_of $folder/bare)" 'user::rw- group::r-- other::---'
        done
    done
}

test_devices_and_pipes_are_written_directly() {
    log_to expected >/dev/null
    mkfifo pipe
    cat pipe >received &
    expect 0 log_to pipe
    wait
    same received expected
    [ -p pipe ]
    expect 0 log_to /dev/stdout
    same "$out" expected
    log_to /dev/stdout | same - expected
    expect 0 log_to /dev/stderr
    errors | same - expected
}

test_a_file_with_no_name_is_written_through_its_descriptor() {
    log_to "$scratch/expected" >/dev/null
    exec 7<>gone
    rm gone
    expect 0 log_to /dev/fd/7
    same /dev/fd/7 "$scratch/expected"
    echo "$old_save" >/dev/fd/7
    expect 0 save_to /dev/fd/7
    equal "$(tail -n 1 /dev/fd/7)" end
    expect 1 log_to /dev/fd/7
    has "$err" 'is a saved game'
    echo "$old_log" >/dev/fd/7
    expect 0 lcr play A B --output /dev/fd/7 <<<CCC
    has /dev/fd/7 'B won'
    equal "$(ls -A)" ''
}

test_the_names_file_is_never_overwritten() {
    printf 'names\nAnn\nBo\n' | tee names >before
    ln -s names soft
    ln names hard
    for path in names ./names soft hard; do
        expect 1 lcr --names names --output $path
        has "$err" 'that file is the input or the log'
        expect 1 lcr --names - --output $path <names
    done
    expect 1 lcr <names
    expect 1 lcr --names before <names
    same names before
}

test_a_closed_pipe_ends_the_program_quietly() {
    seq 9999 >many
    for command in 'lcr --names many --output -' 'lcr --names many --output /dev/stdout' \
        'lcr play --names many' 'lcr odds --names many --games 1' 'mancala --board 0,1'; do
        yes 1 2>/dev/null | $command 2>"$err" | head -n 1 >"$out"
        equal "${PIPESTATUS[1]} $(errors | grep -v ' type ')" '1 '
    done
}

test_an_ignored_signal_stays_ignored() {
    trap '' HUP # as under nohup
    mkfifo answers
    "$lcr_path" --output log <answers >"$out" &
    exec 3>answers
    wait_for 'player names'
    kill -HUP $!
    printf 'Ann\nBo\n' >&3
    exec 3>&-
    wait $!
    has log 'Ann: chips'
}

run_tests
