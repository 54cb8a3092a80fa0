//! Checks that the phone builds agree. Each names the app in its own file, and one must be able to update another.

const SCRIPT: &str = include_str!("../../scripts/android/apk.sh");
const IOS_SCRIPT: &str = include_str!("../../scripts/ios.sh");
const GRADLE: &str = include_str!("../../android/studio/app/build.gradle.kts");
const MOBILE: &str = include_str!("../../mobile.toml");
const SCENE: &str = include_str!("../../src/platform/ios/scene.rs");
const PLIST: &str = include_str!("../../ios/Info.plist");

fn value_after<'a>(label: &str, file: &'a str) -> &'a str {
    let rest = file.split_once(label).unwrap_or_else(|| panic!("there is no {label}")).1;
    rest.split(|letter: char| !letter.is_alphanumeric() && letter != '.').find(|word| !word.is_empty()).unwrap()
}

#[test]
fn every_route_builds_the_same_app() {
    for (first, second) in [
        (value_after("PACKAGE=", SCRIPT), value_after("applicationId", GRADLE)),
        (value_after("PACKAGE=", SCRIPT), value_after("identifier", MOBILE)),
        (value_after("MIN_SDK=", SCRIPT), value_after("minSdk", GRADLE)),
        (value_after("MIN_SDK=", SCRIPT), value_after("min-sdk-version", MOBILE)),
        (value_after("MIN_SDK=", SCRIPT), &crate::support::phone_steps::ANDROID_8.to_string()),
        (value_after("TARGET_SDK=", SCRIPT), value_after("targetSdk", GRADLE)),
        (value_after("VERSION_EPOCH=", SCRIPT), value_after("/ 1000 -", GRADLE)),
        (value_after("OLDEST_IOS=", IOS_SCRIPT), value_after("ios-version", MOBILE)),
        (value_after("#[name", SCENE), value_after("DelegateClassName</key>\n                    <string>", PLIST)),
        (env!("CARGO_PKG_VERSION"), value_after("ShortVersionString</key>\n    <string>", PLIST)),
    ] {
        assert_eq!(first, second);
    }
}
