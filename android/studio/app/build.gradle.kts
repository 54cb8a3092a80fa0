// Builds the same manifest, Java and resources as ./dev apk. `cargo mobile init` makes the rest of this folder.
plugins {
    id("com.android.application")
    id("rust")
}

val repository = file("../../..")

android {
    namespace = "app.onikiri.game"
    // The newest that cargo-mobile2's version of the Android plugin can read.
    compileSdk = 34

    defaultConfig {
        applicationId = "app.onikiri.game"
        minSdk = 26
        targetSdk = 35
        // The seconds since the start of 2026, so that either build can update the other.
        versionCode = (System.currentTimeMillis() / 1000 - 1767225600).toInt()
        versionName = repository.resolve("Cargo.toml").readLines().first { it.startsWith("version") }.split('"')[1]
    }

    sourceSets.getByName("main") {
        manifest.srcFile(repository.resolve("android/AndroidManifest.xml"))
        java.setSrcDirs(listOf(repository.resolve("android/java")))
        res.setSrcDirs(listOf(repository.resolve("android/res")))
        // Only the font's licence. Every other asset is built into the library.
        assets.setSrcDirs(listOf(repository.resolve("assets/fonts")))
    }
    androidResources.ignoreAssetsPattern = "*.ttf"

    // Deflated, as this plugin would align a stored library to only 4 KiB.
    packaging.jniLibs.useLegacyPackaging = true

    // Shrinking would strip the methods that only Rust calls.
    buildTypes.getByName("release").isMinifyEnabled = false
}

rust {
    rootDirRel = "../../.."
}
