#!/usr/bin/env bash
# The log of `lcr play`, which is always the game as it stands.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_an_old_log_stays_until_there_is_a_roll() {
    echo "$old_log" >log
    expect 0 lcr play Ann Bo --output log <<<quit
    expect 0 lcr play Ann Bo Cy --wild --output log <<<$'Wdd\nquit'
    printf '%s\n' 'boardgames lcr 1' 'players 3' '0 "A"' '1 "B"' '1 "C"' 'pot 0' 'turns 0' end >game
    expect 0 lcr play --load game --output log <<<quit
    expect 0 lcr play --load "$data/saves/lcr-1.txt" --output log <<<quit
    equal "$(cat log)" "$old_log"

    expect 0 lcr play Ann Bo --output log <<<$'ddd\nundo\nquit'
    same log /dev/null
}

test_a_game_with_no_roll_leaves_no_file() {
    ln -s target link
    for log in new.log link; do
        expect 0 lcr play Ann Bo --output $log <<<quit
        expect 1 lcr play Ann Bo --output $log <<<"save $log"$'\nquit'
        equal "$(ls -A)" link
    done
}

test_a_failed_append_leaves_whole_lines() {
    rolls() { yes ddd | head -n 60 && echo quit; }
    rolls | lcr play A B --output whole >/dev/null
    (ulimit -f 1 && rolls | lcr play A B --output log) 2>&1 | cat >"$out"
    has "$out" "'log': File too large"
    lines=$(wc -l <log)
    ((lines > 40))
    head -n "$lines" whole | same - log
}

# With no room for a draft, only a log that needs none can succeed.
test_a_complete_log_is_not_written_again() {
    { yes ddd | head -n 60 && printf 'save game\nquit\n'; } | lcr play A B --output log >/dev/null
    cp log before
    (ulimit -f 1 && lcr play --load game --output log <<<quit) 2>&1 | cat >"$out"
    equal "${PIPESTATUS[0]}" 0
    same log before

    echo 'a note' >>log
    expect 0 lcr play --load game --output log <<<quit
    same log before
}

test_a_resumed_game_has_its_whole_log() {
    lcr play Ann Bo Cy --seed 1 --output expected <<<auto >/dev/null
    expect 0 lcr play Ann Bo Cy --seed 1 --output log <<<$'\n\n\nsave game\nquit'
    expect 0 lcr play --load game --output log <<<auto
    same log expected
}

test_an_older_save_is_logged_from_its_position() {
    expect 0 lcr play --load "$data/saves/lcr-1.txt" --output log <<<$'ddd\nquit'
    equal "$(cat log)" $'Zoë: chips 4, rolls d d d\nCenter pot: 2'
}

test_a_wild_that_is_undone_leaves_no_stray_turn() {
    expect 0 lcr play Ann Bo Cy --wild --output expected <<<$'ddd\nLdd\nsave game\nquit'
    expect 0 lcr play --load game --output log <<<$'Wdd\nundo\nquit'
    same log expected
    equal "$(wc -l <log)" 2
}

test_a_log_that_cannot_be_written_fails_the_run() {
    expect 1 lcr play Ann Bo --output /dev/full <<<CCC
    has "$err" "'/dev/full': No space left"
    has "$out" 'Bo won'
}

# Waits until the program has obeyed all that was sent before.
catch_up() {
    echo "save $1" >&3
    wait_for "Saved to $1"
}

test_the_log_catches_up_after_a_failure() {
    mkdir folder
    mkfifo answers
    "$lcr_path" play A B C --output folder/log <answers >"$out" 2>"$err" &
    exec 3>answers
    echo ddd >&3
    catch_up first
    rm -r folder
    echo ddd >&3
    catch_up second
    mkdir folder
    echo Cdd >&3
    catch_up third
    equal "$(cut -c 1 folder/log | xargs)" 'A B C C'
    rm folder/log
    printf 'ddd\nquit\n' >&3
    wait $!
    equal "$(cut -c 1 folder/log | xargs)" 'A B C C A'
}

test_a_save_never_takes_the_logs_file() {
    ln -s log link
    for path in log ./log "$PWD/log" link; do
        rm -f log
        expect 1 lcr play A B C --output log <<<"save $path"$'\nLdC\n'"save $path"$'\nquit'
        equal "$(count "$err" 'that file is the input or the log')" 2
        equal "$(cat log)" 'A: chips 3, rolls L d C'
    done
}

test_play_that_is_cut_short_keeps_its_rolls() {
    printf 'A: chips 3, rolls L d C\nB: chips 3, rolls C d d\n' >expected
    rolls=$'CCC\nundo\nLdC\nCdd\nRRR\nundo'
    expect 1 lcr play A B C --output log <<<"$rolls"
    same log expected
    expect 1 lcr play A B C --output - <<<"$rolls"
    tail -n 2 "$out" | same - expected
    for signal in INT HUP TERM KILL; do
        echo "$old_log" >log
        : >"$out"
        mkfifo $signal
        env --default-signal "$lcr_path" play A B C --output log <$signal >"$out" &
        exec 3>$signal
        echo "$rolls"$'\nhelp' >&3
        wait_for 'stop playing'
        kill -$signal $!
        status=0
        wait $! 2>/dev/null || status=$?
        equal "$(kill -l $status)" $signal
        same log expected
    done
}

run_tests
