#!/usr/bin/env bash
# Options, and what is said of bad ones.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

# refused WORD COMMAND...
refused() {
    expect 2 "${@:2}"
    has "$err" "$1"
    same "$out" /dev/null
}

# shellcheck disable=SC2086
test_help_and_version() {
    for program in mancala "mancala solve" lcr "lcr play" "lcr odds"; do
        expect 0 $program --help
        has "$out" "Usage: ${program% *} "
        expect 0 $program --version
        has "$out" "${program% *} (libboardgames) 1."
    done
}

test_the_man_pages_have_every_option() {
    for program in mancala lcr; do
        expect 0 "$program" --help
        sed 's/\\-/-/g' "$source_dir/docs/man/$program.6" >page
        grep -oE -- '--[a-z-]+' "$out" | while read -r option; do has page "$option"; done
    done
}

test_gnu_forms() {
    expect 0 lcr play Ann --chips=x --chips 2 -- --wild <<<quit
    has "$out" '| 1. Ann     2 | 2. --wild  2 |'
    expect 0 mancala --buck=3 --stones 1 --se 1 <<<3
    expect 0 mancala solve '[11,' --json -- '1]'
    has "$out" '{"board": [11, 1], "length": 7,'
    expect 0 mancala solve 11 1 --time=.5
}

test_plain_lcr_sends_a_save_to_lcr_play() {
    refused 'lcr play --load FILE' lcr --load game.txt
}

test_bad_mancala_options() {
    refused --colour mancala --colour
    refused -x mancala -xyz
    refused --seed mancala --seed
    refused "'--s'" mancala --s 1
    refused extra mancala extra
    for value in 0 1001 -1 2.5 x '' 4294967297; do refused --buckets mancala --buckets "$value"; done
    refused --stones mancala --stones 1000001
    refused 18446744073709551616 mancala --seed 18446744073709551616
    for board in '' 1,,2 '1,' ,1 '[1' '1]' '[1]2' '[]' 1,-2 1x 1000000,1 "$(seq -s, 1001)"; do
        refused --board mancala --board "$board"
    done
    refused --stones mancala --board 1 --stones 1
    refused --load mancala --board 1 --load file
    refused board mancala solve
    refused --json mancala solve 1 --json=yes
    refused --memory mancala solve 1 --memory 0
    refused --threads lcr odds --players 2 --threads -1
    refused --threads mancala solve 1 --threads 1
    for value in -1 nan inf 1s '' . 1.2.3; do refused --time mancala solve 1 --time "$value"; done
}

test_bad_lcr_options() {
    refused --dice lcr --dice LXR
    refused --dice lcr --seed 1 --dice C
    refused --chips lcr --chips 0
    refused --chips lcr --chips 1001
    refused --players lcr odds
    refused --players lcr odds --players 1
    refused --position lcr odds --position 3,0
    refused --position lcr odds --position 3,1001
    refused --chips lcr odds --position 3,3 --chips 2
    refused --games lcr odds --players 2 --games 0
    refused --games lcr odds --players 2 --games 1000000000001
    refused --exact lcr odds --players 2 --games 9 --exact
    refused --dice lcr --dice LWR
    refused --position lcr odds --position 3,0 --wild
    refused --position lcr odds --position 0,0 --dot-out
    refused --names lcr odds --players 2 --names file
    refused Ann lcr play Ann Bo --names file
    refused Ann lcr play Ann Bo --load file
    for option in --names=file --chips=2 --clockwise --wild --dot-out; do
        refused "${option%=*}" lcr play --load file "$option"
        refused "${option%=*}" lcr odds --load file "$option"
    done
    refused --players lcr odds --load file --players 2
    refused --position lcr odds --load file --position 1,1
}

test_a_limit_is_named_in_one_short_line() {
    for board in "$(seq -s, 1001)" 1000001 999999,2 1,4294967297 1,18446744073709551617; do
        refused most mancala solve "$board"
        equal "$(cat "$err")" 'mancala: solve takes at most 1000 buckets and 1000000 stones'
    done
    refused most lcr odds --position "$(seq -s, 1001)"
    equal "$(cat "$err")" 'lcr: --position takes at most 1000000 seats of 1000 chips'
    expect 0 lcr odds --position 1000,1 --games 1
    expect 0 mancala --board "$(seq -s, 1000)" <<<quit
}

test_control_codes_are_shown_as_text() {
    expect 1 lcr --names $'x\e[2J\xC2\x9B\x7F\né'
    has "$err" 'x\x1B[2J\x9B\x7F\x0Aé'
    refused '\x1B' mancala $'--\e[2J'
}

test_help_fits_eighty_columns() {
    equal "$({ mancala --help && lcr --help; } | awk 'length > 79')" ''
}

test_a_long_argument_is_not_echoed_whole() {
    for command in 'mancala solve' mancala 'mancala --seed' 'lcr --dice' 'lcr odds --position'; do
        # shellcheck disable=SC2086
        refused "'1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,1...'" $command "$(seq -s, 900)x"
    done
}

run_tests
