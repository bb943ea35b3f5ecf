# shellcheck shell=bash
# What the script tests share. Each function named test_* runs in an empty folder of its own.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
data=$source_dir/tests/data
export source_dir data
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
out=$scratch/stdout
err=$scratch/stderr

fail() {
    echo "$*" >&2
    tail -n 15 "$out" "$err" >&2
    exit 1
}

# Ends one test, or outside any the whole script. Either way ctest lists the script as skipped.
skip() {
    echo "skipped: $*"
    exit 77
}

skip_without() {
    for tool; do command -v "$tool" >/dev/null || skip "no $tool"; done
}

# expect STATUS COMMAND...: runs the command into $out and $err, and checks how it exits.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >"$out" 2>"$err" || status=$?
    [ "$status" = "$wanted" ] || fail "exit $status, not $wanted: $*"
}

has() { grep -qF -- "$2" "$1" || fail "missing from $1: $2"; }
lacks() { ! grep -qF -- "$2" "$1" || fail "should not be in $1: $2"; }
same() { cmp "$1" "$2" || fail "$1 differs from $2"; }
equal() { [ "$1" = "$2" ] || fail "'$1' is not '$2'"; }
count() { grep -cF -- "$2" "$1" || true; }

# Waits until a program that runs alongside has printed this.
wait_for() {
    local tries=600
    until grep -qsF -- "$1" "$out"; do
        ((--tries > 0)) || fail "never printed: $1"
        sleep 0.1
    done
}

run_tests() {
    local name passed=0 failed=0 skipped=0
    for name in $(compgen -A function test_); do
        mkdir "$scratch/$name"
        : >"$out"
        : >"$err"
        # Not a condition, where bash would ignore `set -e`.
        (
            set -e
            cd "$scratch/$name"
            "$name"
        ) </dev/null
        case $? in
        0) passed=$((passed + 1)) ;;
        77) skipped=$((skipped + 1)) && echo "SKIPPED: $name" ;;
        *) failed=$((failed + 1)) && echo "FAILED: $name" ;;
        esac
    done
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" = 0 ] || return 1
    [ "$skipped" = 0 ] || return 77
    [ "$passed" -gt 0 ]
}
