#!/usr/bin/env bash
# Files on a Windows drive that gives them no IDs. This lcr is linked with no_file_ids.c.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_other_files_are_not_the_log() {
    for byte in 0 255; do
        echo "$old_log" >$byte.log
        FILE_ID_BYTE=$byte expect 0 lcr play A B C --output $byte.log <<<$'CCC\nsave '$byte$'.txt\nquit'
        has $byte.txt 'boardgames match 1'
        equal "$(cat $byte.log)" 'A: chips 3, rolls C C C'
    done
}

test_the_log_is_still_known_by_another_name() {
    for byte in 0 255; do
        FILE_ID_BYTE=$byte expect 1 lcr play A B C --output $byte.log <<<$'CCC\nsave ./'$byte$'.LOG\nquit'
        has "$err" 'that file is the input or the log'
        equal "$(cat $byte.log)" 'A: chips 3, rolls C C C'
    done
}

test_a_save_is_not_taken_for_redirected_output() {
    expect 0 lcr play A B C <<<$'save game\nquit'
    printf 'CCC\r\nsave game\r\nquit\r\n' >typed
    cp "$lcr_path" lcr.exe
    expect 0 "${emulator[@]}" cmd /c 'lcr.exe play --load game <typed >screen'
    has game CCC
    lacks screen 'boardgames match'
}

run_tests
