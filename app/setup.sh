# shellcheck shell=sh
# Shared by app/run, tests/run and .ci/run, which set $top to the top of the source tree.
: "${top:?}"

# Prints the packages for one purpose and for those above it.
packages_for() {
    awk -v purpose="$1" '
        /^#/ || NF == 0 { next }
        seen && $1 != purpose { exit }
        { seen = $1 == purpose; for (i = 2; i <= NF; i++) print $i }' "$top/app/packages.txt"
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if ! command -v meson >/dev/null || ! pkg-config --atleast-version=4.8 gtk4 2>/dev/null; then
            echo "There is no apt here. Please install what Debian calls:" >&2
            packages_for "$1" | xargs >&2
            exit 2
        fi
        return
    fi

    missing=
    for package in $(packages_for "$1"); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" -eq 0 ]; then
        echo "Installing:$missing" >&2
    elif command -v sudo >/dev/null; then
        echo "Installing with sudo, which may ask for your password:$missing" >&2
        as_root=sudo
    else
        echo "There is no sudo here. Please run as root: apt-get install$missing" >&2
        exit 2
    fi
    $as_root apt-get update -qq >&2
    # shellcheck disable=SC2086 # the list is meant to be split
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2
}

# Builds the named targets, or everything, in $top/build.
build() {
    [ -f "$top/build/build.ninja" ] || meson setup "$top/build" "$top" >&2
    ninja -C "$top/build" "$@" >&2
}
