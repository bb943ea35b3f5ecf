#!/usr/bin/env bash
# Logging a game of LCR, and its odds.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_given_dice() {
    expect 0 lcr --names - --output - --dice 'CCC c c C LLL' <<<$'A\nB\nC'
    printf '%s\n' 'A: chips 3, rolls C C C' 'B: chips 3, rolls C C C' \
        'C won with 3 chips! The center pot has 6 chips.' >expected
    same "$out" expected
    equal "$(errors)" ''
    expect 1 lcr --names - --output - --dice CCCd <<<$'A\nB\nC'
    has "$err" '--dice ran out'
}

test_chips() {
    expect 0 lcr --names - --output log --chips 1 --dice .C <<<$'A\nB'
    equal "$(cat "$out")" 'A won with 1 chip! The center pot has 1 chip.'
    equal "$(tail -n 3 log)" $'Center pot: 1\n\n'"$(cat "$out")"
}

test_the_rules() {
    expect 1 lcr --names - --output - --chips 1 --clockwise --wild --dot-out --dice 'L WC CC ddd' <<<$'A\nB\nC'
    printf '%s\n' 'A: chips 1, rolls L' 'B: chips 2, rolls W C, takes 1 from C' 'C: chips 0, no roll' \
        'Center pot: 1' '' 'A: chips 0, no roll' 'B: chips 2, rolls C C, everyone takes 3' \
        'C: chips 3, rolls d d d' 'Center pot: 3' '' >expected
    same "$out" expected
    has "$err" "ran out before the game was over, on A's turn"
}

test_the_limits_of_wild() {
    echo "$old_log" >log
    expect 1 lcr --names <(seq 101) --output log --wild --chips 1
    has "$err" 'at most 100 players and 300 chips'
    equal "$(cat log)" "$old_log"
    expect 1 lcr odds --position 150,151 --wild
    has "$err" 'at most 100 players and 300 chips'
    expect 0 lcr odds --position 200,99,1 --wild --games 1
}

test_a_piped_file_name_is_announced() {
    expect 0 lcr <<<$'\nAnn\nBo\nCy'
    has "$err" 'type the name of a file'
    has "$err" "wrote 'Ann' for 2 players"
}

test_too_few_players() {
    expect 1 lcr <<<$'log\nAnn'
    has "$err" 'at least two players'
    has "$err" 'give each name its own line'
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
    expect 0 lcr odds --players 3
    has "$out" 'Exact odds for 3 players. Seat 1 rolls next.'
    equal "$(grep % "$out")" "$(printf '%s\n' '      1      3   30.684%' '      2      3   32.802%  ###########' \
        '      3      3   36.514%  ##############################')"
    has "$out" 'Seat 3 has the best chance.'
    lacks "$out" --games
    has "$out" '17.52 rolls on average, with a standard deviation of 7.33.'
}

test_odds_by_name() {
    printf 'Zoë\n"Bo" \\\n李小龙\n' >names
    expect 0 lcr odds --names names
    has "$out" '      1  Zoë         3   30.684%'
    has "$out" '      3  李小龙      3   36.514%'
    has "$out" '李小龙, in seat 3, has the best chance.'
    expect 0 lcr odds --names - --position 1,0,2 --clockwise --json <names
    has "$out" '"position": [1, 0, 2]'
    has "$out" '"rules": ["clockwise"], "names": ["Zoë", "\"Bo\" \\", "李小龙"]}'
    expect 1 lcr odds --names names --position 1,1
    has "$err" '2 seats, but there are 3 names'
}

test_odds_take_names_as_play_does() {
    lcr odds --names - --position 1,2,3 <<<$'Ann\nBo\nCy' >expected
    expect 0 lcr odds Ann Bo Cy --position 1,2,3
    same "$out" expected
    expect 0 lcr odds Ann Bo --json
    has "$out" '"names": ["Ann", "Bo"]'
    expect 1 lcr odds Ann,Bo
    has "$err" 'put spaces between the names, or give a file with --names or --load'
    for option in --players=2 --names=file --load=file; do expect 2 lcr odds Ann Bo $option; done
}

test_bare_numbers_are_not_taken_for_names() {
    for words in '3 0 1 5' 4 3,0,1,5 '3, 0, 1' '--position 3 0 1 5'; do
        read -ra arguments <<<"$words"
        expect 2 lcr odds "${arguments[@]}"
        has "$err" '--players 4, or as --position 3,0,1,5'
    done
    expect 0 lcr odds 007 R2D2 --json
    has "$out" '"names": ["007", "R2D2"]'
}

test_odds_from_a_save() {
    expect 0 lcr odds --position 4,1,2
    from_the_next_seat=$(grep -o '[0-9.]*%' "$out" | xargs)
    expect 0 lcr odds --load "$data/saves/lcr-1.txt"
    has "$out" 'Seat 3 rolls next.'
    equal "$(grep -o '[0-9.]*%' "$out" | xargs | awk '{ print $3, $1, $2 }')" "$from_the_next_seat"

    expect 0 lcr odds --load "$data/saves/lcr-2.txt" --games 9 --json
    has "$out" '"next_seat": 3, "pot": 1, "rules": ["clockwise", "wild", "dot-out"], "names": ["Bill", '
    expect 0 lcr odds --load "$data/saves/match-1.txt" --games 9 --json
    has "$out" '"position": [0, 5, 2, 1]'
    has "$err" 'a Wild waits in that save; these are the odds if it robs'
    expect 1 lcr odds --load "$data/saves/rng-1.txt"
    has "$err" 'of another kind'
    expect 1 lcr odds --load "$data/saves/mancala-1.txt"
    has "$err" "it is a saved game of Mancala"
}

test_odds_under_the_rules() {
    expect 0 lcr odds --players 4 --wild --games 200000 --seed 1
    has "$out" 'They assume that every Wild robs the opponent with the most chips.'
    has "$out" 'Half of the games end by roll 24, and nine in ten by roll 37.'
    expect 0 lcr odds --players 4 --dot-out --games 50 --seed 1
    has "$out" 'too close to call'
    has "$out" 'try --games 500 --time 10.'
    lacks "$out" Wild
    expect 1 lcr odds --position 3,0 --dot-out --exact
    has "$err" 'no exact odds under Wild or dot-out'
}

test_the_histogram() {
    # With one chip each, half of the rolls end the game.
    expect 0 lcr odds --position 1,1 --lengths --seed 1
    has "$out" 'Exact odds'
    grep -qE '^ +1 to +1 +(49|50)\.[0-9]%  #{40}$' "$out"
    grep -qE '^ +2 to +2 +(24|25)\.[0-9]%  #{19,20}$' "$out"
    expect 0 lcr odds --players 4 --lengths --seed 1
    has "$out" '   25 to 29   ' # rows start at round numbers

    for options in '--players 4' '--players 300 --games 200' '--players 2 --games 1'; do
        # shellcheck disable=SC2086
        expect 0 lcr odds $options --lengths --seed 1
        sed '1,/Rolls/d' "$out" | awk '
            NR > 1 && $1 != last + 1 { exit 1 }
            { last = $3; sum += $4 }
            END { exit !(NR <= 16 && sum > 99 && sum < 101) }'
    done

    expect 0 lcr odds --position 1,1 --games 8 --seed 1 --lengths --json
    has "$out" '"median_rolls": 1, "p90_rolls": 2, "lengths": [[1, 5], [2, 3]], "games": 8'
}

# The limits range from too short for anything to ample, so that one falls within the sample.
test_a_histogram_that_was_cut_short_says_so() {
    for seconds in 0.0001 0.0003 0.001 0.003 0.01 0.03 10; do
        lcr odds --position 1,1,1 --exact --lengths --time $seconds --json >"$out" 2>"$err" || continue
        games=$(grep -oE '\[[0-9]+, [0-9]+\]' "$out" | awk '{ sum += $2 } END { print sum }')
        [ "$games" = 100000 ] || has "$err" "the time ran out after $games of 100000 games"
    done
    equal "$games" 100000
}

test_one_game_has_no_deviation() {
    expect 0 lcr odds --players 4 --games 1
    lacks "$out" deviation
    expect 0 lcr odds --players 4 --games 1 --json
    has "$out" '"sd_rolls": null'
}

test_a_chance_is_not_rounded_to_certainty() {
    expect 0 lcr odds --position 100,1
    has "$out" '100  >99.999%'
    has "$out" '1   <0.001%'
    printf 'boardgames lcr 1\nplayers 2\n0 "A"\n1 "B"\npot 1\nturns 1\nlast 1 C\nend\n' >over
    expect 0 lcr odds --load over
    has "$out" '1  100.000%'
}

test_a_mean_that_shortened_games_could_change_is_not_given() {
    expect 0 lcr odds --players 60 --wild --dot-out --seed 2 --json
    has "$out" '"mean_rolls": null, "sd_rolls": null'
    grep -qE '"median_rolls": 6[0-9]{2},' "$out"
    expect 0 lcr odds --players 60 --wild --dot-out --seed 2
    has "$out" 'Some games ran too long to measure, so the mean length is unknown.'
    lacks "$out" average
    expect 0 lcr odds --players 100 --wild --dot-out --seed 2 --lengths
    grep -qE '^ +[0-9]+ or +more +[0-9.]+%' "$out"
    has "$out" ' --time 10.'
}

test_a_percentile_among_shortened_games_is_not_given() {
    # One game in six is refilled at once, with more in the pot than the odds will play out.
    printf '%s\n' 'boardgames lcr 2' 'rules wild dot-out' 'players 2' '1 "A"' '0 "B"' 'pot 800' 'turns 400' \
        'last 0' end >game
    expect 0 lcr odds --load game --seed 1 --json
    has "$out" '"p90_rolls": null'
    expect 0 lcr odds --load game --seed 1 --lengths
    grep -qE '^Half of the games end by roll [0-9]+\.$' "$out"
    grep -qE ' or +more +[12][0-9]\.[0-9]%' "$out"
}

# The time limit most likely falls within a very long game. A slow machine needs longer to reach one.
test_a_mean_that_a_dropped_game_could_change_is_not_given() {
    for seconds in 1 2 4 8 16 32; do
        lcr odds --players 60 --wild --dot-out --seed 2 --games 10000000 --time $seconds --threads 1 --json >"$out" || true
        ! grep -qF '"mean_rolls": null, "sd_rolls": null' "$out" || return 0
    done
    fail 'every run gave a mean'
}

test_wilson_intervals() {
    expect 0 lcr odds --position 1,90 --games 100 --seed 1
    has "$out" 'Simulated odds for 2 players, from 100 games.'
    has "$out" '0.000%    0.000% to   3.699%'
    has "$out" '100.000%   96.301% to 100.000%'

    # By definition, the share of wins is 1.96 standard errors away from a chance at either end.
    expect 0 lcr odds --position 1,2,5 --games 40 --seed 1
    equal "$(grep '% to' "$out" | tr -d % | awk '
        function errors(won, chance) { return (won - chance) / sqrt(chance * (100 - chance) / 40) }
        { printf "%.2f %.2f\n", errors($3, $4), errors($3, $6) }' | uniq)" '1.96 -1.96'
}

test_a_simulation_as_json() {
    expect 0 lcr odds --position 1,90 --games 100 --seed 18446744073709551615 --json
    has "$out" '{"method": "simulation", "position": [1, 90], "win": [0, 1], "mean_rolls": '
    has "$out" '"games": 100, "wins": [0, 100], "win_error": [0.0049504950495049506, 0.0049504950495049506], "seed": "18446744073709551615"}'
}

test_limits_are_explained() {
    expect 1 lcr odds --players 9 --exact --memory 1024
    has "$err" 'need 6373 MiB, which is past the limit; raise --memory'
    expect 1 lcr odds --players 7 --exact --memory 9 --time 60
    has "$err" 'which is past the limit; raise --memory'
    expect 1 lcr odds --players 10 --exact
    has "$err" 'past the limit of 200000000 positions'
    expect 1 lcr odds --players 7 --exact --time 0.001
    has "$err" 'more than the --time allowed'
    expect 0 lcr odds --players 2 --games 1000000000000 --time 0.5
    has "$err" 'the time ran out after'
}

run_tests
