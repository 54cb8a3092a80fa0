# shellcheck shell=bash
# Checks an APK for faults that would stop it from installing or starting on a phone.

# The size limit of an APK with one ABI.
readonly MOST_APK_BYTES=4000000
readonly PAGE_BYTES=16384

# Takes an APK.
check_apk() {
    local files=$PHONE_BUILD/checked library
    rm -rf "$files" && unzip -q "$1" -d "$files"
    check_signature "$1"
    check_manifest "$1"
    check_alignment "$1"
    dexdump -c "$files/classes.dex" >/dev/null || fail "the dex is damaged"
    dex_methods "$files/classes.dex" >"$files/methods"
    check_calls_from_rust "$files/methods"
    local libraries=("$files"/lib/*/libonikiri.so)
    for library in "${libraries[@]}"; do
        check_library "$library" "$files/methods"
    done
    ((${#libraries[@]} > 1 || $(stat --format %s "$1") <= MOST_APK_BYTES)) || fail "the APK is over $MOST_APK_BYTES bytes"
}

# Fails unless a text matches every pattern. Takes a name for the text, the text, and the patterns.
expect() {
    local pattern
    for pattern in "${@:3}"; do
        grep --quiet --extended-regexp -- "$pattern" <<<"$2" || fail "the APK's $1 lacks: $pattern"
    done
}

# Fails unless a list is empty. Takes the error message and the list.
expect_none() {
    [[ -z $2 ]] || fail "$1: ${2//$'\n'/ }"
}

check_signature() {
    expect signature "$(apksigner verify --verbose "$1")" '^Verifies' 'v2 scheme.*: true' 'v3 scheme.*: true'
}

check_manifest() {
    local summary tree
    summary=$(aapt2 dump badging "$1")
    expect manifest "$summary" "^package: name='$PACKAGE' versionCode='[1-9]" "[sS]dkVersion:'$MIN_SDK'" \
        "targetSdkVersion:'$TARGET_SDK'" "^launchable-activity: name='$PACKAGE.GameActivity'" \
        "^application: label='Onikiri' icon='res/mipmap-anydpi" "^native-code: .*'arm64-v8a'"
    expect_none "the APK asks for permissions" "$(grep permission <<<"$summary")"
    tree=$(aapt2 dump xmltree --file AndroidManifest.xml "$1")
    expect manifest "$tree" 'allowBackup.*=true' 'exported.*=true' 'android.intent.action.SEND"'
    expect provider "$(sed -n '/E: provider/,$p' <<<"$tree")" "authorities.*=\"$PACKAGE.files\"" 'exported.*=false' \
        'grantUriPermissions.*=true'
}

check_alignment() {
    zipalign -c 4 "$1" || fail "the APK's stored files are not aligned"
    # Android 11 refuses a compressed resources.arsc. An uncompressed library would have to start on a page boundary.
    expect contents "$(unzip -v "$1")" 'Stored .* resources.arsc$'
    expect_none "libraries are stored, not deflated" "$(unzip -v "$1" | awk '$2 == "Stored" && /\.so$/ { print $NF }')"
}

# Prints a line for each method: its class, name and signature, and "native" or "java".
dex_methods() {
    dexdump "$1" | tr -d "'" | awk '
        /Class descriptor/ { class = substr($NF, 2, length($NF) - 2) }
        /^      name / { name = $NF }
        /^      type / { type = $NF }
        /^      access / && type ~ /^\(/ { print class, name, type, (/NATIVE/ ? "native" : "java") }'
}

# Prints the calls that a file of src/platform/android makes, as `dex_methods` would. Takes the file and the class.
calls_in() {
    sed -n 's|.*jni_str!("\([^"]*\)"), jni_sig!("\([^"]*\)").*|app/onikiri/game/'"$2"' \1 \2 java|p' "src/platform/android/$1"
}

# Checks that the dex has every method that Rust calls. Takes the output of `dex_methods`.
check_calls_from_rust() {
    local calls
    calls=$(calls_in java.rs Game && calls_in exchange.rs Exchange)
    [[ $(grep -c . <<<"$calls") == $(grep -r 'jni_str!' src | grep -c .) ]] || fail "a call to Java was not understood"
    expect_none "Rust calls what the dex lacks" "$(grep --invert-match --line-regexp --fixed-strings --file "$1" <<<"$calls")"
    expect dex "$(<"$1")" '^app/onikiri/game/GameActivity onCreate '
}

# Takes a library and the output of `dex_methods`.
check_library() {
    local symbols natives
    symbols=$(readelf --wide --dyn-syms "$1")
    natives=$(awk '$4 == "native" { gsub("_", "_1", $1); gsub("/", "_", $1); print "Java_" $1 "_" $2 }' "$2")
    expect dex "$natives" Native_touch QuadNative_activityOnCreate
    expect_none "$1 lacks natives" "$(not_among "$(awk '$7 != "UND" { print $8 }' <<<"$symbols")" <<<"$natives")"
    # Weak imports are not checked, because the library still loads if one is missing.
    expect_none "$1 imports what Android 8.1 lacks" \
        "$(awk '$5 == "GLOBAL" && $7 == "UND" { print $8 }' <<<"$symbols" | not_among "$(cat android/symbols/*.txt)")"
    expect_none "$1 needs libraries that Android 8.1 lacks" \
        "$(readelf --dynamic "$1" | sed -n 's/.*NEEDED.*\[\(.*\)\.so\]/\1.txt/p' | not_among "$(ls android/symbols)")"
    expect_none "$1 is not stripped" "$(readelf --wide --sections "$1" | grep --only-matching '\.symtab\|\.debug_[a-z]*')"
    expect_none "$1 has segments that are not aligned to $PAGE_BYTES bytes" \
        "$(readelf --wide --segments "$1" | awk '$1 == "LOAD" { print $NF }' | not_among "$(printf '0x%x' $PAGE_BYTES)")"
}

# Prints each line of its input that is not a line of its argument.
not_among() {
    grep --invert-match --line-regexp --fixed-strings --regexp "$1"
}
