#!/usr/bin/env bash
# A file that is put in the way of a log or a save while the program runs.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

# start COMMAND...: runs it alongside, on the answers that are sent to descriptor 3.
start() {
    rm -f .draft-* "$scratch/answers"
    mkfifo "$scratch/answers"
    : >"$out"
    "$@" <"$scratch/answers" >"$out" 2>&1 &
    exec 3>"$scratch/answers"
}

# finish STATUS ANSWERS
finish() {
    echo "$2" >&3
    exec 3>&-
    local status=0
    wait $! || status=$?
    equal $status "$1"
}

# Waits until the game has obeyed these answers.
answer() {
    printf '%s\nhelp\n' "$1" >&3
    wait_for 'stop playing'
}

# kept ORIGINAL KIND: g.txt is still that, and the error names the one draft.
kept() {
    same g.txt "$1"
    equal "$(count "$out" 'cannot replace')" 1
    has "$out" "cannot replace 'g.txt': it is now $2; it was not changed, and the new file is kept as '$(echo .draft-*)'"
}

test_a_games_log_goes_on_in_a_draft() {
    for case in "a saved game of LCR:$data/saves/match-1.txt" "neither a log nor a save:$data/README.md"; do
        for before in '' ddd $'ddd\nundo'; do
            for after in quit $'undo\nLdd\nquit' $'Ldd\nRdd\nquit' auto; do
                [ -n "$before" ] || [ "$after" != quit ] || continue
                rm -f g.txt
                lcr play Ann Bo --seed 1 --output expected <<<"help${before:+$'\n'$before}"$'\n'"$after" &>/dev/null
                start lcr play Ann Bo --seed 1 --output g.txt
                answer "${before:-help}"
                cat "${case#*:}" >g.txt
                finish 1 "$after"
                kept "${case#*:}" "${case%%:*}"
                same .draft-* expected
            done
        done
    done
}

test_the_draft_is_up_to_date_at_every_prompt_and_named_at_the_end() {
    [ "$(id -u)" != 0 ] || emulator=(setpriv --bounding-set -dac_override --inh-caps -all)
    start lcr play Ann Bo --output g.txt
    wait_for 'Ann, roll'
    echo "$old_log" | tee original >g.txt
    chmod 444 g.txt
    answer $'ddd\nLdd\nRdd'
    kept original read-only
    equal "$(count .draft-* rolls)" 3
    finish 1 quit
    has "$out" "the log is kept as '$(echo .draft-*)'"
}

test_plain_lcr_keeps_a_file_that_came_while_it_waited_for_names() {
    start lcr --output g.txt
    wait_for 'player names'
    echo notes | tee original >g.txt
    finish 1 $'Ann\nBo'
    kept original 'neither a log nor a save'
    has .draft-* ' won with '
}

test_a_log_that_came_late_is_replaced() {
    start lcr play Ann Bo --output g.txt
    answer ddd
    echo "$old_log" >g.txt
    finish 0 $'ddd\nquit'
    equal "$(ls -A) $(cut -c 1 g.txt | xargs)" 'g.txt A B C'
}

test_a_yes_holds_only_for_the_file_that_was_asked_about() {
    skip_without script
    seq 9999 >long
    for change in 'sed -i s/1/2/' 'sed -i 9999d'; do
        cp long g.txt
        start at_terminal "$mancala_path" --board 1
        echo 'save g.txt' >&3
        wait_for 'Replace it?'
        $change g.txt
        cp g.txt original
        finish 1 $'y\nquit'
        kept original 'neither a log nor a save'
        has .draft-* 'boardgames mancala 1'
    done
}

run_tests
