# shellcheck shell=bash
# Builds the iOS library, which works on any system, and the project for the app, which needs Xcode.

readonly IOS_TRIPLE=aarch64-apple-ios
# This must match mobile.toml. Setting a display link's range of frame rates needs iOS 15.
readonly OLDEST_IOS=15.0
# cargo-mobile2's Xcode project links these by itself.
readonly TEMPLATE_FRAMEWORKS='CoreGraphics Metal MetalKit QuartzCore Security UIKit'
readonly IOS_LIBRARY=$PHONE_BUILD/$IOS_TRIPLE/phone/libonikiri.a

check_ios_library() {
    local needs=$PHONE_BUILD/ios-libraries.txt
    IPHONEOS_DEPLOYMENT_TARGET=$OLDEST_IOS cross_cargo rustc "$IOS_TRIPLE" --crate-type staticlib -- \
        --print "native-static-libs=$needs"
    check_frameworks "$needs"
    grep --quiet --text _start_app "$IOS_LIBRARY" || fail "the iOS library has no start_app"
}

build_ios_library() {
    check_ios_library
    mkdir -p dist/ios
    cp "$IOS_LIBRARY" dist/ios/
    echo "dev: built dist/ios/libonikiri.a" >&2
}

# Takes a file of the linker's flags that the library needs.
check_frameworks() {
    local framework listed
    listed=$(sed -n '/^frameworks = \[/,/\]/p' Cargo.toml)
    grep --only-matching -- '-framework [A-Za-z]*' "$1" | while read -r _ framework; do
        [[ " $TEMPLATE_FRAMEWORKS " == *" $framework "* || $listed == *\"$framework\"* ]] ||
            fail "the iOS library needs $framework, which is not among the frameworks in Cargo.toml"
    done
}

build_ios() {
    install_packages gcc libc6-dev
    build_ios_library
    if [[ $OSTYPE != darwin* ]]; then
        echo "dev: the app itself needs a Mac. Run ./dev ios there: docs/phones.md has the steps." >&2
        return
    fi
    xcodebuild -version >/dev/null 2>&1 || fail "install Xcode from the App Store, and open it once"
    if ! command -v cargo-mobile >/dev/null; then
        echo "dev: installing with cargo: cargo-mobile2" >&2
        cargo install --locked cargo-mobile2 --version 0.22.5
    fi
    # An existing project is kept, because making it again would lose the choice of signing team.
    [[ -f ios/xcode/onikiri.xcodeproj/project.pbxproj ]] || cargo mobile init --non-interactive
    cargo apple open
}
