# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
. tests/tools.sh
need cc cmake make

# configure NAME [OPTION...]: sets up build-ci/NAME, and leaves that path in $build.
configure() {
    build=build-ci/$1
    echo "-- $1"
    cmake -S . -B "$build" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "${@:2}"
}

compile() { cmake --build "$build" --parallel "$cores" "$@"; }
run_tests() { ctest --test-dir "$build" --parallel "$cores" --output-on-failure --no-tests=error "$@"; }
