#!/usr/bin/env bash
# The source archive and the Debian package, used away from the checkout.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without dpkg-deb dpkg-shlibdeps file

# unpack_source_archive CHECKOUT BUILD
unpack_source_archive() {
    copy_sources "$1"
    expect 0 cmake -S "$1" -B "$2" -DBOARDGAMES_BUILD_TESTS=OFF
    expect 0 cmake --build "$2" --target package_source
    tar -xf "$2"/libboardgames-1.*.tar.gz
    equal "$(cd libboardgames-1.* && echo *)" \
        'CMakeLists.txt LICENSE README.md apps docs include lib tests'
}

test_a_build_folder_may_hold_the_checkout() {
    unpack_source_archive outer/checkout outer
}

test_an_in_source_build_makes_no_source_archive() {
    copy_sources .
    expect 0 cmake . -DBOARDGAMES_BUILD_TESTS=OFF
    expect 1 cpack --config CPackSourceConfig.cmake
    has "$err" 'A source archive needs a clean checkout'
    equal "$(find . -name '*.tar.gz')" ''
}

test_a_package_built_from_the_source_archive_plays() {
    unpack_source_archive build/c++ build/c++/out
    rm -r build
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

test_the_debian_package_has_what_policy_asks_for() {
    build "$source_dir" build -DBOARDGAMES_BUILD_TESTS=OFF -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Debug
    expect 0 cpack --config build/CPackConfig.cmake -G DEB
    dpkg-deb --raw-extract libboardgames_1.*.deb root
    same root/usr/share/doc/libboardgames/copyright "$source_dir/LICENSE"
    gunzip <root/usr/share/doc/libboardgames/changelog.gz >changelog
    expect 0 dpkg-parsechangelog --file changelog --show-field Version
    same "$err" /dev/null
    equal "$(cat "$out")" "$(dpkg-deb --field libboardgames_1.*.deb Version)"
    has root/DEBIAN/triggers 'activate-noawait ldconfig'
}

install_in_root() { dpkg --root=root --log=log --force-not-root,depends,bad-path --install "$@"; }

test_the_debian_package_installs_beside_debians_mancala() {
    mkdir -p theirs/{DEBIAN,usr/games,usr/share/man/man6} root/var/lib/dpkg
    touch theirs/usr/games/mancala theirs/usr/share/man/man6/mancala.6.gz
    printf '%s\n' 'Package: mancala' 'Version: 1' 'Architecture: all' >theirs/DEBIAN/control
    chmod -R 755 theirs
    expect 0 dpkg-deb --build theirs
    build "$source_dir" build -DBOARDGAMES_BUILD_TESTS=OFF -DCMAKE_BUILD_TYPE=Debug
    expect 0 cpack --config build/CPackConfig.cmake -G DEB
    expect 0 install_in_root theirs.deb libboardgames_1.*.deb
    equal "$(cd root/usr/share/man/man6 && echo *)" \
        'lcr.6boardgames.gz mancala.6.gz mancala.6boardgames.gz'
}

# The modes in an archive's listing, each once.
modes() { cut -c 1-10 | grep -v '^l' | sort -u | xargs; }

test_no_package_takes_the_builders_umask() {
    umask 077
    copy_sources source
    build source build -DBOARDGAMES_BUILD_TESTS=OFF -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Debug
    expect 0 cpack --config build/CPackConfig.cmake -G 'DEB;TGZ'
    expect 0 cpack --config build/CPackSourceConfig.cmake -B source-archive
    local usual='-rw-r--r-- -rwxr-xr-x drwxr-xr-x'
    equal "$(dpkg-deb --contents libboardgames_1.*.deb | modes)" "$usual"
    equal "$(dpkg-deb --ctrl-tarfile libboardgames_1.*.deb | tar -tv | modes)" '-rw-r--r-- -rwxr-xr-x'
    equal "$(tar -tvf libboardgames-1.*.tar.gz | modes)" "$usual"
    equal "$(tar -tvf source-archive/libboardgames-1.*.tar.gz | modes)" "$usual"
}

run_tests
