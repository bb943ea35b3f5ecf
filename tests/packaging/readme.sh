#!/usr/bin/env bash
# Follows the README in a fresh copy of the project, and compares what its commands print.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

# blocks LANGUAGE: the lines of the README's code blocks of that kind.
blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" README.md | grep -v '^```'; }

# check COMMAND SHOWN: types what is shown after each prompt, and then the rest of the puzzle's
# moves. A terminal gets the output, for the notes. In the rest, "..." stands for anything.
check() {
    sed -n 's/^.*[a-z?)] > //p' <<<"$2" >typed
    [[ $1 != *--level* ]] || printf '%s\n' 3 4 1 5 1 2 5 3 5 4 5 >>typed
    echo quit >>typed
    expect 0 script --quiet --return --command "($1) <typed" /dev/null </dev/null
    local pattern
    pattern=$(sed 's/[[(?]/\\&/g; s/ \?\.\.\. \?/*/g' <<<"$2")
    # shellcheck disable=SC2053
    [[ $(tr -d '\r' <"$out") == *$pattern ]] || fail "not what the README shows: $1"
}

test_the_readme() {
    skip_without script
    copy_sources .
    expect 0 bash -c "$(blocks sh | grep '^cmake')"
    [ ! -e build/tests ] || fail "a player should not wait for the tests to build"
    blocks c >example.c

    local command='' shown='' checked=0
    while IFS= read -r line; do
        if [[ $line != '$ '* ]]; then
            shown+=$line$'\n'
            continue
        fi
        if [ -n "$command" ]; then
            check "$command" "$shown"
            checked=$((checked + 1))
        fi
        command=${line#'$ '}
        shown=
    done < <(blocks console && echo '$ ')
    equal "$checked" "$(grep -c '^\$ ' README.md)"
}

# Here apt-get only says what it is asked for, and the other tools do nothing.
test_the_test_command_installs_only_what_it_must_have() {
    mkdir bin
    for tool in bash dirname echo env getconf id mktemp rm uname xargs; do
        ln -s "$(type -P $tool)" bin
    done
    for tool in cc ctest make; do ln -s "$(type -P true)" bin/$tool; done
    printf '#!/bin/sh\n"$@"\n' >bin/sudo
    printf '#!/bin/sh\necho "apt-get $*"\n' >bin/apt-get
    chmod +x bin/{apt-get,sudo}

    expect 1 env PATH="$PWD/bin" "$source_dir/tests/run"
    equal "$(grep '^apt-get install' "$out")" 'apt-get install --yes --no-install-recommends cmake'
    ln -s "$(type -P true)" bin/cmake
    expect 0 env PATH="$PWD/bin" "$source_dir/tests/run"
    lacks "$out" apt-get
    has "$out" 'will be skipped: c++ clang gfortran'
}

run_tests
