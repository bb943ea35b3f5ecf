#!/usr/bin/env bash
# When a log or a save may replace the file that is in its way.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

question='exists. Replace it?'

test_a_log_never_replaces_a_save() {
    printf '\xEF\xBB\xBF\r\n  \r\n' | cat - "$data/saves/match-1.txt" | sed 's/$/ \r/' >"$scratch/edited"
    ln -s g.txt link
    for save in "$data"/saves/* "$scratch/edited"; do
        cat "$save" >g.txt
        for command in 'play Ann Bo --output g.txt' '--output g.txt' '--output link' ''; do
            # shellcheck disable=SC2086
            expect 1 lcr $command <<<$'g.txt\nAnn\nBo\nauto'
            has "$err" 'is a saved game, which a log never replaces; go on with it by --load'
            lacks "$out" 'names'
        done
        same g.txt "$save"
    done
    equal "$(ls -A | xargs)" 'g.txt link'
}

test_a_person_cannot_say_yes_to_losing_a_save() {
    skip_without script
    cat "$data/saves/match-1.txt" >g.txt
    expect 1 at_terminal "$lcr_path" play Ann Bo --output g.txt <<<$'y\nauto'
    lacks "$out" "$question"
    expect 0 at_terminal "$lcr_path" <<<$'g.txt\nlog\nAnn\nBo\n\4'
    has "$out" 'is a saved game'
    has log 'Ann: chips'
    same g.txt "$data/saves/match-1.txt"
}

test_what_only_looks_like_a_save_is_replaced() {
    for first_line in 'boardgames club 2026' 'boardgames match 1: chips 3, rolls d d d'; do
        echo "$first_line" >old
        expect 0 lcr play Ann Bo --output old <<<CCC
        has old 'Bo won'
    done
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
        has "$out" "'log' $question"
        has "$out" "'log' is kept; give the log another name"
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

test_nobody_is_asked_about_an_empty_file_or_by_plain_lcr() {
    skip_without script
    touch for_play for_save typed
    expect 0 at_terminal "$lcr_path" play Ann Bo --output for_play <<<$'ddd\nsave for_save\nquit'
    lacks "$out" "$question"
    has for_save 'boardgames match'
    expect 0 at_terminal "$lcr_path" <<<$'typed\nAnn\nBo\n\4'
    lacks "$out" "$question"
    echo notes >old
    expect 0 at_terminal "$lcr_path" --output old <<<$'Ann\nBo\n\4'
    has old 'Ann: chips'
}

test_a_piped_name_replaces_only_a_log() {
    printf 'Ann\nBo\nCy\n' >players.txt
    for content in precious 'Bo: chips and fish' '\xFF\xFE\x00'; do
        printf '%b' "$content" | tee before >Ann
        expect 1 lcr <players.txt
        has "$err" "'Ann' exists and is no log; give the log with --output FILE, and the players with --names"
        same Ann before
    done

    : >Ann
    for seed in 1 2; do
        expect 0 lcr --seed $seed <players.txt
        lcr --seed $seed --output - --names <(tail -n 2 players.txt) | same - Ann
    done
    echo 'Bo: chips 0, no roll' >Ann
    expect 0 lcr <players.txt
}

test_a_name_that_a_script_gives_is_its_yes() {
    echo notes | tee for_lcr for_play >for_save
    expect 0 lcr --output for_lcr <<<$'Ann\nBo'
    expect 0 lcr play Ann Bo --output for_play <<<$'ddd\nsave for_save\nquit'
    equal "$(grep -l Ann for_* | xargs)" 'for_lcr for_play for_save'
}

run_tests
