#!/usr/bin/env bash
# LCR a turn at a time.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

enters() { yes '' | head -n "$1"; }

test_only_enter_or_auto_gives_the_logged_game() {
    printf '%s\n' Ann Bo Cy Di Ed >names
    enters 3000 >enters
    echo auto >auto
    for rules in {,--clockwise}' '{,--wild}' '{,--dot-out}; do
        for seed in 1 2 3; do
            # shellcheck disable=SC2206
            options=(--names names --seed "$seed" --chips "$((seed + 1))" $rules)
            closing_line=$(lcr "${options[@]}" --output expected)
            for answers in enters auto; do
                expect 0 lcr play "${options[@]}" --output log <$answers
                same log expected
                equal "$(tail -n 1 "$out")" "$closing_line"
                equal "$(errors)" ''
            done
        done
    done
}

test_names_come_three_ways() {
    lcr play --seed 1 'Mary Jane' Zoë <<<auto >expected
    expect 0 lcr play --seed 1 --names <(printf 'Mary Jane\r\n\r\nZoë') <<<auto
    same "$out" expected
    for options in '' --names=-; do
        expect 0 lcr play --seed 1 $options <<<$' Mary Jane\nZoë\n\nauto'
        equal "$(sed -n 2,3p "$out")" $'Mary Jane\nZoë'
        sed 1,3d "$out" | same - expected
    done

    expect 1 lcr play Ann
    has "$err" 'at least two players, not 1'
    expect 1 lcr play <<<$'Ann\n\nBo'
    has "$err" 'at least two players, not 1'
    expect 1 lcr play Ann ''
    has "$err" 'name 2 must be printable'
    expect 1 lcr play --wild --chips 151 Ann Bo
    has "$err" '300 chips'
}

test_real_dice() {
    expect 0 lcr play Ann Bo Cy --output log <<<$'LdC\nl . c\nR,R, r\nquit'
    has "$out" 'Bo rolls [L] [.] [C]'
    has "$out" '  3 chips to Ann'
    has "$out" '  | 1. Ann  5 | 2. Bo   1 | 3. Cy   1 |'
    has log 'Bo: chips 3, rolls L d C'
}

test_a_bad_answer_costs_nothing() {
    lcr play Ann Bo Cy --seed 1 --output expected <<<auto >/dev/null
    printf 'LC\nLCRd\nd d d d d d\nWdd\nLXR\n4 5 1\n,\nsave\nundo\n\033[A\n%020000d\nauto\n' 1 >answers
    expect 0 lcr play Ann Bo Cy --seed 1 --output log <answers
    same log expected
    equal "$(count "$err" 'or type the 3 dice that you rolled (L, C, R and d)') of $(wc -l <"$err")" '7 of 11'
    has "$err" 'type save FILE'
    has "$err" 'no roll to undo'
}

test_players_without_chips_get_no_prompt() {
    expect 0 lcr play A B C D E --chips 1 <<<$'d\nC\nC\nC\nd\nd\nL\nd\nd\nquit'
    has "$out" 'The 3 players from B to D have no chips.'
    has "$out" 'B and C have no chips.'
    has "$out" 'E has no chips.'
    equal "$(grep -o '^., roll' "$out" | cut -c 1 | xargs)" 'A B C D E A E A D A'
}

test_undo_cannot_be_used_to_roll_again() {
    lcr play A B C D E F --chips 1 --seed 5 --output expected <<<auto >/dev/null
    expect 0 lcr play A B C D E F --chips 1 --seed 5 --output log \
        < <(for _ in $(seq 7); do printf '\nundo\nd\nUNDO\n\n'; done && echo auto)
    same log expected
    has "$out" "A's roll is taken back."
}

test_undo_goes_a_hundred_rolls_back_past_any_number_of_empty_seats() {
    { printf 'boardgames lcr 1\nplayers 300\n900 "A"\n' && yes '0 "B"' | head -n 298 &&
        printf '900 "C"\npot 0\nturns 0\nend\n'; } >wide
    lcr play --load wide --seed 1 --output expected < <(enters 30 && echo quit) >/dev/null
    expect 0 lcr play --load wide --seed 1 --output log \
        < <(enters 130 && yes undo | head -n 101 && echo quit)
    equal "$(cat "$err")" 'lcr: there is no roll to undo'
    same log expected
}

test_a_wild_asks_whom_to_rob() {
    expect 0 lcr play Ann Bo Cy 'Mary Jane' Bo --wild --chips 2 --output log \
        <<<$'WW\nann\nnobody\n6\nbo\nMARY JANE\n4\nWd\n4\n\nquit'
    equal "$(cat log)" "$(printf '%s\n' \
        'Ann: chips 2, rolls W W, takes 1 from Mary Jane, takes 1 from Mary Jane' \
        'Bo: chips 2, rolls W d, takes 1 from Ann')"
    equal "$(cut -c 6-20 "$err" | xargs -d '\n' printf '%s|')" \
        'choose an oppon|press Enter, or|press Enter, or|several players|choose an oppon|'
    has "$out" 'Rob whom? (Enter for Ann) > '
    has "$out" 'Rob whom? (Enter for Bo, in seat 2) > '
    equal "$(grep -E '^  (1 chip from Mary|The second)' "$out" | xargs)" \
        '1 chip from Mary Jane The second Wild robs next. 1 chip from Mary Jane'
}

test_a_letter_with_two_lower_cases_is_matched() {
    expect 0 lcr play Ann Bo Οδυσσεύς --wild --output log <<<$'Wdd\nΟΔΥΣΣΕΎΣ\nquit'
    has log 'takes 1 from Οδυσσεύς'
}

test_commands_work_while_a_wild_waits() {
    expect 0 lcr play Ann Bo Cy --wild --seed 1 --output log <<<$'ddd\nLWd\nh\nundo\nWRd\nquit'
    has "$out" '| 1. Ann  4 | 2. Bo   2 | 3. Cy   3 |'
    has "$out" 'a seat'"'"'s number works too'
    has "$out" "Bo's roll is taken back."
    equal "$(cat log)" 'Ann: chips 3, rolls d d d'

    expect 0 lcr play Ann Q Cy --wild --output log <<<$'Wdd\nq\nWd\nauto' # a name outranks a command
    has log 'Ann: chips 3, rolls W d d, takes 1 from Q'
    has log 'Q: chips 2, rolls W d, takes 1 from Ann'
    has log ' won with '
}

test_a_wild_that_waits_is_saved_with_its_real_dice() {
    expect 0 lcr play Ann Bo Cy --wild <<<$'Wdd\nsave game\nquit'
    expect 0 lcr play --load game --output log <<<$'Cy\nquit'
    has "$out" 'Ann rolls [W] [.] [.]'
    equal "$(cat log)" 'Ann: chips 3, rolls W d d, takes 1 from Cy'
}

# One set of dice would show some victim ahead, by chance alone.
test_victims_that_differ_by_less_than_chance_are_too_close_to_call() {
    # shellcheck disable=SC2046
    expect 0 lcr play $(seq -f P%g 30) --wild <<<$'Wdd\nodds\nquit'
    equal "$(count "$out" 'by robbing')" 29
    has "$out" 'too close to call'
}

test_whom_to_rob() {
    printf '%s\n' 'boardgames lcr 2' 'rules wild' 'players 4' '1 "A"' '1 "B"' '2 "C"' '0 "D"' 'pot 0' 'turns 0' end >game
    expect 0 lcr play --load game <<<$'W\nodds\nquit'
    grep -qE '^ +3[345]\.[0-9]% by robbing B, in seat 2$' "$out"
    grep -qE '^ +(39|40)\.[0-9]% by robbing C, in seat 3: the best choice$' "$out"
    equal "$(count "$out" 'by robbing')" 2

    # Either of the first two leaves the other to the second Wild.
    sed -i 's/1 "A"/3 "A"/; s/2 "C"/1 "C"/; s/0 "D"/1 "D"/' game
    expect 0 lcr play --load game <<<$'WWd\nodds\nquit'
    has "$out" 'too close to call'
    lacks "$out" ': the best choice'
}

test_a_wild_is_asked_even_if_it_ends_the_game() {
    printf '%s\n' 'boardgames lcr 2' 'rules wild' 'players 3' '2 "A"' '1 "B"' '1 "C"' 'pot 0' 'turns 0' end >game
    expect 0 lcr play --load game --output log <<<$'WW\nquit'
    lacks "$out" ' won '
    equal "$(ls -A)" game
    expect 0 lcr play --load game --output log <<<$'WW\nC'
    has log 'takes 1 from C, takes 1 from B'
}

test_the_game_explains_itself() {
    expect 0 lcr play Ann Bo <<<$'?\nexit'
    has "$out" 'Rules: standard.'
    has "$out" 'previous player, R to the next'
    lacks "$out" robs
    expect 0 lcr play --load "$data/saves/lcr-play-2.txt" <<<$'help\nq'
    has "$out" 'Rules: clockwise, wild, dot-out.'
    for words in 'next player, R to the previous' robs 'everyone takes three'; do has "$out" "$words"; done
    equal "$(awk 'length > 79' "$out")" ''
    expect 0 lcr play Ann Bo --dot-out <<<$'ddd\nCCC\nddd'
    equal "$(count "$out" 'Only Ann has chips, and wins by rolling no L, C or R.')" 1
}

test_what_is_no_save_is_refused_at_its_first_line() {
    for command in 'lcr odds' 'lcr play' mancala; do
        # shellcheck disable=SC2086
        expect 1 $command --load /dev/stdin < <(yes)
        has "$err" 'it is not a saved game'
    done
}

test_a_wild_with_no_choice_does_not_ask() {
    expect 0 lcr play Ann Bo --wild <<<$'CCd\nWWW\nW\nquit'
    lacks "$out" 'Rob whom'
    has "$out" '2 chips from the pot'
    has "$out" '1 chip from Bo'
}

test_dot_out_deals_again() {
    expect 0 lcr play Ann Bo --dot-out <<<$'CCC\nCCC\nquit'
    equal "$(count "$out" 'everyone takes 3 new chips')" 1
    has "$out" 'Center pot: 6'
}

test_odds_by_name_leave_the_dice_alone() {
    lcr play Ann Bo Cy --seed 1 --wild --output expected <<<auto >/dev/null
    expect 0 lcr play Ann Bo Cy --seed 1 --wild --output log <<<$'odds\nhelp\nauto'
    same log expected
    equal "$(grep -cE '^  (Ann|Bo |Cy )   3[0-9]%  #{15,19}$' "$out")" 3
    has "$out" 'take back the last roll'
    expect 0 lcr play Ann Bo <<<$'ddd\nodds\nquit'
    equal "$(grep % "$out")" $'  Ann   62%  ###############################\n  Bo    38%  ###################'
    printf '%s\n' 'boardgames lcr 1' 'players 2' '90 "A"' '1 "B"' 'pot 0' 'turns 0' end >game
    expect 0 lcr play --load game <<<$'odds\nquit'
    equal "$(grep -o '.[0-9]*%' "$out" | xargs)" '>99% <1%'
}

test_a_saved_game_goes_on_with_the_same_dice() {
    for rules in '' --dot-out; do
        lcr play Ann Bo Zoë --seed 4 $rules --output expected <<<auto >/dev/null
        expect 0 lcr play Ann Bo Zoë --seed 4 $rules <<<$'\n\n\nsave game\nquit'
        has game "boardgames lcr $((${#rules} ? 2 : 1))"
        sed '1s/^/\xEF\xBB\xBF/; s/$/\r/' game >notepad
        for file in game notepad; do
            expect 0 lcr play --load $file --output log <<<$'undo\nundo\nundo\nundo\nauto'
            equal "$(count "$out" 'is taken back') $(count "$err" 'no roll to undo')" '3 1'
            same log expected
        done
    done
}

test_a_seed_replaces_the_saved_dice() {
    lcr play --load "$data/saves/lcr-2.txt" --seed 8 <<<auto >expected
    expect 0 lcr play --load "$data/saves/lcr-play-2.txt" --seed 8 <<<auto
    same "$out" expected
    expect 0 lcr play --load "$data/saves/lcr-play-2.txt" <<<auto
    ! cmp -s "$out" expected
}

test_a_seed_changes_only_the_dice_to_come() {
    expect 0 lcr play A B C --chips 9 --seed 1 --output first <<<$'\n\n\nsave game\nquit'
    lcr play A B C --chips 9 --seed 2 --output fresh <<<$'\nquit' >/dev/null
    expect 0 lcr play --load game --seed 2 --output log <<<$'\nsave game\nquit'
    head -n 5 log | same - first
    equal "$(sed -n '6s/.*rolls//p' log)" "$(sed 's/.*rolls//' fresh)"
    expect 0 lcr play --load game --output again <<<quit
    same again log
}

test_a_bad_save_is_explained() {
    save=$data/saves/match-1.txt
    for lines in $(seq 0 $(($(wc -l <"$save") - 1))); do
        head -n "$lines" "$save" >short
        expect 1 lcr play --load short
        case $(tail -n 1 short) in
        '') has "$err" 'cannot load short: the file is empty' ;;
        end) has "$err" 'cannot load short: the save is damaged, cut off' ;;
        *) has "$err" "cannot load short: its last line is not 'end', so it may be cut off" ;;
        esac
        same "$out" /dev/null
    done
    expect 1 lcr play --load <(sed 's/lcr 2/lcr 3/' "$save")
    has "$err" 'later version'
    expect 1 lcr play --load <(printf 'boardgames lcr 1\nplayers 0\npot 0\nturns 0\nend\n')
    has "$err" 'too few players'
}

test_a_finished_game_loads_to_its_closing_line() {
    printf 'boardgames lcr 1\nplayers 2\n0 "A"\n1 "B"\npot 1\nturns 1\nlast 1 C\nend\n' >over
    expect 0 lcr play --load over --output log
    equal "$(cat log)" "$(tail -n 1 "$out")"
    equal "$(tail -n 1 "$out")" 'B won with 1 chip! The center pot has 1 chip.'
}

test_nothing_is_lost() {
    printf 'Ann\nBo\n' | tee names >before
    echo "$old_log" >log
    expect 1 lcr play --names names --output log
    has "$err" 'ended early'
    expect 1 lcr play Ann Bo Cy --wild --output log <<<Wdd
    has "$err" 'ended early'
    expect 1 lcr play --names names --output names <<<auto
    expect 1 lcr play --names names <<<$'save ./names\nquit'
    has "$err" 'that file is the input or the log'
    same names before
    cp "$data/saves/lcr-1.txt" game
    expect 1 lcr play --load game --output game <<<auto
    same game "$data/saves/lcr-1.txt"
    for path in absent/log . ''; do
        expect 1 lcr play Ann Bo --output "$path" <<<auto
        same "$out" /dev/null
    done
    equal "$(cat log) $(ls -A | xargs)" "$old_log before game log names"

    expect 1 lcr play Ann Bo --output log <<<$'save absent/game\nCCC'
    has log 'Bo won'
}

test_twelve_players_fit_eighty_columns() {
    for length in $(seq 2 16) 40; do
        # shellcheck disable=SC2046
        expect 0 lcr play $(seq -f "%0$length.0f" 12) --seed 1 <<<$'\nodds\nquit'
        equal "$(grep -v 'in seat' "$out" | awk 'length > 79')" ''
        equal "$(sed '/Center pot/q' "$out" | grep -oE ' [0-9]+\. ' | xargs)" "$(seq -f %g. 12 | xargs)"
    done
}

# So an ending that is loaded always has a roll to show.
test_no_save_ends_without_a_roll() {
    for last_turn in 'turns 0' $'turns 2\nlast 0'; do
        printf '%s\n' 'boardgames lcr 1' 'players 2' '3 "Ann"' '0 "Bo"' 'pot 0' "$last_turn" end >game
        expect 1 lcr play --load game
        lacks "$out" won
    done
}

run_tests
