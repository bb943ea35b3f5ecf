# shellcheck shell=bash
# Finds the tools that a script needs, and installs missing ones where apt is present.

cores=$(getconf _NPROCESSORS_ONLN)
export cores

has_command() { command -v "$1" >/dev/null; }

# A few tests use these, and are skipped without them.
optional_test_tools=(c++ clang gfortran git meson ninja pkg-config python3 script swig)
[ "$(uname)" != Linux ] || optional_test_tools+=(setfacl strace newlib picolibc qemu-arm qemu-system-arm)
! has_command dpkg || optional_test_tools+=(dpkg-shlibdeps file)

# links COMPILER [FLAG...]: builds the C program on standard input.
links() {
    local program status=0
    program=$(mktemp -d)
    "$1" -x c - "${@:2}" -o "$program/a" >/dev/null 2>&1 || status=$?
    rm -rf "$program"
    return $status
}

can_compile() { links "$@" <<<$'#include <stdio.h>\nint main(void) { return puts(""); }'; }

is_present() {
    case $1 in
    cc | *-gcc) can_compile "$1" ;;
    cmocka) can_compile cc -lcmocka || pkg-config --exists cmocka 2>/dev/null ;;
    clang-runtime) can_compile clang -fsanitize=address ;;
    wasi-libc) can_compile clang --target=wasm32-wasi ;;
    newlib) can_compile arm-none-eabi-gcc --specs=nano.specs --specs=nosys.specs ;;
    picolibc) can_compile arm-none-eabi-gcc --specs=picolibc.specs --oslib=semihost ;;
    doxygen-awesome) [ -d /usr/share/doxygen-awesome-css ] ;;
    clang-cl) { has_command clang-cl || has_command clang-cl-14; } && has_command lld-link && has_command llvm-lib ;;
    wine-headers) [ -d /usr/include/wine/wine/msvcrt ] ;;
    *) has_command "$1" ;;
    esac
}

debian_packages() {
    case $1 in
    cc) echo gcc libc6-dev ;;
    c++) echo g++ ;;
    cmocka) echo libcmocka-dev ;;
    clang-runtime) echo libclang-rt-dev ;;
    doxygen-awesome) echo doxygen-awesome-css ;;
    abidiff) echo abigail-tools ;;
    dpkg-shlibdeps) echo dpkg-dev ;;
    setfacl) echo acl ;;
    script) echo bsdutils ;;
    aarch64-linux-gnu-gcc) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    i686-linux-gnu-gcc) echo gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    powerpc-linux-gnu-gcc) echo gcc-powerpc-linux-gnu libc6-dev-powerpc-cross ;;
    x86_64-w64-mingw32-gcc) echo gcc-mingw-w64-x86-64-win32 ;;
    musl-gcc) echo musl-tools ;;
    picolibc) echo gcc-arm-none-eabi picolibc-arm-none-eabi ;;
    newlib) echo gcc-arm-none-eabi libnewlib-arm-none-eabi ;;
    qemu-aarch64 | qemu-arm) echo qemu-user ;;
    wasi-libc) echo wasi-libc libclang-rt-dev-wasm32 lld ;;
    ninja) echo ninja-build ;;
    node) echo nodejs ;;
    wine) echo wine wine64 ;;
    wine-headers) echo libwine-dev ;;
    clang-cl) echo clang-tools lld llvm ;;
    *) echo "$1" ;;
    esac
}

missing_of() {
    for tool; do is_present "$tool" || echo "$tool"; done
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need TOOL...: fails if one is missing and cannot be installed.
need() {
    local missing packages
    missing=$(missing_of "$@" | xargs)
    [ -n "$missing" ] || return 0
    packages=$(for tool in $missing; do debian_packages "$tool"; done | xargs)
    echo "Missing: $missing (on Debian: apt-get install $packages)"
    if has_command apt-get; then
        as_root apt-get update || true # stale lists may still do
        # shellcheck disable=SC2086
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install --yes --no-install-recommends $packages || true
    fi
    missing=$(missing_of "$@" | xargs)
    [ -z "$missing" ] || { echo "Please install: $missing" >&2 && return 1; }
}
