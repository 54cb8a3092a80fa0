# shellcheck shell=bash
# Builds the page in dist/web, serves it, and lints its scripts.

readonly SITE=dist/web MOST_SITE_BYTES=4000000 WASM=wasm32-unknown-unknown

# Takes the arguments of `./dev web`.
web() {
    local port=${2:-8000}
    case $#:${1:-} in
        0:) build_site ;;
        [12]:--serve)
            if [[ ! $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65535)); then fail "'$port' is not a port"; fi
            build_site
            echo "dev: open http://localhost:$port" >&2
            python3 -m http.server --bind 127.0.0.1 --directory "$SITE" "$port"
            ;;
        *) fail "web has no option '$*'; ./dev lists them" ;;
    esac
}

lint_javascript() {
    command -v npm >/dev/null || install_packages npm
    npm ci --prefix lint --silent --no-audit --no-fund --ignore-scripts
    lint/node_modules/.bin/eslint --config lint/eslint.config.mjs --max-warnings 0 web benches lint
    lint/node_modules/.bin/tsc --project lint
}

build_site() {
    install_packages gcc libc6-dev python3
    cross_cargo rustc "$WASM" --crate-type cdylib
    rm -rf "$SITE" && mkdir -p "$SITE"
    cp web/* "$PHONE_BUILD/$WASM/phone/onikiri.wasm" "$(crate_folder miniquad)/js/gl.js" "$SITE"
    (
        cd "$SITE" || exit
        rm offline.js
        local names=(*)
        printf 'const BUILD = "%s";\n' "$(cat "${names[@]}" | cksum | tr ' ' -)" >offline.js
        printf 'const FILES = [%s];\n' "$(printf '"%s", ' "${names[@]}")" >>offline.js
    )
    cat web/offline.js >>"$SITE/offline.js"

    ! has_name_section "$SITE/onikiri.wasm" || fail "$SITE/onikiri.wasm is not stripped"
    local bytes
    bytes=$(($(gzip -9 --stdout "$SITE"/* | wc -c)))
    ((bytes <= MOST_SITE_BYTES)) || fail "$SITE is $bytes bytes with gzip, and the limit is $MOST_SITE_BYTES"
    echo "dev: built $SITE, $bytes bytes with gzip" >&2
}

# Succeeds if a WebAssembly module has the section that names its functions. Takes the module.
has_name_section() {
    python3 -c '
import sys
module = open(sys.argv[1], "rb")
module.seek(8)
while kind := module.read(1):
    size, shift, byte = 0, 0, 128
    while byte & 128:
        byte = module.read(1)[0]
        size, shift = size | (byte & 127) << shift, shift + 7
    if module.read(size).startswith(b"\4name") and kind == b"\0":
        sys.exit(0)
sys.exit(1)
' "$1"
}

# Prints the folder of a crate's source, given its name. gl.js must come from the version of miniquad that was built.
crate_folder() {
    cargo metadata --locked --format-version 1 --filter-platform "$WASM" | python3 -c '
import json, pathlib, sys
print(next(pathlib.Path(it["manifest_path"]).parent for it in json.load(sys.stdin)["packages"] if it["name"] == sys.argv[1]))
' "$1"
}
