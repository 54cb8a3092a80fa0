//! Turns the assets that people edit into the compact forms that ship, so that the game carries no SVG, TOML or font
//! parser. It also lists the modes' end-to-end tests.

#[path = "build/art.rs"]
mod art;
#[path = "build/data/mod.rs"]
mod data;
#[path = "src/engine/graphics/art/drawing.rs"]
mod drawing;
#[path = "build/font.rs"]
mod font;
#[path = "build/mode_tests.rs"]
mod mode_tests;
#[path = "build/outline.rs"]
mod outline;
#[path = "build/poses_and_sets.rs"]
mod poses_and_sets;
#[path = "build/svg.rs"]
mod svg;
#[path = "build/tables.rs"]
mod tables;
#[path = "build/tunes.rs"]
mod tunes;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result<()> {
    cfg_aliases::cfg_aliases! {
        phone: { any(target_os = "android", target_os = "ios") },
        web: { target_family = "wasm" },
        desktop: { not(any(phone, web)) },
    }
    println!("cargo::rerun-if-changed=assets");
    // On the desktop the shared library names no exports, so MinGW would export everything, and overflow its table.
    if env::var("TARGET")?.ends_with("windows-gnu") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,--exclude-all-symbols");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    mode_tests::write(&out)?;
    tables::write_tuning(&out)?;
    tunes::write(&asset_folders()?, &out)?;
    let characters = tables::write_text(&out)?;
    let mut sheets = read_each("art", "svg", svg::read_sheet)?;
    sheets.extend(font::read_sheets(&fs::read("assets/shared/fonts/onikiri-text.ttf")?, &characters)?);
    poses_and_sets::write(&sheets, &out)?;
    art::write(&sheets, &out)
}

/// Each folder of `assets`: the shared one, and one for each mode.
fn asset_folders() -> Result<Vec<PathBuf>> {
    let folders = fs::read_dir("assets")?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    Ok(folders.into_iter().filter(|path| path.is_dir()).collect())
}

/// Every file of one kind in `assets/*/FOLDER`, in order of name.
fn files(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in asset_folders()?.iter().map(|owner| owner.join(folder)).filter(|folder| folder.is_dir()) {
        paths.extend(fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?);
    }
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort_by(|a, b| (a.file_name(), a).cmp(&(b.file_name(), b)));
    Ok(paths)
}

/// Reads each of `files`, and gives it with its name. An error names its file.
fn read_each<T>(folder: &str, extension: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<(String, T)>> {
    let paths = files(folder, extension)?;
    let read_one = |path: &Path| -> Result<_> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok((name, read(&fs::read_to_string(path)?)?))
    };
    paths.iter().map(|path| read_one(path).map_err(|error| format!("{}: {error}", path.display()).into())).collect()
}
