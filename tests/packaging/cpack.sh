#!/usr/bin/env bash
# The source archive and the Debian package, used away from the checkout.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without dpkg-deb dpkg-shlibdeps file

test_a_package_built_from_the_source_archive_plays() {
    checkout='build/c++'
    copy_sources $checkout
    expect 0 cmake -S $checkout -B $checkout/build -DBOARDGAMES_BUILD_TESTS=OFF
    expect 0 cmake --build $checkout/build --target package_source
    tar -xf $checkout/build/libboardgames-1.*.tar.gz
    rm -r build
    equal "$(cd libboardgames-1.* && echo *)" \
        'CMakeLists.txt LICENSE README.md apps docs include lib tests'

    build libboardgames-1.* build -DBOARDGAMES_BUILD_TESTS=OFF
    expect 0 cmake --install build --prefix "$PWD/from-source"
    expect 0 cpack --config build/CPackConfig.cmake -G DEB
    rm -r build
    plays_both_games from-source/bin

    expect 0 dpkg-deb --field libboardgames_1.*.deb Depends
    has "$out" libc6
    dpkg-deb --extract libboardgames_1.*.deb from-deb
    plays_both_games from-deb/usr/bin
}

run_tests
