#!/usr/bin/env bash
# Paths typed at a prompt.
# shellcheck source=programs.sh disable=SC2016,SC2088
. "$(dirname "$0")/programs.sh"

at_mancala() { mancala --board 1 <<<"save $1"$'\nquit'; }
at_play() { lcr play Ann Bo <<<"save $1"$'\nquit'; }
at_lcr() { lcr <<<"$1"$'\nAnn\nBo'; }

# means TYPED PATH: every prompt writes that file, and no other.
means() {
    mkdir -p "$(dirname "./$2")"
    for prompt in at_mancala at_play at_lcr; do
        HOME=$PWD/home expect 0 $prompt "$1"
        equal "$(find . -type f)" "./$2"
        rm "./$2"
    done
}

test_the_home_folder() {
    means '~/game.txt' home/game.txt
    means '"~/my game.txt"' 'home/my game.txt'
    means "~/'my game.txt'" 'home/my game.txt'
    means '~/my\ game.txt' 'home/my game.txt'
    for prompt in at_mancala at_play at_lcr; do
        HOME=$PWD/home expect 1 $prompt '~'
        has "$err" 'That is a folder'
        HOME='' expect 1 $prompt '~/game.txt'
        has "$err" 'HOME is not set'
        HOME=$(printf '%020000d' 0) expect 1 $prompt '~/game.txt'
        has "$err" 'that path is too long'
    done
}

test_quoted_and_dragged_paths() {
    means '"my game.txt"' 'my game.txt'
    means "'my game.txt' " 'my game.txt'
    means 'my\ game.txt' 'my game.txt'
    means "Ann\\'s\\ game\\ \\(2\\).txt" "Ann's game (2).txt"
    means "'Ann'\\''s game.txt'" "Ann's game.txt"
    means "'the Lees'\\''/game'" "the Lees'/game"
    means "\"Ann's game.txt\"" "Ann's game.txt"
    means "'Ann's game.txt'" "Ann's game.txt"
    means "'my games'/one.txt" 'my games/one.txt'
    means "' a\\ b '" ' a\ b '
    means '\~' '~'
}

test_nothing_else_is_expanded_or_run() {
    for name in "Ann's \$HOME.txt" "Ann's and the Lees'" "'tis" '"' '"a"b' '$(echo a)' '`echo a`' '*' \
        '~root' 'a/~' 'a\b' "a\\" '{a,b}' '%TEMP%'; do
        means "$name" "$name"
    done
}

test_the_command_line_is_left_to_the_shell() {
    expect 0 lcr --output '"a\ b"' <<<$'Ann\nBo'
    equal "$(ls)" '"a\ b"'
}

run_tests
