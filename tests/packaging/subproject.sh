#!/usr/bin/env bash
# The library as a part of another CMake project.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
skip_without c++ git

adds_nothing_but_the_library() {
    expect 0 ctest --test-dir consumer --show-only
    has "$out" 'Total Tests: 0'
    equal "$(find consumer -type f -name mancala -o -name CPackConfig.cmake)" ''
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' consumer/CMakeCache.txt
    equal "$(grep 'command.*main\.c"' consumer/compile_commands.json | grep -E ' -(D|W|O|f|std)')" ''
    expect 0 cmake --install consumer --prefix installed
    [ ! -e installed ]
}

use_subdirectory() {
    build_consumer add_subdirectory -DFROM="$source_dir" -DBUILD_SHARED_LIBS="$1" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    adds_nothing_but_the_library
}

use_fetch_content() {
    copy_sources origin
    git -C origin init --quiet --initial-branch main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test -c commit.gpgsign=false commit -qm test
    build_consumer FetchContent -DFROM="file://$PWD/origin" -DBUILD_SHARED_LIBS="$1" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    adds_nothing_but_the_library
}

test_a_parent_exports_a_static_library_that_links_this_one() {
    mkdir parent user
    sed 's/^int main(/int parent_main(/' "$consumer/main.c" >parent/parent.c
    cat >parent/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.21)
project(parent C)
include(FetchContent)
FetchContent_Declare(boardgames SOURCE_DIR "$source_dir")
FetchContent_MakeAvailable(boardgames)
add_library(parent STATIC parent.c)
target_link_libraries(parent PRIVATE boardgames::boardgames)
install(TARGETS parent EXPORT parent)
install(EXPORT parent FILE parent-targets.cmake DESTINATION lib/cmake/parent)
install(FILES parent-config.cmake DESTINATION lib/cmake/parent)
EOF
    cat >parent/parent-config.cmake <<'EOF'
include(CMakeFindDependencyMacro)
find_dependency(boardgames)
include("${CMAKE_CURRENT_LIST_DIR}/parent-targets.cmake")
EOF
    expect 1 cmake -S parent -B refused
    [[ $(xargs <"$err") == *'not in any export set'* ]] || fail "refused for another reason"
    build parent built -DBOARDGAMES_INSTALL=ON
    expect 0 cmake --install built --prefix installed

    echo 'int parent_main(void); int main(void) { return parent_main(); }' >user/main.c
    cat >user/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(parent REQUIRED)
add_executable(user main.c)
target_link_libraries(user PRIVATE parent)
EOF
    build user used -DCMAKE_PREFIX_PATH="$PWD/installed"
    consumer_works used/user
}

test_a_parents_headers_do_not_hide_ours() {
    for folder in apps include lib; do
        for header in $(cd "$source_dir/$folder" && echo */*.h); do
            mkdir -p "parent/${header%/*}"
            echo '#error not ours' >"parent/$header"
        done
    done
    cat >parent/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.21)
project(parent C)
include_directories(.)
add_subdirectory("$source_dir" boardgames)
EOF
    build parent built -DBOARDGAMES_BUILD_APPS=ON
    plays_both_games built/boardgames/apps
}

test_add_subdirectory_static() { use_subdirectory OFF; }
test_add_subdirectory_shared() { use_subdirectory ON; }
test_fetch_content_static() { use_fetch_content OFF; }
test_fetch_content_shared() { use_fetch_content ON; }

# The first is a libc with threads of its own, or with WASI's stubs, where -pthread breaks the link.
test_pkg_config_asks_for_threads_only_where_libc_lacks_them() {
    for case in '1:-lm' '0:-pthread -lm'; do
        expect 0 cmake -S "$source_dir" -B "${case%:*}" -DBOARDGAMES_BUILD_TESTS=OFF \
            -DCMAKE_HAVE_LIBC_PTHREAD="${case%:*}" -DTHREADS_PREFER_PTHREAD_FLAG=ON
        has "${case%:*}/lib/pkgconfig/Release/boardgames.pc" "-lboardgames ${case#*:}"
    done
}

run_tests
