# What ./play and ./test share: the packages that each job needs, and how to get them.
# Names are Debian's and Ubuntu's, without versions, since those differ from one release to the next.
# shellcheck shell=bash disable=SC2034 # the lists are used by the scripts that source this one

play_packages=(g++ cmake ninja-build pkg-config libsdl2-dev libhwy-dev libcli11-dev libfmt-dev libtomlplusplus-dev
    nlohmann-json3-dev libpng-dev libgif-dev libsndfile1-dev libsamplerate0-dev)
test_packages=("${play_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev xvfb xauth xdotool)
sanitize_packages=("${test_packages[@]}" clang-19 libclang-rt-19-dev llvm-19)
lint_packages=("${test_packages[@]}" clang-tidy-19)
cortex_m_packages=("${test_packages[@]}" gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib
    qemu-system-arm)

fail() {
    echo "$*" >&2
    exit 1
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Installs those of the packages that are missing. Without apt it only notes them, for `name_packages`.
need() {
    needed_packages=("$@")
    has_apt || return 0

    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "Run this as root, then try again: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source of packages fails the update, yet the install may well succeed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        "${missing[@]}" </dev/null >&2 ||
        fail "Could not install ${missing[*]}. Debian 12, Ubuntu 24.04 and their successors have them all."
}

# After a failure on a system where `need` can install nothing.
name_packages() {
    has_apt || echo "This needs your system's equivalents of these Debian packages: ${needed_packages[*]}" >&2
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return 0
    echo "$output" >&2
    return 1
}

# Usage: configure PRESET [OPTION]...
configure() {
    quietly cmake --preset "$@" && return 0
    name_packages
    exit 1
}
