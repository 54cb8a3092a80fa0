# Attaches the signed APK to the release of a pushed tag. docs/phones.md says how to set the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      # The build uses unstable flags of Cargo, so it takes the version that they were tested with.
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95

      - name: Build, sign and check the APK
        env:
          # Debian's tools are the tested ones, so the runner's SDK is hidden.
          ANDROID_HOME: ""
          ONIKIRI_PAGE: ${{ vars.ONIKIRI_PAGE }}
          ONIKIRI_KEYSTORE: ${{ runner.temp }}/release.p12
          ONIKIRI_KEYSTORE_BASE64: ${{ secrets.ONIKIRI_KEYSTORE_BASE64 }}
          ONIKIRI_KEYSTORE_PASSWORD: ${{ secrets.ONIKIRI_KEYSTORE_PASSWORD }}
          ONIKIRI_KEY_ALIAS: ${{ secrets.ONIKIRI_KEY_ALIAS }}
        run: |
          if [[ -z $ONIKIRI_KEYSTORE_BASE64 ]]; then
            echo "::error::The secret ONIKIRI_KEYSTORE_BASE64 is not set. See docs/phones.md."
            exit 1
          fi
          base64 --decode <<<"$ONIKIRI_KEYSTORE_BASE64" >"$ONIKIRI_KEYSTORE"
          ./dev apk

      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/onikiri.apk --clobber
