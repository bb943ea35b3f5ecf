#!/usr/bin/env bash
# What differs at a terminal, which `script` provides.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

skip_without script

test_a_slip_at_the_table_costs_nothing() {
    expect 0 at_terminal "$lcr_path" play --output log <<<$'Ann\n\nBo\n\nCCC\nundo\nLLL\n'
    has "$out" 'at least two players, not 1'
    equal "$(count "$out" 'That ends the game.')" 2
    equal "$(cat log)" $'Ann: chips 3, rolls L L L\nBo won with 6 chips! The center pot has 0 chips.'
    lacks "$out" 'To replay this' # no seed gives real dice

    expect 0 at_terminal "$lcr_path" play --load "$data/saves/lcr-play-2.txt" <<<auto
    lacks "$out" 'To replay this'
    expect 0 at_terminal "$lcr_path" play <<<$'Ann\nBo\n\4quit'
    has "$out" 'To replay this, add --seed '
    has "$out" 'Ann, roll 3 dice >'
}

question='Quit without saving? (y/n) '

# asks TIMES ANSWERS: both games get those answers, where MOVE is a move, and no more.
asks() {
    for move in 1 ddd; do
        rm -f game
        if [ "$move" = 1 ]; then game=("$mancala_path" --board '9,9'); else game=("$lcr_path" play A B); fi
        expect 0 at_terminal "${game[@]}" <<<"${2//MOVE/$move}"
        equal "$(grep -oF "$question" "$out" | wc -l)" "$1"
        lacks "$out" 'ended early'
        lacks "$out" 'help for the commands'
    done
}

test_quit_asks_only_if_moves_would_be_lost() {
    asks 0 q
    asks 0 $'MOVE\nundo\nquit'
    asks 0 $'MOVE\nsave game\nexit'
    asks 1 $'MOVE\nq\ny'
    asks 1 $'MOVE\nsave game\nundo\nEXIT\nYes'
    asks 1 $'MOVE\nquit\nn\nsave game\nq'
    asks 4 $'MOVE\nq\n\nq\nq\nq\nMOVE\nq\ny'

    expect 0 at_terminal "$lcr_path" play --load "$data/saves/match-1.txt" <<<q
    lacks "$out" "$question"
    expect 0 at_terminal "$lcr_path" play A B <<<$'CCC\nq'
    lacks "$out" "$question"
    expect 0 at_terminal "$lcr_path" play A B C --wild <<<$'Wdd\nq\ny'
    has "$out" "$question"
    expect 1 at_terminal "$mancala_path" --board 9,9 <<<$'1\nsave absent/game\nq\ny'
    has "$out" "$question"
}

test_the_end_of_the_input_confirms_a_quit_and_a_pipe_is_not_asked() {
    expect 0 at_terminal "$mancala_path" --board 9,9 <<<$'1\nq'
    equal "$(count "$out" "$question")" 1
    expect 0 mancala --board 9,9 <<<$'1\nq\nn'
    equal "$(tail -n 1 "$out")" 'Which bucket? > q'
}

test_plain_lcr_tells_a_person_of_lcr_play() {
    expect 0 at_terminal "$lcr_path" --output log <<<$'Ann\nBo\n\4'
    [[ $(<"$out") == *'run lcr play'*'enter LCR player names'* ]] || fail "not before the names"
    lacks log 'lcr play'

    printf 'Ann\nBo\n' >names
    expect 0 at_terminal "$lcr_path" --output log --names names
    lacks "$out" 'lcr play'
    # shellcheck disable=SC2016
    expect 0 at_terminal bash -c '"$0" --output log <names' "$lcr_path"
    lacks "$out" 'lcr play'
}

test_a_limit_is_found_at_the_name_that_passes_it() {
    expect 0 at_terminal "$lcr_path" play --wild --chips 101 <<<$'Ann\nBo\nCy\n\nquit'
    grep -q '^Wild takes at most 100 players and 300 chips' "$out"
    has "$out" '| 1. Ann 101 | 2. Bo  101 |'$'\r'
    expect 1 at_terminal "$lcr_path" play --wild --chips 151
    lacks "$out" 'Type the names'
}

test_notes() {
    expect 0 at_terminal "$mancala_path" --buckets 1 --stones 1 <<<1
    has "$out" 'To replay this, add --seed '
    has "$out" 'Type help for the rules'
    has "$out" 'That is the fewest possible'
    expect 0 at_terminal "$mancala_path" --board 0,1 <<<$'1\n2'
    has "$out" 'The fewest possible was 1 move.'
    has "$out" 'Par is 1 move:'
    for move in 1 2 3 4 5; do
        expect 0 at_terminal "$mancala_path" --board 1,0,0,0,0 < <(seq $((move - 1)); echo $((move == 1 ? 2 : 1)); seq $move 5)
        has "$out" "bucket $move was better than"
        equal "$(count "$out" "(Move #$move cost 1:") of $(count "$out" '(Move #')" '1 of 1'
    done

    expect 0 mancala --buckets 1 --stones 1 <<<1
    same "$err" /dev/null
}

test_a_loaded_game_has_the_par_of_its_first_board() {
    mancala --board 11,1 <<<$'1\n2\nsave game\nquit' >/dev/null
    expect 0 at_terminal "$mancala_path" --load game <<<quit
    has "$out" 'Par is 7 moves'
}

test_the_review_shows_the_costliest_mistakes() {
    expect 0 at_terminal "$mancala_path" --board 2,0,4,2 < <(echo 1 && yes $'1\n2\n3\n4' | head -n 60)
    has "$out" 'The fewest possible was 8 moves.'
    has "$out" '(Move #1 cost 3: on 2,0,4,2, bucket 3 was better than bucket 1.)'
    equal "$(count "$out" '(Move #')" 3
    has "$out" '(And 1 more mistake.)'
    has "$out" 'mancala --board 2,0,4,2)'
    lacks "$out" 'no time'

    expect 0 at_terminal "$mancala_path" --board 1,0,0 <<<$'1\n3\n2\n1\n3'
    has "$out" 'mancala --board 0,1,0)'
}

test_a_game_too_large_to_prove_still_gets_a_review() {
    board=9,9,9,9,9,9,9,9,9,9,9,9
    mancala solve $board --time 0.1 | sed -n 's/Play these buckets: //p' | tr ' ' '\n' >line
    expect 0 at_terminal "$mancala_path" --board $board < <(head -n -1 line && echo 1 && tail -n 1 line)
    lacks "$out" 'Par is'
    has "$out" 'The best line known has '
    has "$out" '0,1, bucket 12 was better than bucket 1.'
}

test_progress_bars() {
    TERM=xterm expect 0 at_terminal "$mancala_path" solve 9,9,9,9,9,9,9,9,9,9,9,9 --time 1.5
    has "$out" $'\rSolving [##'
    TERM=xterm expect 0 at_terminal "$lcr_path" odds --players 2 --games 1000000000000 --time 1.5
    has "$out" $'\rWorking out the odds [##'
    TERM=dumb expect 0 at_terminal "$lcr_path" odds --players 2 --games 1000000000000 --time 1.5
    lacks "$out" ' ['
}

test_a_long_log_shows_its_progress() {
    seq 5000 >names
    mkfifo slow
    { sleep 1 && cat; } <slow >/dev/null &
    TERM=xterm expect 0 at_terminal "$lcr_path" --names names --output slow --seed 1
    has "$out" $'\rWriting the log [#'
}

test_an_ending_after_auto_needs_no_confirming() {
    expect 0 at_terminal "$lcr_path" play Ann Bo --seed 1 <<<$'ddd\nauto\n'
    has "$out" ' won with '
    lacks "$out" 'That ends the game.'
}

test_the_commands_work_before_an_ending_is_confirmed() {
    expect 0 at_terminal "$lcr_path" play Ann Bo <<<$'CCC\nsave game\nhelp\nodds\nmaybe\n'
    equal "$(count "$out" 'That ends the game.') $(count "$out" 'Bo won')" '5 1'
    has "$out" 'Enter      end the game'
    has "$out" 'Bo   100%'
    expect 0 lcr play --load game
    has "$out" 'Bo won'
    expect 0 at_terminal "$lcr_path" play --load game <<<$'undo\nLLL\n'
    has "$out" 'Ann rolls [C] [C] [C]'
    has "$out" 'Bo won with 6 chips'
}

test_the_log_has_the_result_before_an_ending_is_confirmed() {
    mkfifo keys
    : >"$out"
    at_terminal "$lcr_path" play Ann Bo --output log <keys >"$out" &
    exec 3>keys
    printf 'ddd\nCCC\n' >&3
    wait_for 'That ends the game'
    has log 'Ann won with 3 chips'
    printf 'undo\nquit\ny\n' >&3
    wait $!
    equal "$(cat log)" 'Ann: chips 3, rolls d d d'
}

test_arrow_keys_are_explained_at_every_prompt() {
    up=$'\e[A\n'
    echo old >game
    expect 0 at_terminal "$mancala_path" <<<"${up}1"$'\n1\n'"${up}save game"$'\n'"$up"$'y\n1'
    equal "$(count "$out" 'arrow keys')" 3
    lacks "$out" 'mancala: '
    lacks "$out" 'standard input'
    has game 'boardgames mancala'
    expect 0 at_terminal "$lcr_path" play --wild <<<"${up}A"$'\nB\nC\n\n'"${up}Wdd"$'\n'"$up"$'\nquit'
    equal "$(count "$out" 'arrow keys') $(count "$out" ' rolls [')" '3 1'
}

test_a_typed_name_is_never_taken_for_a_heading() {
    expect 0 at_terminal "$lcr_path" play --names - <<<$'boardgames lcr 1\nName, No\n\nquit'
    has "$out" '| 2. Name, No'
}

test_a_command_typed_as_a_name() {
    expect 0 at_terminal "$lcr_path" --output log --seed 1 <<<$'Ann\nDone\n\4'
    has "$out" "'Done' is now a player; to end the list, press Ctrl-D"
    has log 'Done: chips'
    expect 0 at_terminal "$lcr_path" play <<<$'Name\nquit\n\nquit'
    has "$out" "'quit' is now a player; to end the list, enter an empty line"
    has "$out" 'Name, roll'
    expect 0 lcr --output log <<<$'Ann\ndone'
    same "$err" /dev/null
}

# Types the keys once the names are asked for, and compares the terminal's settings afterwards.
keys_at_the_names() {
    : >"$out"
    # shellcheck disable=SC2016
    expect 0 at_terminal bash -c 'trap : INT; stty -g >before; "$0" --output log --seed 1; stty -g >after' \
        "$lcr_path" < <(wait_for 'to stop' && printf '%b' "$1" && wait_for "$2")
    wait $!
    same before after
}

test_ctrl_z_ends_the_list() {
    for keys in 'Ann\nBo\n\032' 'Ann\nBo\032'; do
        keys_at_the_names "$keys" ' won with '
        has log 'Bo: chips'
        has "$out" $'^Z\r'
        equal "$(ls -A | xargs)" 'after before log'
    done
    keys_at_the_names '\003' interrupted
}

run_tests
