# shellcheck shell=bash
# Sideloads the game onto a phone.

# Takes the arguments of `./dev apk`.
install_apk() {
    command -v adb >/dev/null || install_packages adb
    local said
    if ! said=$(adb get-state 2>&1); then
        case $said in
            *unauthorized*) fail "unlock the phone, accept its question about USB debugging, and try again" ;;
            *'more than one'*) fail "several phones are attached. Set ANDROID_SERIAL to one from 'adb devices'" ;;
            *permission*) fail "adb may not use the phone. Join the plugdev group, log in again, and plug it back in" ;;
        esac
        fail "no phone is attached.
  1. On the phone, open Settings, About phone, and tap Build number seven times.
  2. Under Developer options, turn on USB debugging.
  3. Plug it in, accept its question, and run this again.
Or run ./dev apk, and copy $APK to the phone: docs/phones.md says how."
    fi

    build_apk "$@"
    if ! said=$(adb install -r "$APK" 2>&1); then
        case $said in
            *UPDATE_INCOMPATIBLE*) fail "the game on the phone has another key. Sign with that one, or uninstall it and its data, which loses its scores" ;;
            *NO_MATCHING_ABIS*) fail "this phone is not arm64. Run ./dev install --abi all" ;;
            *) fail "adb could not install it: $said" ;;
        esac
    fi
    adb shell am start -n "$PACKAGE/.GameActivity" >/dev/null
    echo "dev: installed and started" >&2
}
