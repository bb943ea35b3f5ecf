# shellcheck shell=bash
# Takes the arguments of an app test: MANCALA LCR [EMULATOR...].
# shellcheck source=../harness.sh
. "$(dirname "$0")/../harness.sh"

mancala_path=$1
lcr_path=$2
emulator=("${@:3}")

# A program that spins fails its test instead of hanging it.
mancala() { timeout 120 "${emulator[@]}" "$mancala_path" "$@"; }
lcr() { timeout 120 "${emulator[@]}" "$lcr_path" "$@"; }
