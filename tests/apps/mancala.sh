#!/usr/bin/env bash
# Playing and solving Mancala.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_a_wrap_has_one_result_line() {
    expect 0 mancala --board 0,0,3 <<<$'3\nquit'
    equal "$(count "$out" 'added to goal')" 1
    has "$out" '3 stones moved. 1 stones added to goal.'
    has "$out" 'Stones: | 1 | 1 | 0 | >> 1 <<'
}

test_options_replace_questions() {
    expect 0 mancala --buckets 2 <<<0
    lacks "$out" 'How many buckets'
    has "$out" 'all stones moved to goal in 0 moves.'
    expect 0 mancala --buckets 3 --stones 1 --seed 1 <<<$'2\n3'
    sed 6,9d "$data/mancala/sample2-seed1.out" >expected
    same "$out" expected
}

test_a_bad_answer_gets_one_line_and_the_prompt_again() {
    printf 'x\n2.5\n0\n3\n4294967297\n\n-1\n1 1\nsave\nundo 1\n\1\n%020000d\n \t2 \r\n' 1 >answers
    expect 0 mancala --board 0,1 <answers
    equal "$(count "$err" 'type a bucket from 1 to 2') of $(wc -l <"$err")" '9 of 12'
    has "$err" 'line 11: this is not text'
    has "$err" 'line 12: the line is too long'
    equal "$(count "$out" 'Which bucket?') $(count "$out" '== Move')" '13 1'
    has "$out" 'in 1 moves.'

    expect 0 mancala <<<$'0\n1001\n2\nmany\n0'
    equal "$(count "$err" 'from 1 to 1000') $(count "$err" 'from 0 to 1000000')" '2 1'
}

test_the_end_of_input_ends_the_program() {
    for options in '' '--board 1'; do
        # shellcheck disable=SC2086
        expect 1 mancala $options <<<x
        equal "$(count "$err" 'type a')" 1
        has "$err" 'ended early'
    done
    expect 1 mancala </dev/zero
    has "$err" endless
}

test_quick_runs_differ() {
    for _ in $(seq 20); do mancala --buckets 30 --stones 500 <<<quit | grep Stones:; done >boards
    equal "$(sort -u boards | wc -l)" 20
}

test_commands_are_not_moves() {
    expect 0 mancala --board 0,1 <<<$'UNDO\n1\nUndo\nHELP\nHint\nSAVE My Game\n2'
    has "$err" 'no move to undo'
    has "$out" 'take back the last move'
    has "$out" 'Try bucket 2, to win in 1 more move. That is proven best.'
    has "$out" 'in 1 moves.'
    has 'My Game' 'moves 0'
}

test_solve_shows_the_best_line_from_here() {
    expect 0 mancala --board 11,1 <<<$'1\nsolve\nsave game\nquit'
    has "$out" ', to win in 6 more moves. That is proven best.'
    sed -n 's/^Play \(.*\), to win.*/\1/p' "$out" | tr ' ' '\n' >moves
    expect 0 mancala --load game <moves
    has "$out" 'in 7 moves.'
}

test_help_and_quit_work_before_the_deal() {
    expect 0 mancala <<<$'help\n3\n?\nQuit'
    equal "$(count "$out" 'try 5 buckets and 9 stones')" 2
    lacks "$out" 'Which bucket'
    same "$err" /dev/null
    expect 0 mancala <<<q
}

test_restart_takes_back_every_move() {
    expect 0 mancala --board 1,1 <<<$'restart\n1\n2\nRestart\n2\n1\n2'
    equal "$(count "$out" '== Move #1 ==') $(count "$out" 'Stones: | 1 | 1 | >> 0 <<')" '3 3'
    has "$out" 'in 3 moves.'
}

test_redo() {
    expect 0 mancala --board 11,1 <<<$'redo\n1\n2\n2\nundo\nrestart\nrestart\nredo\nredo\nredo\nsave game\nquit'
    equal "$(grep -o 'up to move #.' "$out" | xargs -d '\n')" 'up to move #2 up to move #3'
    equal "$(count "$err" 'no move to redo')" 2
    has game 'moves 3'
    expect 0 mancala --board 11,1 <<<$'1\n2\n2\nrestart\n2\n1\nundo\nundo\nredo\nquit'
    equal "$(grep -o 'up to move #.' "$out")" 'up to move #1'
}

test_a_deal_by_level() {
    for case in 'easy:7 | 2 | 3 | 5 | 1 | 6' 'Medium:2 | 5 | 8 | 2 | 3 | 4' 'hard:3 | 6 | 3 | 5 | 5 | 2'; do
        expect 0 mancala --buckets 6 --stones 24 --seed 1 --level "${case%:*}" <<<quit
        has "$out" "Stones: | ${case#*:} |"
    done
    expect 0 mancala --level hard <<<$'3\n0'
    expect 1 mancala --buckets 100 --stones 1000 --level easy
    has "$err" 'too large for --level'
    expect 2 mancala --level tough
    expect 2 mancala --level easy --board 1,2
    expect 2 mancala --l "$data/saves/mancala-1.txt" <<<quit
}

test_a_hint_owns_up_when_it_is_not_proven() {
    expect 0 mancala --buckets 14 --stones 200 <<<$'hint\nquit'
    has "$out" 'That is not proven best.'
    has "$out" 'Ask again to search on.'
    expect 0 mancala --board 11,1 <<<$'hint\nhelp\nquit'
    lacks "$out" 'Ask again'
    has "$out" 'Choosing an empty bucket costs a move'
}

test_a_saved_game_goes_on() {
    expect 0 mancala --board 11,1 <<<$'1\nsave game\nquit'
    sed '1s/^/\xEF\xBB\xBF\r\n/; s/$/\r/' game >notepad
    for file in game notepad; do
        expect 0 mancala --load $file <<<$'undo\nquit'
        has "$out" 'Stones: | 3 | 5 | >> 4 <<'
        has "$out" 'Stones: | 11 | 1 | >> 0 <<'
    done
}

test_no_move_is_played_after_a_stray_ctrl_z() {
    expect 1 mancala --board 1,1,1 <<<$'1\x1A\n2\n3\nquit'
    has "$err" 'line 1: this is not text'
    lacks "$out" '== Move #2'
}

test_a_bad_save_is_explained() {
    head -n 5 "$data/saves/mancala-1.txt" >short
    sed '1s/1/2/' "$data/saves/mancala-1.txt" >later
    cp "$data/saves/lcr-1.txt" dice
    for case in 'dice:a saved game of LCR' "short:last line is not 'end'" '/dev/null:file is empty' \
        'later:later version' 'absent:No such file' '.:Is a directory' '/dev/zero:endless'; do
        expect 1 mancala --load "${case%:*}"
        has "$err" "${case%:*}"
        has "$err" "${case#*:}"
        same "$out" /dev/null
    done
}

test_solve_takes_a_level() {
    expect 0 mancala solve --buckets 6 --stones 24 --level Hard --seed 1 --json
    has "$out" '{"board": [3, 6, 3, 5, 5, 2], "length": '
    has "$out" '"optimal": true'
    expect 0 mancala solve --buckets 2 --stones 0 --level easy
    has "$out" 'Won in 0 moves'
    expect 1 mancala solve --buckets 10 --stones 48 --level easy --memory 64
    has "$err" 'too large for --level'
    expect 1 mancala solve --buckets 10 --stones 48 --level easy --time 0.000001
    has "$err" 'the --time ran out before the deals were graded'
    expect 2 mancala solve --buckets 6 --stones 24 --level tough
    expect 2 mancala solve 3,1 --level hard
}

test_the_largest_board() {
    expect 0 mancala --buckets 1000 --stones 1000000 <<<$'1000\nsave game\nquit'
    expect 0 mancala --load game <<<quit
    has "$out" '-1000-    GOAL'
}

test_a_solved_line_wins() {
    expect 0 mancala solve 3,0,4,0,2
    has "$out" 'Won in 11 moves. This is proven to be the fewest.'
    sed -n 's/Play these buckets: //p' "$out" | tr ' ' '\n' >moves
    expect 0 mancala --board 3,0,4,0,2 <moves
    has "$out" 'in 11 moves.'
}

test_solve_takes_a_deal_or_a_save() {
    expect 0 mancala solve --buckets 3 --stones 1 --seed 1
    has "$out" 'Board: 0,0,1'
    has "$out" 'Won in 1 move.'
    expect 0 mancala --board 11,1 <<<$'1\nsave game\nquit'
    expect 0 mancala solve --load game --json
    has "$out" '{"board": [3, 5], "length": 6, "lower_bound": 6'
    expect 1 mancala solve --load absent
    expect 2 mancala solve 1 --load game
    expect 2 mancala solve --load game --buckets 2 --stones 2
    for options in '' '1 --seed 1' '1 --stones 1' '--load game --seed 1' '--buckets 2' '--stones 2 --seed 1'; do
        # shellcheck disable=SC2086
        expect 2 mancala solve $options
        has "$err" 'solve needs a board'
    done
}

test_the_manuals_recipe_solves_each_line_of_a_file() {
    mkdir bin
    ln -s "$mancala_path" bin/mancala
    printf '\xEF\xBB\xBF3,0,4 \n1,2\r\n\n \n2 1\t\r[1, 1]\n5' >boards.txt
    PATH=$PWD/bin:$PATH expect 0 sh -c "$(grep xargs "$source_dir/docs/solver.md")"
    equal "$(cut -d ] -f 1 "$out" | cut -d [ -f 2 | sort | paste -sd /)" '1, 1/1, 2/2, 1/3, 0, 4/5'
}

test_what_may_be_two_boards_is_shown() {
    mancala solve 1,2,3,4 >expected
    for board in '1 2 3 4' '[1, 2, 3, 4]'; do
        # shellcheck disable=SC2086
        expect 0 mancala solve $board
        same "$out" expected
    done
    expect 0 mancala solve 1,2 3,4
    equal "$(cat "$out")" "Board: 1,2,3,4"$'\n'"$(cat expected)"
}

with_little_memory() { (ulimit -v 100000 && "$@"); }

test_refused_memory_leaves_the_best_line() {
    with_little_memory mancala --version >/dev/null 2>&1 || skip 'a sanitizer needs more'
    expect 0 with_little_memory mancala solve --buckets 14 --stones 60 --seed 1
    has "$out" 'Every line needs at least'
    expect 0 with_little_memory mancala --buckets 14 --stones 60 --seed 1 <<<$'hint\nquit'
    has "$out" 'Try bucket'
    same "$err" /dev/null
}

test_short_forms_and_the_rules() {
    for word in q Q exit; do expect 0 mancala --board 1 <<<$word; done
    expect 0 mancala --board 1 <<<$'h\n?\nq'
    equal "$(count "$out" 'one into the goal') $(count "$out" '(also q or exit)')" '2 2'
    equal "$(awk 'length > 79' "$out")" ''
}

test_an_interrupted_solve_gives_its_best_line() {
    env --default-signal "$mancala_path" solve 9,9,9,9,9,9,9,9,9,9,9,9 --json >"$out" &
    sleep 1
    kill -INT $!
    status=0
    wait $! || status=$?
    equal "$(kill -l $status)" INT
    has "$out" '"optimal": false'
    sed 's/.*"moves": .//; s/]}//' "$out" | tr , '\n' >moves
    expect 0 mancala --board 9,9,9,9,9,9,9,9,9,9,9,9 <moves
    has "$out" 'all stones moved to goal'
}

test_solve_says_how_far_off_it_could_be() {
    expect 0 mancala solve 9,9,9,9,9,9,9,9,9 --memory 1
    has "$out" 'not proven'
    has "$out" 'so this one is at most'
    expect 0 mancala solve 0,0 --json
    has "$out" '{"board": [0, 0], "length": 0, "lower_bound": 0, "optimal": true, "moves": []}'
}

run_tests
