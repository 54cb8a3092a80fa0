# shellcheck shell=bash
# Builds and tests the game for the systems that `./dev test` has no time for: Windows, macOS, iOS, WebKit and Firefox.

readonly WINDOWS_TRIPLE=x86_64-pc-windows-gnu MACOS_TRIPLE=aarch64-apple-darwin
readonly GECKODRIVER=$CACHE/geckodriver

run_tests_everywhere() {
    install_packages "${BUILD_PACKAGES[@]}" "${PLAY_PACKAGES[@]}" "${WINDOW_TEST_PACKAGES[@]}" \
        glslang-tools webkit2gtk-driver firefox-esr pv gcc-mingw-w64-x86-64-win32 wine wine64
    install_cargo_tool clippy clippy
    install_geckodriver
    # Their first line, `#version 100`, has them judged as GLSL ES 1.00.
    glslangValidator -l src/engine/render/*.{vert,frag}
    draft 0 cross_cargo check "$MACOS_TRIPLE" --bins
    draft 0 check_ios_library
    build_for_wine
    build_site
    PATH=$PATH:$GECKODRIVER/bin xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" \
        cargo test --locked --test everywhere -- --include-ignored --test-threads 1
}

# Debian does not package it.
install_geckodriver() {
    if command -v geckodriver >/dev/null || [[ -x $GECKODRIVER/bin/geckodriver ]]; then
        return
    elif command -v micromamba >/dev/null; then
        echo "dev: installing from conda-forge: geckodriver" >&2
        micromamba create --yes --quiet --no-deps --prefix "$GECKODRIVER" --channel conda-forge geckodriver >&2
    else
        echo "dev: installing with cargo: geckodriver" >&2
        cargo install --locked --root "$GECKODRIVER" geckodriver
    fi
}

build_for_wine() {
    local folder=$PHONE_BUILD/$WINDOWS_TRIPLE/phone object
    mkdir -p "$folder"
    find_rust_source
    # Every program for this target is linked with these two objects, which cargo does not build with the library.
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$WINDOWS_TRIPLE" --emit obj --codegen panic=abort -o "$folder/$object.o" \
            "${__CARGO_TESTS_ONLY_SRC_ROOT:-$(rustc --print sysroot)/$RUST_SOURCE}/rtstartup/$object.rs"
    done
    RUSTFLAGS="-L $folder" draft 0 cross_cargo build "$WINDOWS_TRIPLE" --bins
    x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,--entry=0 tests/everywhere/bcryptprimitives.def \
        -o "$folder/bcryptprimitives.dll"
}
