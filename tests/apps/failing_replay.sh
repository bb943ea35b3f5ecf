#!/usr/bin/env bash
# The log when memory runs out. This lcr is linked with failing_replay.c.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

test_a_log_that_cannot_be_made_is_not_taken_for_an_empty_one() {
    expect 1 lcr play A B C --output log <<<$'CCC\nquit'
    has "$err" 'write the log'
    equal "$(ls -A)" ''
}

run_tests
