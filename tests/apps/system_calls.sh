#!/usr/bin/env bash
# Text, widths and files, where POSIX and Windows each have their own calls.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

play() { lcr --seed 1 --output - "$@"; }

test_every_form_gives_the_same_game() {
    printf "Ann Lee\nZoë O’Neil\nŠime €\n" >clean
    play --names clean >expected
    has expected "Zoë O’Neil: chips"

    sed 's/$/\r/' clean >form.crlf
    tr '\n' '\r' <clean >form.cr
    printf '\xEF\xBB\xBF' | cat - form.crlf >form.mark
    head -c -1 clean >form.unended
    sed 's/^/\n \t\n/' clean >form.blank-lines
    sed 's/.*/ \t&\t /' clean >form.padded
    printf '\x1A' | cat form.crlf - >form.ctrl-z
    printf '\x1A\r\n' | cat form.unended - >form.unended-ctrl-z
    sed 's/^/\xEF\xBB\xBF/' clean >form.joined
    for form in form.*; do
        expect 0 play --names "$form"
        same "$out" expected
        equal "$(errors)" ''
        expect 0 play --names - <"$form"
        same "$out" expected
    done
}

test_any_other_encoding_is_refused_and_nothing_is_touched() {
    echo "$old_log" >log
    for case in Łukasz:WINDOWS-1250 Иван:WINDOWS-1251 Zoë:WINDOWS-1252 François:MACINTOSH \
        佐々木:SHIFT_JIS Ann:UTF-16 Ann:UTF-16LE Ann:UTF-16BE Анна:UTF-16LE 李:UTF-16LE; do
        for list in list.txt list.csv; do
            printf '%s\n' "${case%:*}" Bo | iconv -f UTF-8 -t "${case#*:}" >$list
            for command in '' play; do
                expect 1 lcr $command --names $list --output log <<<auto
                has "$err" "$list, line "
                has "$err" 'save the file as UTF-8, or in Excel as "CSV UTF-8"'
                same "$out" /dev/null
            done
        done
    done
    # The next line must not be taken for the log's name.
    expect 1 lcr < <(printf 'caf\xE9\nlog\nAnn\nBo\n')
    equal "$(cat log) $(ls -A | xargs)" "$old_log list.csv list.txt log"
}

test_what_is_not_text_is_refused_with_its_line() {
    for bytes in 'A\nB\0C\n' 'A\n\x1B[A\n' 'A\nB\x81\n' 'A\nB\tC\n' 'A\n\x1A\nB\n' 'A\n\xC2\x85\n' \
        '\xEF\xBB\xBFA\nZo\xEB\n' 'A\n\xC1\xA1' 'A\n\xE0\x9F\xBF' 'A\n\xED\xA0\x80' 'A\n\xF4\x90\x80\x80'; do
        printf '%b' "$bytes" >names
        expect 1 play --names names
        has "$err" 'names, line 2: '
    done
    expect 1 play --names - <<<$'A\n\xED\xA0\x80' # half of a UTF-16 pair
    has "$err" 'this is not UTF-8'
}

test_names_line_up_in_any_script() {
    expect 0 lcr play กิ่ง 🎲🎲 李小 Anne <<<quit
    has "$out" '| 1. กิ่ง    3 | 2. 🎲🎲  3 | 3. 李小  3 |'
}

test_a_victim_is_found_in_any_letter_case() {
    expect 0 lcr play Ann Élodie Иван --wild --output log <<<$'WWd\nélodie\nИВАН\nquit'
    has log 'Ann: chips 3, rolls W W d, takes 1 from Élodie, takes 1 from Иван'
}

append_to_names() { play --names names >>names; }

test_output_is_not_appended_to_the_input() {
    printf 'Ann\nBo\n' | tee names >before
    expect 1 append_to_names
    same names before
}

test_the_log_of_play_is_spared_and_kept_current() {
    echo "$old_log" >log
    expect 1 lcr play A B C --output log <<<$'save ./log\nCCC\nundo\nLdC\nCdd'
    has "$err" 'that file is the input or the log'
    equal "$(cat log) $(ls -A)" $'A: chips 3, rolls L d C\nB: chips 3, rolls C d d log'
}

run_tests
