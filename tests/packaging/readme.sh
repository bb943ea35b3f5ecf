#!/usr/bin/env bash
# Follows the README in a fresh copy of the project, and compares what its commands print.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

# blocks LANGUAGE: the lines of the README's code blocks of that kind.
blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" README.md | grep -v '^```'; }

# check COMMAND SHOWN: types what is shown after each prompt. In the rest, "..." stands for anything.
check() {
    expect 0 bash -c "$1" < <(sed -n 's/^.*[a-z?] > //p' <<<"$2" && echo quit)
    local pattern=${2//[/\\[}
    # shellcheck disable=SC2053
    [[ $(<"$out")$'\n' == ${pattern//.../*} ]] || fail "not what the README shows: $1"
}

test_the_readme() {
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

run_tests
