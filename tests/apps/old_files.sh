#!/usr/bin/env bash
# When a log or a save may replace the file that is in its way.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

question='Replace it?'
way_out='does not replace it; delete it, or choose another name'

# no_log_replaces FILE KIND: however a script names the log, it is refused before any play.
no_log_replaces() {
    cat "$1" >"$scratch/before"
    for command in "play Ann Bo --output $1" "--output $1" ''; do
        # shellcheck disable=SC2086
        expect 1 lcr $command <<<"$1"$'\nAnn\nBo\nauto'
        has "$err" "'$1' is $2"
        has "$err" "so a log $way_out"
        lacks "$out" Ann
    done
    same "$1" "$scratch/before"
}

# no_save_replaces FILE KIND: the save fails in both programs, and the game goes on.
no_save_replaces() {
    cat "$1" >"$scratch/before"
    for command in 'mancala --board 1' 'lcr play Ann Bo'; do
        # shellcheck disable=SC2086
        expect 1 $command <<<"save $1"$'\nhelp\nquit'
        has "$err" "'$1' is $2, so a save $way_out"
        has "$out" 'stop playing'
    done
    same "$1" "$scratch/before"
}

test_a_script_replaces_a_save_only_with_a_save() {
    printf '\xEF\xBB\xBF\r\n  \r\n' | cat - "$data/saves/match-1.txt" | sed 's/$/ \r/' >"$scratch/edited"
    ln -s g.txt link
    for save in "$data"/saves/* "$scratch/edited"; do
        cat "$save" >g.txt
        no_log_replaces g.txt 'a saved game'
        no_log_replaces link 'a saved game'
        expect 0 mancala --board 7 <<<$'save g.txt\nsave g.txt\nquit'
        equal "$(count "$out" 'Saved to g.txt') $(head -n 1 g.txt)" '2 boardgames mancala 1'
        cat "$save" >g.txt
        expect 0 lcr play Zoe Bo <<<$'save g.txt\nsave g.txt\nquit'
        has g.txt Zoe
    done
    equal "$(ls -A | xargs)" 'g.txt link'
}

test_a_script_replaces_a_log_only_with_a_log() {
    printf '%s\n' 'boardgames lcr 1' 'players 3' '0 "A"' '1 "B"' '1 "C"' 'pot 0' 'turns 0' end >chipless
    printf '%s\n' 'boardgames lcr 1' 'players 2' '0 "A"' '1 " "' 'pot 1' 'turns 1' 'last 1 C' end >won
    lcr play --load chipless --output no_roll.log <<<auto >/dev/null
    lcr play --load won --output result.log >/dev/null
    lcr play A B --wild --output wild.log <<<$'WLd\nquit' >/dev/null
    for name in 'boardgames match 1' '{\rtf1' 'A: chips, and B!'; do
        lcr play "$name" B --output "$name.log" <<<auto >/dev/null
    done
    printf '\xEF\xBB\xBF\r\n' | cat - "$data/lcr/sample-seed1.log" | sed 's/$/ \r/' >edited.log
    equal "$(head -qn 1 no_roll.log result.log wild.log)" "$(printf '%s\n' 'A: chips 0, no roll' \
        '  won with 1 chip! The center pot has 1 chip.' 'A: chips 3, rolls W L d, takes 1 from B')"

    for log in *.log; do
        tee for_lcr for_play for_first_line <"$log" >for_save
        no_save_replaces for_save 'a log'
        expect 0 lcr --output for_lcr <<<$'Zoe\nBo'
        expect 0 lcr play Zoe Bo --output for_play <<<auto
        expect 0 lcr <<<$'for_first_line\nZoe\nBo'
        equal "$(grep -l Zoe for_* | xargs)" 'for_first_line for_lcr for_play'
    done
}

test_a_script_replaces_nothing_else() {
    for text in 'Ann\nBo' '\n' '\xFF\xFE\x00' 'boardgames club 2026' 'boardgames lcr 1 is fun' \
        'Bo: chips and fish, rolls and butter' 'Bo: chips 2, rolls Large' 'Bo: chips 0, no rolls' \
        'Note! The center pot has 2 chips missing' "Notes\n$old_log"; do
        printf '%b' "$text" >notes
        no_log_replaces notes 'neither a log nor a save'
        no_save_replaces notes 'neither a log nor a save'
    done
    iconv -f UTF-8 -t UTF-16 "$data/saves/match-1.txt" >notes
    no_log_replaces notes 'neither a log nor a save'
}

test_a_file_that_cannot_be_read_is_not_replaced() {
    echo "$old_log" >old
    chmod 200 old
    [ "$(id -u)" != 0 ] ||
        emulator=(setpriv --bounding-set '-dac_override,-dac_read_search' --inh-caps -all)
    expect 1 lcr --output old <<<$'Ann\nBo'
    has "$err" "'old' is a file that cannot be read, so a log $way_out"

    # The new log takes that mode, and is still known as the game's own.
    skip_without script
    expect 0 at_terminal "${emulator[@]}" "$lcr_path" play A B --output old <<<$'y\nddd\nddd\nCCC\n'
    has "$out" "'old' exists, and is a file that cannot be read. $question"
    chmod 600 old
    equal "$(ls -A) $(count old rolls)" 'old 3'
}

test_a_slip_of_the_hand_loses_no_list() {
    printf 'Cy\nAnn\nBo\n' | tee before >players.txt
    lcr --names players.txt --output game.log >/dev/null
    expect 1 lcr --names game.log --output players.txt
    has "$err" "'players.txt' is neither a log nor a save"
    expect 1 lcr --names <(sort players.txt) --output players.txt
    has "$err" "$way_out"
    expect 1 lcr < <(echo players.txt && cat players.txt)
    has "$err" 'the first line of input names the log, unless --output FILE does'

    skip_without script
    expect 1 at_terminal "$lcr_path" --names game.log --output players.txt <<<y
    has "$out" 'game.log, line 1: this is a log, not a list of names'
    same players.txt before
}

test_a_person_is_told_what_a_yes_would_lose() {
    skip_without script
    for case in "a saved game of LCR:$data/saves/match-1.txt" "neither a log nor a save:$data/README.md"; do
        for command in 'play Ann Bo --output old' '--output old'; do
            cat "${case#*:}" >old
            # shellcheck disable=SC2086
            expect 1 at_terminal "$lcr_path" $command <<<n
            has "$out" "'old' exists, and is ${case%%:*}. $question"
            same old "${case#*:}"
            # shellcheck disable=SC2086
            expect 0 at_terminal "$lcr_path" $command <<<$'y\nauto\nBo\n\4'
            has old ' won with '
        done
    done
    expect 0 at_terminal "$mancala_path" --board 1 <<<$'save old\ny\nsave old\nn\nquit'
    has "$out" "'old' exists, and is a log. $question"
    has "$out" "'old' exists, and is a saved game of Mancala. $question"
}

test_a_question_is_seen_though_the_output_is_redirected() {
    skip_without script
    echo precious >old
    # shellcheck disable=SC2016
    expect 1 at_terminal sh -c '"$0" --output old >/dev/null' "$lcr_path" <<<n
    has "$out" "$question"
}

test_a_typed_name_needs_a_yes() {
    skip_without script
    echo precious | tee kept >replaced
    expect 0 at_terminal "$lcr_path" --seed 1 <<<$'kept\nn\nabsent/log\nreplaced\nYes\nAnn\nB\to\nBo\n\4'
    equal "$(cat kept)" precious
    has replaced 'Bo: chips'
    has "$out" 'No such file'
    has "$out" 'cannot hold a tab'

    expect 0 at_terminal "$mancala_path" --board 1 <<<$'save kept\n\nsave replaced\ny\nquit'
    equal "$(cat kept)" precious
    has replaced 'boardgames mancala 1'
}

test_play_asks_before_it_replaces_last_weeks_log() {
    skip_without script
    lcr play Ann Bo --seed 1 --output log <<<auto >/dev/null
    cp log before
    for answer in n '' $'\4'; do
        expect 1 at_terminal "$lcr_path" play Ann Bo --output log <<<"$answer"$'\nddd\nundo\nquit'
        has "$out" "'log' exists, and is a log. $question"
        has "$out" "'log' is kept; choose another name"
        lacks "$out" 'Ann, roll'
        same log before
    done
    expect 0 at_terminal "$lcr_path" play Ann Bo --output log <<<$'y\nddd\nquit'
    equal "$(cat log)" 'Ann: chips 3, rolls d d d'
}

test_play_asks_before_it_cuts_a_longer_log() {
    skip_without script
    lcr play Ann Bo Cy --output log <<<$'ddd\nsave early\nLdd\nquit' >/dev/null
    cp log before
    for save in early "$data/saves/lcr-play-2.txt"; do
        expect 1 at_terminal "$lcr_path" play --load "$save" --output log <<<quit
        has "$out" "$question"
        same log before
    done
}

test_play_goes_on_unasked_with_the_start_of_its_own_log() {
    skip_without script
    lcr play Ann Bo Cy --output whole <<<$'ddd\nLdd\nsave game\nquit' >/dev/null
    for lines in 2 1 0; do
        head -n $lines whole >log
        expect 0 at_terminal "$lcr_path" play --load game --output log <<<quit
        lacks "$out" "$question"
        same log whole
    done
}

test_nobody_is_asked_about_an_empty_file_or_by_plain_lcr_about_a_log() {
    skip_without script
    touch for_lcr for_play for_save typed
    expect 0 at_terminal "$lcr_path" play Ann Bo --output for_play <<<$'ddd\nsave for_save\nquit'
    lacks "$out" "$question"
    has for_save 'boardgames match'
    expect 0 at_terminal "$lcr_path" <<<$'typed\nAnn\nBo\n\4'
    lacks "$out" "$question"
    for name in Ann Zoe; do
        expect 0 at_terminal "$lcr_path" --output for_lcr <<<$name$'\nBo\n\4'
        has for_lcr "$name: chips"
    done
}

test_a_pipe_is_not_read_to_see_if_it_holds_this_games_log() {
    mkfifo pipe
    cat pipe >received &
    expect 0 lcr play --load "$data/saves/match-1.txt" --output pipe <<<auto
    wait
    has received ' won with '
}

run_tests
