# shellcheck shell=bash
# Finds or makes the signing key. A phone accepts an update only if it has the same key as the installed game.

readonly OWN_KEY_FOLDER=${XDG_CONFIG_HOME:-$HOME/.config}/onikiri-signing

# Sets ONIKIRI_KEYSTORE and its password, unless the user has set them, and checks them before anything is built.
find_key() {
    if [[ -z ${ONIKIRI_KEYSTORE:-} ]]; then
        ONIKIRI_KEYSTORE=$OWN_KEY_FOLDER/key.p12
        [[ -e $ONIKIRI_KEYSTORE ]] || make_key
        [[ -r $OWN_KEY_FOLDER/password ]] || fail "the key's password, $OWN_KEY_FOLDER/password, is missing"
        ONIKIRI_KEYSTORE_PASSWORD=$(<"$OWN_KEY_FOLDER/password")
    fi
    [[ -f $ONIKIRI_KEYSTORE ]] || fail "there is no keystore at $ONIKIRI_KEYSTORE"
    [[ -n ${ONIKIRI_KEYSTORE_PASSWORD:-} ]] || fail "set ONIKIRI_KEYSTORE_PASSWORD to the password of $ONIKIRI_KEYSTORE"
    export ONIKIRI_KEYSTORE_PASSWORD
    local said
    said=$(keytool -list -keystore "$ONIKIRI_KEYSTORE" -storepass:env ONIKIRI_KEYSTORE_PASSWORD \
        ${ONIKIRI_KEY_ALIAS:+-alias "$ONIKIRI_KEY_ALIAS"} 2>&1) || fail "cannot open $ONIKIRI_KEYSTORE: ${said##*: }"
}

make_key() (
    echo "dev: making a signing key in $OWN_KEY_FOLDER. Keep a copy: every update must be signed with it." >&2
    umask 077
    mkdir -p "$OWN_KEY_FOLDER"
    head --bytes 24 /dev/urandom | base64 >"$OWN_KEY_FOLDER/password"
    keytool -genkeypair -keystore "$OWN_KEY_FOLDER/key.p12" -storetype PKCS12 -storepass:file "$OWN_KEY_FOLDER/password" \
        -alias onikiri -keyalg RSA -keysize 3072 -validity 36500 -dname CN=Onikiri
)

# Takes the unsigned APK and the signed one's path.
sign() {
    apksigner sign --ks "$ONIKIRI_KEYSTORE" --ks-pass env:ONIKIRI_KEYSTORE_PASSWORD \
        ${ONIKIRI_KEY_ALIAS:+--ks-key-alias "$ONIKIRI_KEY_ALIAS"} --v1-signing-enabled false \
        --v2-signing-enabled true --v3-signing-enabled true --v4-signing-enabled false --out "$2" "$1"
}
