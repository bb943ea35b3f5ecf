#!/usr/bin/env bash
# Lists of names, as people save them.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

play() { lcr --seed 1 --output - "$@"; }

test_the_last_line_is_read_once() {
    for end in '' '\n'; do
        expect 0 lcr < <(printf 'log\nA\nB\nC%b' "$end")
        has "$err" 'for 3 players'
    done
}

test_the_longest_name() {
    expect 0 play --names - < <(printf '  %0255d  \nBo\n' 0)
    expect 1 play --names - < <(printf 'Ann\r\n\r\n%0256d\r\n' 0)
    has "$err" 'line 3: the name is too long'
}

test_endless_input_is_refused() {
    expect 1 play --names /dev/zero
    has "$err" 'line 1: the input seems endless'
    expect 1 play --names - < <(yes ,,,,,,,,,,)
    has "$err" endless
    expect 1 play --names - < <(yes '          ')
    has "$err" endless
    expect 1 play --names - < <(yes)
    has "$err" 'line 1000001: too many players'
}

test_a_list_that_cannot_be_read() {
    expect 1 play --names absent
    has "$err" 'absent: No such file'
    expect 1 play --names .
    has "$err" 'Is a directory'
}

test_invisible_characters_are_spaces() {
    for blank in '\xE2\x80\x8B' '\xE2\x81\xA0' '\xE3\x80\x80' '\xC2\xA0' '\xE2\x80\x8E' '\xE2\x80\xAC'; do
        blank=$(printf '%b' "$blank")
        seats <(printf '%s\n' "$blank" "$blank Ann$blank" "$blank$blank" "B${blank}o")
        equal "$names" "\"Ann\", \"B${blank}o\""
        expect 0 lcr play "${blank}Ann$blank" Bo <<<"${blank}quit"
        has "$out" '| 1. Ann  3 |'
        expect 1 lcr play Ann "$blank"
    done
    seats <(printf '👩\xE2\x80\x8D🚀\n❤\xEF\xB8\x8F\n')
    equal "$names" $'"👩\xE2\x80\x8D🚀", "❤\xEF\xB8\x8F"'
}

test_a_save_keeps_the_names_that_a_list_would_change() {
    printf '%b\n' 'boardgames lcr 1' 'players 4' '3 "Name"' '3 "\xE2\x80\x8B"' '3 ","' \
        '3 " "Bo"\xE3\x80\x80"' 'pot 0' 'turns 0' end >old.csv
    expect 0 lcr play --load old.csv <<<$'save new.csv\nquit'
    sed '1,7d; /^rolls/,$d' new.csv | same - old.csv
}

test_a_heading_is_skipped() {
    for heading in Name NAMES player Players Players: name: 'Full name' 'player name' 'Your Name:'; do
        seats - < <(printf '\n%s\r\nAnn\nName\n' "$heading")
        equal "$names" '"Ann", "Name"'
        has "$err" "lcr: standard input, line 2: skipped the heading '$heading'"
        has "$err" "line 4: 'Name' looks like a heading, but is a player"
    done
    seats - <<<$'Ann\n\nName\nBo'
    equal "$names" '"Ann", "Name", "Bo"'
    seats - <<<$'Player 1\nPlayer'
    equal "$names" '"Player 1", "Player"'
    expect 0 lcr play --names - <<<$'Name\nAnn\nBo\n\nquit'
    has "$out" 'Ann, roll'
    expect 0 lcr <<<$'log\nPlayer\nBo' # an answer is no heading
    has log 'Player: chips'
}

test_another_kind_of_file_is_named() {
    for list in list.txt list.csv; do
        printf '%s\n' '{\rtf1\ansi\ansicpg1252' '\f0\fs24 Ann' 'Bo}' >$list
        expect 1 play --names $list
        has "$err" 'line 1: this is rich text (RTF), not a list of names; give them as plain text'
        for save in "$data"/saves/*; do
            cat <(echo) "$save" >$list
            expect 1 play --names $list
            has "$err" 'line 2: this is a saved game'
        done
        cat "$data/lcr/sample-seed1.log" >$list
        expect 1 play --names $list
        has "$err" 'line 1: this is a log, not a list of names'
    done
    expect 1 play <"$data/saves/match-1.txt"
    has "$err" 'this is a saved game'
}

test_a_sheet_is_not_taken_for_a_plain_list() {
    advice='this seems to head a sheet, so give its heading for the names with --column'
    for heading in Name,Phone 'Seat;Player' '"Name"' 'Name,' $'Name\tPhone' 'Name|Phone' 'Player, Gary' \
        'First name,Last name'; do
        expect 1 play --names - <<<"$heading"$'\nAnn\nBo'
        has "$err" "line 1: $advice: $heading"
    done
    printf 'Game night\nName,Phone\nAnn,1\nBo,2\n' >titled.txt
    expect 1 play --names titled.txt
    has "$err" "line 2: $advice"
    expect 1 play <titled.txt
    has "$err" "line 2: $advice"
    seats - <<<$'Ann\nPlayer, Gary'
    equal "$names" '"Ann", "Player, Gary"'
}

test_a_plain_list_keeps_its_commas_and_quotes() {
    seats - <<<$',\n"Lee, Ann"\n;;\nBo,,\n,\t; ,\nCy;'
    equal "$names" '"\"Lee, Ann\"", "Bo,,", "Cy;"'
}

test_every_list_of_the_option_says_who_was_seated() {
    printf 'First name\nAnn\nBo\n' >list.txt
    for command in '--output log' play 'odds --games 1'; do
        # shellcheck disable=SC2086
        expect 0 lcr $command --names list.txt <<<quit
        equal "$(cat "$err")" "lcr: list.txt: seated 3: 'First name', 'Ann', 'Bo'"
    done
    expect 0 play --names - <<<$'Guest,Phone\nAnn,1\nBo,2'
    equal "$(cat "$err")" "lcr: standard input: seated 3: 'Guest,Phone', 'Ann,1', 'Bo,2'"
    lacks "$out" seated
    expect 1 play --names /dev/null
    equal "$(cat "$err")" 'lcr: LCR needs at least two players, not 0; give each name its own line'
}

test_the_longest_line() {
    expect 0 play --names - < <(printf '%16384s\nBo\n' Ann)
    expect 1 play --names - < <(printf '%16385s\nBo\n' Ann)
    has "$err" 'line 1: the line is too long'
}

test_the_edges_of_unicode() {
    seats - <<<$'\xF0\x90\x80\x80\n\xF4\x8F\xBF\xBF\n\xE0\xA0\x80'
    equal "$names" $'"\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF", "\xE0\xA0\x80"'
}

run_tests
