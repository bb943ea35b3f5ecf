#!/usr/bin/env bash
# What must come out the same on every platform.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_mancala_transcripts() {
    for name in sample1-seed815 sample2-seed1 sample3-seed526 wide-seed5; do
        expect 0 mancala --seed "${name##*seed}" <"$data/mancala/$name.in"
        same "$out" "$data/mancala/$name.out"
    done
}

test_lcr_transcript_and_log() {
    echo 'Ann: chips 3, rolls C C C' >LCRout.txt
    expect 0 lcr --seed 1 <"$data/lcr/sample-seed1.in"
    same "$out" "$data/lcr/sample-seed1.out"
    same LCRout.txt "$data/lcr/sample-seed1.log"
}

test_lcr_play_transcript() {
    expect 0 lcr play --seed 3 --wild --dot-out <"$data/lcr/play-seed3.in"
    same "$out" "$data/lcr/play-seed3.out"
}

test_a_failed_run_leaves_files_alone() {
    printf 'Ann\nBo\n' >names
    echo "$old_log" >log
    expect 1 lcr --names names --output log --dice C
    expect 1 lcr --names names --output ./names
    equal "$(cat log names | xargs) / $(ls -A | xargs)" "$old_log Ann Bo / log names"
}

test_a_frozen_save() {
    cp "$data/saves/mancala-1.txt" old.txt
    expect 0 mancala --load old.txt <<<$'save new.txt\nquit'
    same new.txt old.txt

    cp "$data/saves/match-1.txt" old.txt
    expect 0 lcr play --load old.txt <<<$'save new.txt\nquit'
    same new.txt old.txt

    cp "$data/saves/lcr-play-2.txt" old.txt
    expect 0 lcr play --load old.txt <<<$'save new.txt\nquit'
    sed '1d; /^rolls 0$/,$d' new.txt | same - old.txt
}

# refused_option WORD ADVICE: C libraries report these faults in different ways.
refused_option() {
    expect 2 lcr "$1"
    has "$err" "$2"
}

test_a_bad_option_gets_a_true_message() {
    refused_option --wild=1 "'--wild=1' takes no value"
    refused_option --chips "'--chips' needs a value"
    refused_option --tame "unknown or ambiguous option '--tame'"
    refused_option --c=1 "unknown or ambiguous option '--c=1'"
    refused_option -ж "unknown option '-ж'"
}

test_pinned_simulations() {
    expect 0 lcr odds --position 3,0,1,5 --games 100000 --seed 1 --threads 2 --json
    has "$out" '"games": 100000, "wins": [20658, 17280, 21050, 41012]'
    expect 0 lcr odds --position 200,190 --games 1000 --seed 1 --json
    has "$out" '"wins": [580, 420]'
    expect 0 lcr odds --players 4 --wild --dot-out --games 10000 --seed 1 --threads 2 --json
    has "$out" '"median_rolls": 33, "p90_rolls": 64, "games": 10000, "wins": [2430, 2473, 2523, 2574]'
}

# So many games give a second thread its share, which needs a large enough stack.
test_a_simulation_on_two_threads() {
    expect 0 lcr odds --players 4 --games 1000000 --seed 1 --threads 2 --json
    has "$out" '"games": 1000000'
}

test_exact_odds() {
    expect 0 lcr odds --position 3,0,1,5 --json
    has "$out" '{"method": "exact", "position": [3, 0, 1, 5], "win": [0.206921301'
    has "$out" '"mean_rolls": 21.661108'
}

test_the_solver() {
    expect 0 mancala solve 9,6,4,13,8,8 --json
    has "$out" '"length": 35, "lower_bound": 35, "optimal": true'
}

test_names_and_paths_that_are_not_ascii() {
    mkdir 家
    expect 0 lcr play Zoë 李小龙 --output 'журнал 🎲' <<<$'save "家/café.txt"\nCCC'
    has 'журнал 🎲' '李小龙 won'
    has 家/café.txt '3 "Zoë"'
    expect 0 lcr play --load 家/café.txt <<<$'save 家/café.txt\nquit'
    equal "$(ls -A 家)" café.txt
    expect 1 lcr play Ann Bo --output 家
    has "$err" "'家': That is a folder"
}

test_a_closed_pipe_is_no_news() {
    seq 9999 >many
    lcr --names many --output - 2>"$err" | head -n 1 >"$out"
    equal "${PIPESTATUS[0]} $(errors)" '1 '
}

run_tests
