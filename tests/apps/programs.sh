# shellcheck shell=bash
# Takes the arguments of an app test: MANCALA LCR [EMULATOR...].
# shellcheck source=../harness.sh
. "$(dirname "$0")/../harness.sh"

mancala_path=$1
lcr_path=$2
emulator=("${@:3}")

# A program that spins fails its test instead of hanging it.
ulimit -t 240

mancala() { "${emulator[@]}" "$mancala_path" "$@"; }
lcr() { "${emulator[@]}" "$lcr_path" "$@"; }
