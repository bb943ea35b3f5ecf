#!/usr/bin/env bash
# Encodings, widths and files, where POSIX and Windows each have their own calls.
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
    printf '\xFF\xFE' | cat - <(iconv -f UTF-8 -t UTF-16LE form.crlf) >form.utf16le
    printf '\xFE\xFF' | cat - <(iconv -f UTF-8 -t UTF-16BE clean) >form.utf16be
    iconv -f UTF-8 -t UTF-16LE form.crlf >form.unmarked-utf16le
    iconv -f UTF-8 -t UTF-16BE clean >form.unmarked-utf16be
    head -c -1 clean >form.unended
    sed 's/^/\n \t\n/' clean >form.blank-lines
    sed 's/.*/ \t&\t /' clean >form.padded
    printf '\x1A' | cat form.crlf - >form.ctrl-z
    printf '\x1A\r\n' | cat form.unended - >form.unended-ctrl-z
    printf '\x1A' | cat form.utf16le - >form.utf16-ctrl-z
    sed 's/^/\xEF\xBB\xBF/' clean >form.joined
    for form in form.*; do
        expect 0 play --names "$form"
        same "$out" expected
        same "$err" /dev/null
        expect 0 play --names - <"$form"
        same "$out" expected
    done

    iconv -f UTF-8 -t WINDOWS-1252 form.crlf >ansi
    expect 0 play --names ansi
    same "$out" expected
    has "$err" 'line 2: not UTF-8, so read as Windows-1252'
}

test_utf16_is_decoded_before_it_is_split() {
    # The first name's code units hold the bytes of LF and CR. The second needs two units.
    printf 'log\n上不\n🎲\n' | iconv -f UTF-8 -t UTF-16 >answers
    expect 0 lcr --dice dddCCC <answers
    has log '上不 won'
    has log '🎲: chips 3'
}

test_what_is_not_text_is_refused_with_its_line() {
    for bytes in 'A\nB\0C\n' 'A\n\x1B[A\n' 'A\nB\x81\n' 'A\nB\tC\n' 'A\n\x1A\nB\n' 'A\n\xC2\x85\n' \
        '\xEF\xBB\xBFA\nZo\xEB\n' '\xFF\xFEA\0\n\0\0\xD8B\0' '\xFF\xFEA\0\n\0\0\xDC' '\xFF\xFEA\0\n\0B'; do
        printf '%b' "$bytes" >names
        expect 1 play --names names
        has "$err" 'names, line 2: '
    done
}

test_names_line_up_in_any_script() {
    expect 0 lcr play กิ่ง 🎲🎲 李小 Anne <<<quit
    has "$out" '| 1. กิ่ง    3 | 2. 🎲🎲  3 | 3. 李小  3 |'
}

append_to_names() { play --names names >>names; }

test_output_is_not_appended_to_the_input() {
    printf 'Ann\nBo\n' | tee names >before
    expect 1 append_to_names
    same names before
}

test_the_log_of_play_is_spared_and_kept_current() {
    echo old >log
    expect 1 lcr play A B C --output log <<<$'save ./log\nCCC\nundo\nLdC\nCdd'
    has "$err" 'that file is the input or the log'
    equal "$(cat log) $(ls -A)" $'A: chips 3, rolls L d C\nB: chips 3, rolls C d d log'
}

run_tests
