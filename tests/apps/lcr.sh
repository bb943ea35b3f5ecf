#!/usr/bin/env bash
# Playing LCR, and its odds.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_given_dice() {
    expect 0 lcr --names - --output - --dice 'CCC c c C LLL' <<<$'A\nB\nC'
    printf '%s\n' 'A: chips 3, rolls C C C' 'B: chips 3, rolls C C C' \
        'C won with 3 chips! The center pot has 6 chips.' >expected
    same "$out" expected
    same "$err" /dev/null
    expect 1 lcr --names - --output - --dice CCCd <<<$'A\nB\nC'
    has "$err" '--dice ran out'
}

test_chips() {
    expect 0 lcr --names - --output log --chips 1 --dice .C <<<$'A\nB'
    equal "$(cat "$out")" 'A won with 1 chip! The center pot has 1 chip.'
    equal "$(tail -n 3 log)" $'Center pot: 1\n\n'"$(cat "$out")"
}

test_a_piped_file_name_is_announced() {
    expect 0 lcr <<<$'\nAnn\nBo\nCy'
    has "$err" 'type the name of a file'
    has "$err" "wrote 'Ann' for 2 players"
}

test_too_few_players() {
    expect 1 lcr <<<$'log\nAnn'
    has "$err" 'at least two players'
    expect 1 lcr
    has "$err" 'ended early'
    equal "$(ls -A)" ''
}

test_quick_runs_differ() {
    for _ in $(seq 20); do seq 20 | lcr --names - --output - | cksum; done >games
    equal "$(sort -u games | wc -l)" 20
}

# The dice send all chips to the pot, so that the game takes one round and not eighty.
test_many_players() {
    seq 40000 >names
    expect 0 lcr --names names --output log --dice "$(printf 'CCC%.0s' $(seq 39999))"
    has "$out" '40000 won with 3 chips! The center pot has 119997 chips.'
    equal "$(wc -l <log)" 40000
}

test_the_odds_table() {
    expect 0 lcr odds --players 2
    has "$out" 'Exact odds for 2 players.'
    has "$out" '      1      3   38.207%  ###################'
    has "$out" '5.81 rolls on average, with a standard deviation of 3.71.'
}

test_wilson_intervals() {
    expect 0 lcr odds --position 1,90 --games 100 --seed 1
    has "$out" 'Simulated odds for 2 players, from 100 games.'
    has "$out" '0.000%    0.000% to   3.699%'
    has "$out" '100.000%   96.301% to 100.000%'
}

test_a_simulation_as_json() {
    expect 0 lcr odds --position 1,90 --games 100 --seed 18446744073709551615 --json
    has "$out" '{"method": "simulation", "position": [1, 90], "win": [0, 1], "mean_rolls": '
    has "$out" '"games": 100, "wins": [0, 100], "win_error": [0, 0], "seed": "18446744073709551615"}'
}

test_limits_are_explained() {
    expect 1 lcr odds --players 9 --exact
    has "$err" --games
    expect 0 lcr odds --players 2 --games 1000000000000 --time 0.5
    has "$err" 'the time ran out after'
}

run_tests
