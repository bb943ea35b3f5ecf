#!/usr/bin/env bash
# A log or a save whose file is changed from outside while the program runs.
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
    local helps tries=6000
    helps=$(count "$out" 'stop playing')
    printf '%s\nhelp\n' "$1" >&3
    while [ "$(count "$out" 'stop playing')" = "$helps" ]; do
        ((--tries > 0)) || fail "never obeyed: $1"
        sleep 0.01
    done
}

# kept ORIGINAL [REASON]: g.txt is still that, and the error names the one draft.
kept() {
    same g.txt "$1"
    equal "$(count "$out" 'cannot replace')" 1
    has "$out" "cannot replace 'g.txt': ${2:-something else has written to it}; it was not changed, and the new file is kept as '$(echo .draft-*)'"
}

test_a_games_log_goes_on_in_a_draft() {
    for change in "cat '$data/saves/match-1.txt' >g.txt" "cat '$data/lcr/sample-seed1.log' >g.txt" \
        'echo Bo was late >>g.txt'; do
        for before in '' ddd $'ddd\nundo'; do
            for after in quit $'undo\nLdd\nquit' $'Ldd\nRdd\nquit' auto; do
                [ -n "$before" ] || [ "$after" != quit ] || continue
                rm -f g.txt
                lcr play Ann Bo --seed 1 --output expected <<<"help${before:+$'\n'$before}"$'\n'"$after" &>/dev/null
                start lcr play Ann Bo --seed 1 --output g.txt
                answer "${before:-undo}"
                eval "$change"
                cp g.txt original
                finish 1 "$after"
                kept original
                same .draft-* expected
            done
        done
    done
}

test_an_edit_that_keeps_the_size_is_not_lost() {
    start lcr play Ann Bo --output g.txt
    answer ddd
    sed -i s/Ann/Amy/ g.txt
    answer ddd
    cp g.txt original
    finish 1 quit
    kept original
    equal "$(cut -c 1-2 g.txt | xargs), $(cut -c 1-2 .draft-* | xargs)" 'Am Bo Ce, An Bo Ce'
}

test_a_log_that_is_gone_or_has_the_same_bytes_is_whole_after_the_next_roll() {
    lcr play Ann Bo --output expected <<<$'ddd\nLdd\nRdd\nquit' >/dev/null
    for change in 'rm g.txt' ': >g.txt' 'touch -t 200001010000 g.txt' 'cp g.txt copy && mv copy g.txt'; do
        start lcr play Ann Bo --output g.txt
        answer $'ddd\nLdd'
        eval "$change"
        answer Rdd
        same g.txt expected
        finish 0 $'undo\nauto'
        equal "$(ls -A | xargs)" 'expected g.txt'
    done
}

test_a_file_with_no_name_is_not_written_over() {
    exec 7<>gone
    rm gone
    start lcr play Ann Bo --output /dev/fd/7
    answer ddd
    echo notes >&7
    finish 1 quit
    has "$out" "cannot replace '/dev/fd/7': something else has written to it"
    equal "$(cat /dev/fd/7)" notes
}

test_the_draft_is_up_to_date_at_every_prompt_and_named_at_the_end() {
    [ "$(id -u)" != 0 ] || emulator=(setpriv --bounding-set -dac_override --inh-caps -all)
    echo "$old_log" | tee original >g.txt
    start lcr play Ann Bo --output g.txt
    wait_for 'Ann, roll'
    chmod 444 g.txt
    answer $'ddd\nLdd\nRdd'
    kept original 'Permission denied'
    equal "$(count .draft-* rolls)" 3
    finish 1 quit
    has "$out" "the log is kept as '$(echo .draft-*)'"
}

test_plain_lcr_keeps_a_file_that_came_while_it_waited_for_names() {
    start lcr --output g.txt
    wait_for 'player names'
    echo "$old_log" | tee original >g.txt
    finish 1 $'Ann\nBo'
    kept original
    has .draft-* ' won with '
}

test_a_scripts_later_save_goes_only_over_its_own() {
    ln -s g.txt link
    for change in "cp '$data/saves/mancala-1.txt' g.txt" 'echo a remark >>g.txt'; do
        for path in g.txt "$PWD/link"; do
            rm -f g.txt
            start mancala --board 3,3
            answer $'save g.txt\n1\nsave link\n2\nsave ./g.txt\nsave other'
            eval "$change"
            cp g.txt original
            finish 1 "save $path"$'\nquit'
            same g.txt original
            equal "$(count "$out" 'Saved to') $(count "$out" 'something else has written')" '4 1'
            same .draft-* other
        done
    done
}

test_a_yes_holds_only_for_the_file_that_was_asked_about() {
    skip_without script
    seq 9999 >long
    for change in 'sed -i s/1/2/' 'sed -i 9999d' 'sed -i 9000s/9/8/' "cp '$data/saves/mancala-1.txt'"; do
        cp long g.txt
        start at_terminal "$mancala_path" --board 1
        echo 'save g.txt' >&3
        wait_for 'Replace it?'
        eval "$change g.txt"
        cp g.txt original
        finish 1 $'y\nquit'
        kept original
        has .draft-* 'boardgames mancala 1'
    done
}

# Sets $answers to so many rolls, undos and saves, which end with a save after a roll.
draw_answers() {
    local choices=('' '' '' undo 'save g.sav')
    answers=
    for ((left = $1; left > 0; left--)); do answers+=${choices[RANDOM % ${#choices[@]}]}$'\n'; done
    answers+=$'\nsave g.sav'
}

# shellcheck disable=SC2016
harmless_changes=(true 'touch $file' 'cp $file copy && mv copy $file' 'rm $file' ': >$file')
# shellcheck disable=SC2016
foreign_changes=('echo a remark >>$file' 'sed -i 1s/[nm]/x/ $file' 'head -n 1 $file >copy; cat copy >>$file'
    'cp ../other/$file $file')

# One sitting at a game, with one change from outside. Its twin plays the same undisturbed.
play_disturbed() {
    local files=(g.log g.sav) changes=("${harmless_changes[@]}" "${foreign_changes[@]}")
    local file=${files[RANDOM % 2]} choice=$((RANDOM % ${#changes[@]})) before
    draw_answers $((RANDOM % 8))
    before=$answers
    draw_answers $((RANDOM % 8))
    (cd ../twin && expect 0 lcr play "$@" --output g.log <<<"$before"$'\n'"$answers"$'\nquit')

    start lcr play "$@" --output g.log
    answer "$before"
    eval "${changes[choice]}"
    if ((choice < ${#harmless_changes[@]})); then
        finish 0 "$answers"$'\nquit'
        lacks "$out" draft
    else
        cp "$file" original
        finish 1 "$answers"$'\nquit'
        head -c "$(wc -c <original)" "$file" | same - original
        cp "$(grep -o '\.draft-[[:alnum:]]*' "$out" | tail -n 1)" "$file"
    fi
    for file in "${files[@]}"; do same "$file" "../twin/$file"; done
}

test_generated_games_lose_no_foreign_bytes_and_are_blocked_by_nothing_else() {
    mkdir other twin disturbed
    (cd other && expect 0 lcr play Cy Di --seed 1 --output g.log <<<$'\nsave g.sav\nquit')
    cd disturbed
    RANDOM=1
    for seed in $(seq 40); do
        rm -f g.* ../twin/g.*
        play_disturbed Ann Ben --chips 99 --seed "$seed"
        play_disturbed --load g.sav
        play_disturbed --load g.sav
    done
}

run_tests
