# shellcheck shell=bash
# Packages the library, the Java and the resources as an APK.

readonly APK=dist/onikiri.apk
# These values must match android/studio/app/build.gradle.kts and mobile.toml. Level 26 (Android 8.0) is left out because
# its AAudio can crash.
readonly PACKAGE=app.onikiri.game MIN_SDK=27 TARGET_SDK=35
# The version code is the seconds since this moment, the start of 2026, so that it rises with every build.
readonly VERSION_EPOCH=1767225600

# Takes the arguments of `./dev apk`.
build_apk() {
    local abis=(arm64-v8a) abi work=$PHONE_BUILD/apk
    while (($#)); do
        case $1 in
            --abi=*) add_abis "${1#*=}" ;;
            --abi) if [[ ${2:--} == -* ]]; then add_abis all; else add_abis "$2" && shift; fi ;;
            *) fail "apk has no option '$1'; ./dev lists them" ;;
        esac
        shift
    done
    find_android_tools
    find_key

    rm -rf "$work" && mkdir -p "$work/files" dist
    for abi in "${abis[@]}"; do
        build_library "$abi"
        install -D "$(library_of "$abi")" "$work/files/lib/$abi/libonikiri.so"
    done
    install -D --mode 644 assets/shared/fonts/OFL.txt "$work/files/assets/OFL.txt"
    compile_java "$work/classes"
    dex "$work/classes" "$work/files" "$MIN_SDK"
    link_resources "$work"
    # The library is deflated, which halves the download. Android unpacks it as it installs.
    (cd "$work/files" && zip -9 --quiet --recurse-paths --no-dir-entries -X ../unsigned.apk .)
    # advzip compresses 3% better, but it compresses every entry. Android needs resources.arsc uncompressed, so that
    # file is then added again.
    advzip --recompress --shrink-extra --quiet "$work/unsigned.apk"
    (cd "$work" && unzip -q unsigned.apk resources.arsc && zip -0 --quiet -X unsigned.apk resources.arsc)
    zipalign -f 4 "$work/unsigned.apk" "$work/aligned.apk"
    sign "$work/aligned.apk" "$work/signed.apk"
    check_apk "$work/signed.apk"
    mv "$work/signed.apk" "$APK"
    echo "dev: built and checked $APK, $(stat --format %s "$APK") bytes, for ${abis[*]}" >&2
}

# Adds the ABIs in a comma-separated list to the caller's `abis`.
add_abis() {
    local name names abi
    IFS=, read -ra names <<<"${1/all/armv7,x86_64}"
    for name in "${names[@]}"; do
        case $name in
            arm64 | arm64-v8a) abi=arm64-v8a ;;
            armv7 | armeabi-v7a) abi=armeabi-v7a ;;
            x86_64) abi=x86_64 ;;
            *) fail "there is no ABI '$name'; --abi takes armv7, x86_64 or all" ;;
        esac
        [[ " ${abis[*]} " == *" $abi "* ]] || abis+=("$abi")
    done
}

# Takes the working folder, and writes unsigned.apk there.
link_resources() {
    # Gradle uses the same manifest and refuses one that names the package, so the name is filled in here.
    sed "s/<manifest /&package=\"$PACKAGE\" /; s/\${applicationId}/$PACKAGE/" android/AndroidManifest.xml >"$1/AndroidManifest.xml"
    aapt2 compile --dir android/res -o "$1/resources.zip"
    aapt2 link -I "$ANDROID_RESOURCES" --manifest "$1/AndroidManifest.xml" -o "$1/unsigned.apk" \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" \
        --version-code $(($(date +%s) - VERSION_EPOCH)) --version-name "$(cargo pkgid | sed 's/.*[#@]//')" \
        "$1/resources.zip"
}
