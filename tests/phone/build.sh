# shellcheck shell=bash
# Builds a stand-in for a phone around the real Java and the real Android library. docs/phones.md describes it.

readonly ARM64_ROOT=$CACHE/arm64
readonly ARM64_PACKAGES=(default-jre-headless libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri)
readonly JVM_OPTIONS=(-Xcheck:jni -Xint -Xshare:off -XX:+UseSerialGC -XX:-UsePerfData)

# Takes an ABI, and `optimised` for an x86_64 library that is built as it ships. Exports ONIKIRI_PHONE: the program that
# starts the phone.
build_harness() {
    local home=$PHONE_BUILD/harness/$1 compiler java name
    find_android_tools
    rm -rf "$home" && mkdir -p "$home/lib"
    if [[ $1 == x86_64 ]]; then
        [[ $(uname --machine) == x86_64 ]] || fail "the phone harness needs an x86_64 machine"
        if [[ ${2:-} == optimised ]]; then build_library x86_64; else draft 1 build_library x86_64; fi
        cp "$(library_of x86_64)" "$home/lib"
        compiler=gcc java=(env "LD_LIBRARY_PATH=$home/lib" java)
    else
        build_apk
        unzip -qj "$APK" "lib/$1/libonikiri.so" -d "$home/lib"
        install_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
        unpack_arm64_root
        local jvm=$ARM64_ROOT/usr/lib/jvm/default-java
        jvm=$(realpath "$jvm")
        # With the JVM's folders first in the library path, its launcher does not restart itself, which fails in qemu.
        compiler=aarch64-linux-gnu-gcc java=(qemu-aarch64 -cpu cortex-a72 -L "$ARM64_ROOT"
            -E "LD_LIBRARY_PATH=$jvm/lib/server:$jvm/lib:$home/lib"
            -E "LIBGL_DRIVERS_PATH=$ARM64_ROOT/usr/lib/aarch64-linux-gnu/dri" "$jvm/bin/java")
    fi

    local jdk
    jdk=$(dirname "$(realpath "$(command -v javac)")")/..
    "$compiler" -std=gnu17 -O1 -Wall -Wextra -Wno-unused-parameter -Werror -shared -fPIC \
        -I"$jdk/include" -I"$jdk/include/linux" tests/phone/system/*.c -o "$home/lib/libphone.so" \
        -L"$ARM64_ROOT/usr/lib/$("$compiler" -dumpmachine)" -Wl,--no-as-needed -lm -l:libEGL.so.1
    for name in c m dl log android aaudio EGL; do
        ln -s libphone.so "$home/lib/lib$name.so"
    done
    compile_java "$home/game"
    find tests/phone/android -name '*.java' -exec javac --release 11 -Xlint:all -Werror -d "$home/android" {} +

    export ONIKIRI_PHONE=$home/start
    {
        echo '#!/usr/bin/env bash'
        printf '%q ' exec "${java[@]}" "${JVM_OPTIONS[@]}" "-Djava.library.path=$home/lib" \
            -cp "$home/android:$home/game" android.app.Phone "$home/lib/libonikiri.so"
        echo '"$@"'
    } >"$ONIKIRI_PHONE"
    chmod +x "$ONIKIRI_PHONE"
}

# Unpacks Debian's arm64 JRE and Mesa from the host's apt sources, without installing them.
unpack_arm64_root() {
    [[ ! -e $ARM64_ROOT/unpacked ]] || return 0
    echo "dev: fetching an arm64 JRE and Mesa into $ARM64_ROOT" >&2
    local state=$ARM64_ROOT/apt file
    mkdir -p "$state"/{lists,archives}/partial && touch "$state/status"
    local apt=(apt-get --quiet=2 -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" -o Debug::NoLocking=1)
    "${apt[@]}" update >&2 || echo "dev: some of this machine's sources have no arm64 packages" >&2
    "${apt[@]}" install --download-only --yes --no-install-recommends "${ARM64_PACKAGES[@]}" >&2 ||
        fail "cannot fetch arm64 packages. This needs Debian, whose sources hold every architecture"
    for file in "$state"/archives/*.deb; do
        dpkg-deb --extract "$file" "$ARM64_ROOT"
    done
    find "$ARM64_ROOT" -lname '/*' | while read -r file; do
        ln -sfn "$ARM64_ROOT$(readlink "$file")" "$file"
    done
    rm -rf "$state" && touch "$ARM64_ROOT/unpacked"
}
