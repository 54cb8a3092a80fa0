# shellcheck shell=bash
# Runs cargo for another system. The standard library is built from source, because that needs no installed target
# and gives a far smaller result than the prebuilt one.

readonly PHONE_BUILD=$PWD/target/phone
# The folder for downloads that are worth keeping through a `cargo clean`.
readonly CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/onikiri
readonly RUST_SOURCE=lib/rustlib/src/rust/library

# Takes a subcommand, a target triple, and more arguments for cargo.
cross_cargo() (
    find_rust_source
    export RUSTC_BOOTSTRAP=1
    local level=${CARGO_PROFILE_PHONE_OPT_LEVEL:-}
    cargo "$1" --locked --lib --profile phone --target "$2" --target-dir "$PHONE_BUILD" \
        -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size \
        -Ztrim-paths --config profile.phone.trim-paths=true \
        ${level:+--config "profile.phone.package.onikiri.opt-level=$level"} "${@:3}"
)

# Builds a library that is only for testing: it skips the slow optimisations, and lints the platform's own code with
# clippy. Takes an optimisation level and a command that calls `cross_cargo`.
draft() {
    CARGO_PROFILE_PHONE_OPT_LEVEL=$1 CARGO_PROFILE_PHONE_LTO=false CARGO_PROFILE_PHONE_CODEGEN_UNITS=16 \
        RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=--deny=warnings "${@:2}"
}

find_rust_source() {
    local version
    [[ -d $(rustc --print sysroot)/$RUST_SOURCE ]] && return
    version=$(rustc --version | cut -d' ' -f2)
    local copy=$CACHE/rust-src-$version
    if [[ ! -d $copy/$RUST_SOURCE ]]; then
        echo "dev: installing with rustup: rust-src" >&2
        rustup component add rust-src && return
        command -v micromamba >/dev/null || fail "a build for another system needs the rust-src component of Rust $version"
        echo "dev: fetching it from conda-forge instead" >&2
        micromamba create --yes --quiet --no-deps --prefix "$copy" --channel conda-forge "rust-src=$version" >&2
    fi
    export __CARGO_TESTS_ONLY_SRC_ROOT=$copy/$RUST_SOURCE
}
