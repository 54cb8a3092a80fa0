# shellcheck shell=bash
# Finds Android's packaging tools: an SDK's if ANDROID_HOME has them, and otherwise Debian's.

# Debian 12 has no dex compiler and no android.jar, and its Android resources are too old for the manifest. So these
# packages come from Debian 11 and 13.
readonly DEBIAN_FILES=(
    "android-platform-dalvik/dalvik-exchange_10.0.0+r36-1_all.deb
     8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe"
    "android-framework-23/libandroid-23-java_6.0.1+r72-6_all.deb
     8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3"
    "android-platform-frameworks-base/android-framework-res_14~beta1-3_all.deb
     2813eeaa722b1fc67d66701ddb6111d4b74f84df20974c220da04b0ef5f4c1c8"
)
readonly OLDEST_USABLE_PLATFORM=33

# Puts aapt2, zipalign, apksigner and dexdump on the path, and sets ANDROID_JAR, ANDROID_RESOURCES and D8.
find_android_tools() {
    install_packages gcc libc6-dev binutils zip unzip advancecomp
    command -v javac >/dev/null || install_packages default-jdk-headless
    local tools platform
    tools=$(newest "${ANDROID_HOME:-/nowhere}"/build-tools/*/d8)
    platform=$(newest "${ANDROID_HOME:-/nowhere}"/platforms/android-[0-9]*/android.jar)
    if [[ -n $tools && $platform =~ android-([0-9]+)[^/]*/android.jar$ ]] && ((BASH_REMATCH[1] >= OLDEST_USABLE_PLATFORM)); then
        PATH=$(dirname "$tools"):$PATH
        D8=$tools ANDROID_JAR=$platform ANDROID_RESOURCES=$platform
        return
    fi
    install_packages aapt zipalign apksigner dexdump
    local file
    for file in "${DEBIAN_FILES[@]}"; do
        # shellcheck disable=SC2086 # Each holds a path and its hash.
        unpack_debian_file $file
    done
    D8=
    ANDROID_JAR=$CACHE/android/usr/share/java/com.android.android-23.jar
    # shellcheck disable=SC2034 # apk.sh reads it.
    ANDROID_RESOURCES=$CACHE/android/usr/share/android-framework-res/framework-res.apk
}

# Takes a folder to write the classes to.
compile_java() {
    rm -rf "$1" && mkdir -p "$1"
    find android/java -name '*.java' -exec \
        javac -Xlint:all,-options,-deprecation,-classfile -Werror -source 8 -target 8 -bootclasspath "$ANDROID_JAR" -d "$1" {} +
}

# Takes a folder of classes, a folder to write classes.dex to, and the oldest API level.
dex() {
    if [[ -n $D8 ]]; then
        find "$1" -name '*.class' -exec "$D8" --release --min-api "$3" --lib "$ANDROID_JAR" --output "$2" {} +
    else
        java -cp "$CACHE/android/usr/share/java/com.android.dx.jar" com.android.dx.command.Main \
            --dex --min-sdk-version="$3" --output="$2/classes.dex" "$1"
    fi
}

newest() {
    [[ ! -e $1 ]] || printf '%s\n' "$@" | sort --version-sort | tail -n 1
}

# Takes a package's path in Debian's pool and its SHA-256, and unpacks it into the cache without installing it.
unpack_debian_file() {
    local unpacked=$CACHE/android/$2.unpacked download=$CACHE/android/$2.deb mirrors mirror
    [[ ! -e $unpacked ]] || return 0
    command -v apt-get >/dev/null || fail "without Debian or Ubuntu, set ANDROID_HOME to an Android SDK"
    echo "dev: fetching ${1##*/} into $CACHE" >&2
    mkdir -p "$CACHE/android"
    for mirrors in own_mirrors default_mirrors; do
        for mirror in $($mirrors); do
            /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
                download-file "${mirror%/}/pool/main/a/$1" "$download" "SHA256:$2" >&2 || continue
            dpkg-deb --extract "$download" "$CACHE/android"
            rm "$download"
            touch "$unpacked"
            return
        done
    done
    fail "cannot fetch ${1##*/}. Set DEBIAN_MIRROR to a mirror that has it, or ANDROID_HOME to an Android SDK"
}

own_mirrors() {
    echo "${DEBIAN_MIRROR:-}"
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u
}

# Prints the mirrors to try on Ubuntu: debootstrap's default, and Debian's archive of old releases.
default_mirrors() {
    install_packages debootstrap
    sed -n 's/^DEF_MIRROR="\(.*\)"$/\1/p' /usr/sbin/debootstrap | sed 'p; s|//deb\.|//archive.|'
}
