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

test_a_first_byte_that_is_no_mark() {
    expect 0 play --names - < <(printf '\xFEor\nBo\n')
    has "$out" 'þor: chips'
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

# seats FILE: sets $names to the players of a list, as JSON has them.
seats() {
    expect 0 lcr odds --games 1 --json --names "$1"
    names=$(sed 's/.*"names": \[\(.*\)\], "median.*/\1/' "$out")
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
    sed 1,6d new.csv | same - old.csv
}

test_an_encoding_that_cannot_be_told_gets_advice() {
    for case in 李:UTF-16LE Анна:UTF-16LE Σοφία:UTF-16LE 佐々木:SHIFT_JIS François:MACINTOSH; do
        expect 1 play --names - < <(printf '%s\n' "${case%:*}" Bo | iconv -f UTF-8 -t "${case#*:}")
        has "$err" 'save the file as UTF-8'
    done
}

test_a_title_above_the_heading() {
    printf '%s\n' 'Game night' , Name Ann Bo >list.csv
    seats list.csv
    equal "$names" '"Ann", "Bo"'
    has "$err" "line 3: skipped the title above it, 'Game night'"

    # In any other shape, the rows above may well be players.
    for rows in 'Ann Name Bo' 'Ann Bo , Name' 'Player Ann , Name Bo'; do
        tr ' ' '\n' <<<"$rows" >list.csv
        seats list.csv
        equal "$(wc -w <<<"$names") ${names%%,*}" '3 "Ann"'
        has "$err" "'Name' looks like a heading, but is a player"
    done
    seats - <<<$'Ann\n\nName\nBo'
    equal "$names" '"Ann", "Name", "Bo"'
}

test_a_comma_is_no_separator_where_another_is() {
    printf 'Lee, Ann;\nBo;\nKay, Jo\n' >list.csv
    printf 'Lee, Ann\nBo\nKay, Jo\n' >list.tsv
    for file in list.csv list.tsv; do
        seats $file
        equal "$names" '"Lee, Ann", "Bo", "Kay, Jo"'
        same "$err" /dev/null
    done
}

test_a_line_break_in_a_cell() {
    printf 'Bo\n"Ann\nLee"\n' >list.csv
    expect 1 play --names list.csv
    has "$err" 'line 2: a quote is left open'
}

test_a_heading_is_skipped() {
    for heading in Name NAMES player Players; do
        seats - < <(printf '\n%s\r\nAnn\nName\n' "$heading")
        equal "$names" '"Ann", "Name"'
        has "$err" "lcr: standard input, line 2: skipped the heading '$heading'"
        has "$err" "line 4: 'Name' looks like a heading, but is a player"
    done
    seats - <<<$'Player 1\nPlayer'
    equal "$names" '"Player 1", "Player"'
    expect 0 lcr play --names - <<<$'Name\nAnn\nBo\n\nquit'
    has "$out" 'Ann, roll'
    expect 0 lcr <<<$'log\nPlayer\nBo' # an answer is no heading
    has log 'Player: chips'
}

test_a_plain_list_keeps_its_commas_and_quotes() {
    seats - <<<$',\n"Lee, Ann"\n;;\nBo,,\n,\t; ,\nCy;'
    equal "$names" '"\"Lee, Ann\"", "Bo,,", "Cy;"'
    same "$err" /dev/null
}

test_one_column_of_a_spreadsheet() {
    for file in list.csv list.TSV; do
        printf '%b\r\n' 'sep=;' '"Name",' '"Lee, Ann"' ,, '"Jo ""JJ"" Kay"' Bo,, '"",""' 'Cy;' ',Di ,' \
            '" Ed "\t""' 'Flo "F"' >$file
        seats $file
        equal "$names" '"Lee, Ann", "Jo \"JJ\" Kay", "Bo", "Cy", "Di", "Ed", "Flo \"F\""'
        equal "$(cat "$err")" "lcr: $file, line 2: skipped the heading 'Name'"
    done
}

test_what_may_be_several_columns_gets_one_warning() {
    for row in Ann,Lee 'Ann;Lee' '"Ann","Lee"' '"Ann" Lee'; do
        printf '%s\n' Bo "$row" Cy,Fox >list.csv
        seats list.csv
        equal "$names" "\"Bo\", \"${row//\"/\\\"}\", \"Cy,Fox\""
        equal "$(count "$err" 'line 2: this may be several columns') of $(wc -l <"$err")" '1 of 1'
    done
    printf 'Ann\tLee\nBo\n' >list.tsv
    expect 1 play --names list.tsv
    has "$err" 'line 1: a name cannot hold a tab; keep to one column'
}

test_the_longest_line() {
    expect 0 play --names - < <(printf '%16384s\nBo\n' Ann)
    expect 1 play --names - < <(printf '%16385s\nBo\n' Ann)
    has "$err" 'line 1: the line is too long'
}

test_the_edges_of_unicode() {
    seats - < <(printf '\xFF\xFE\0\xD8\0\xDC\n\0\xFF\xDB\xFF\xDF')
    equal "$names" $'"\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"'
    # A letter in more bytes than it needs is not UTF-8.
    seats - <<<$'\xC1\xA1\nBo'
    equal "$names" '"Á¡", "Bo"'
}

run_tests
