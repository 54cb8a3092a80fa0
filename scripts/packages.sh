# shellcheck shell=bash
# Installs the packages that a command of ./dev needs, and prints their names first.

fail() {
    echo "dev: $*" >&2
    exit 2
}

install_packages() {
    command -v cargo >/dev/null || fail "Rust is not installed: see https://rustup.rs"
    if ! command -v apt-get >/dev/null; then
        [[ $OSTYPE != linux* ]] || echo "dev: this is not Debian or Ubuntu. It needs your system's versions of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "dev: installing with apt-get: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "that needs root, and there is no sudo"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update --quiet=2 >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet=2 --yes --no-install-recommends "${missing[@]}" >&2
}

# Takes cargo's name for the tool, and rustup's.
install_cargo_tool() {
    cargo "$1" --version >/dev/null 2>&1 && return
    echo "dev: installing with rustup: $2" >&2
    rustup component add "$2"
}
