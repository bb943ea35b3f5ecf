# shellcheck shell=bash
# Takes the arguments of an app test: MANCALA LCR [EMULATOR...].
# shellcheck source=../harness.sh
. "$(dirname "$0")/../harness.sh"

mancala_path=$1
lcr_path=$2
emulator=("${@:3}")

# A program that spins fails its test instead of hanging it.
ulimit -t 240

# Just enough of an old file for a new one of its kind to replace it.
export old_log='Zed: chips 0, no roll' old_save='boardgames mancala 1'

# Wine takes file names and arguments in the locale's encoding.
mancala() { LC_ALL=C.UTF-8 "${emulator[@]}" "$mancala_path" "$@"; }
lcr() { LC_ALL=C.UTF-8 "${emulator[@]}" "$lcr_path" "$@"; }

# `script` hands the command to $SHELL, which must read bash's quoting and not be there for Ctrl-C.
at_terminal() {
    SHELL=$BASH env --default-signal script --quiet --return --command "exec $(printf '%q ' "$@")" /dev/null
}

# Standard error, but for the line that every --names file gets.
errors() { grep -v '^lcr: .*: seated [0-9]' "$err" || true; }

# seats FILE [OPTION...]: sets $names to the players of a list, as JSON has them.
seats() {
    expect 0 lcr odds --games 1 --json --names "$@"
    # shellcheck disable=SC2034
    names=$(sed 's/.*"names": \[\(.*\)\], "median.*/\1/' "$out")
}
