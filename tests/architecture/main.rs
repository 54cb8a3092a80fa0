//! Checks the structure of the source tree. docs/architecture.md gives the reasons for these checks.

mod imports;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A layer may import only from itself and from the layers before it in this list.
const LAYERS: [&str; 6] = ["engine", "world", "shell", "modes", "platform", "cli"];
/// Outside a mode's own folder, only these files name it.
const MAY_NAME_A_MODE: [&str; 2] = ["src/modes/mod.rs", "src/shell/save/old_formats.rs"];
/// The only outside modules that a mode's rules may import. None of them draws, plays sound or stores files.
const FOR_THE_RULES: [[&str; 2]; 3] = [["engine", "rules"], ["engine", "sim"], ["world", "sim"]];

/// The rules may not use these, because their results differ between platforms or between runs.
const NOT_IN_THE_RULES: [&str; 12] = [
    "HashMap",
    "HashSet",
    "Instant",
    "SystemTime",
    ".sin(",
    ".cos(",
    ".tan(",
    ".sin_cos(",
    ".atan2(",
    ".exp(",
    ".ln(",
    ".powf(",
];

fn children(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Every Rust file below a folder, with its text.
fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        None => files(path),
        Some(extension) if extension == "rs" => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        Some(_) => Vec::new(),
    };
    children(folder).flat_map(read).collect()
}

fn is_a_test(path: &Path) -> bool {
    path.with_extension("").iter().any(|name| name.to_string_lossy().ends_with("tests"))
}

/// Every line below a folder that is neither a comment nor in a file of tests, with its file.
fn code(folder: impl AsRef<Path>) -> impl Iterator<Item = (PathBuf, String)> {
    files(folder).into_iter().filter(|(path, _)| !is_a_test(path)).flat_map(|(path, text)| {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        lines.map(|line| (path.clone(), line.to_owned())).collect::<Vec<_>>()
    })
}

fn import_graph() -> imports::Graph {
    let module = |path: &Path| {
        let names = path.with_extension("");
        let names = names.iter().skip(1).map(|name| name.to_string_lossy().into_owned());
        names.filter(|name| name != "mod" && name != "lib").collect()
    };
    let files = files("src").into_iter().filter(|(path, _)| !is_a_test(path) && !path.ends_with("main.rs"));
    imports::graph(&files.map(|(path, text)| (module(&path), text)).collect::<Vec<_>>())
}

fn modes() -> Vec<String> {
    let folders = children("src/modes").filter(|path| path.join("rules").is_dir());
    let modes: Vec<_> = folders.map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect();
    assert!(!modes.is_empty());
    modes
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let layer = |module: &imports::Path| LAYERS.iter().position(|layer| *layer == module[0]).expect("a known layer");
    for (module, imports) in import_graph().iter().filter(|(module, _)| !module.is_empty()) {
        for import in imports {
            assert!(layer(import) <= layer(module), "{module:?} imports {import:?}");
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(imports::circles(import_graph()), imports::Graph::new());
}

#[test]
fn only_the_platform_has_unsafe_code_and_only_it_and_the_renderer_use_miniquad() {
    for (path, line) in code("src").filter(|(path, _)| !path.starts_with("src/platform")) {
        assert!(!line.contains("unsafe"), "{path:?}: {line}");
        assert!(!line.contains("miniquad") || path.starts_with("src/engine/render"), "{path:?}: {line}");
    }
}

/// A mode's name may be an everyday word, so this test looks for it only as a string, a module or the start of an
/// asset's name.
#[test]
fn nothing_outside_a_mode_names_it() {
    // The modes' rules are skipped, because some tuning keys are also mode names. Another test checks their imports.
    let mut files = [files("src"), files("build")].concat();
    files.retain(|(path, _)| path.iter().nth(3).is_none_or(|folder| folder != "rules"));
    for mode in modes() {
        let upper = mode.to_uppercase();
        let mut spellings = vec![format!("\"{mode}\""), format!("\"{mode}/"), format!("modes::{mode}")];
        for kind in ["Text", "Sheet", "Tune"] {
            spellings.extend(["_", ")", ","].map(|next| format!("{kind}::{upper}{next}")));
        }
        let is_allowed = |path: &Path| {
            path.starts_with(format!("src/modes/{mode}")) || MAY_NAME_A_MODE.iter().any(|it| path == Path::new(it))
        };
        for (path, text) in files.iter().filter(|(path, _)| !is_allowed(path)) {
            assert_eq!(spellings.iter().find(|spelling| text.contains(*spelling)), None, "{path:?} names a mode");
        }
    }
}

#[test]
fn the_rules_import_nothing_that_draws_sounds_or_stores() {
    let rules_of = |module: &imports::Path| {
        let is_shared = FOR_THE_RULES.iter().any(|shared| module.get(..2).is_some_and(|start| start == shared));
        let is_a_modes = module.len() > 2 && module[0] == "modes" && module[2] == "rules";
        (is_shared || is_a_modes).then(|| is_a_modes.then(|| module[1].clone()))
    };
    for (module, imports) in import_graph() {
        let Some(owner) = rules_of(&module) else { continue };
        for import in imports {
            assert!(rules_of(&import).is_some_and(|it| it.is_none() || it == owner), "{module:?} imports {import:?}");
        }
    }
}

#[test]
fn the_rules_use_nothing_that_varies_between_platforms() {
    let own = modes().into_iter().map(|mode| format!("src/modes/{mode}/rules"));
    for (path, line) in own.chain(FOR_THE_RULES.map(|module| format!("src/{}", module.join("/")))).flat_map(code) {
        assert!(!NOT_IN_THE_RULES.iter().any(|banned| line.contains(banned)), "{path:?}: {line}");
    }
}

#[test]
fn no_error_is_a_bare_string() {
    for (path, line) in code("src").chain(code("build")) {
        assert!(
            !line.split("Result<").skip(1).any(|rest| rest.split(['(', '=']).next().unwrap().contains(", String>")),
            "{path:?}: {line}"
        );
    }
}

#[test]
fn the_credits_name_every_library_that_ships() {
    let credits = include_str!("../../assets/shared/text/libraries.txt");
    for target in ["aarch64-linux-android", "aarch64-apple-ios", "wasm32-unknown-unknown"] {
        let arguments = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target];
        let tree = String::from_utf8(Command::new(env!("CARGO")).args(arguments).output().unwrap().stdout).unwrap();
        assert!(tree.contains("miniquad"));
        for name in tree.lines().skip(1).filter_map(|line| line.split(' ').next()) {
            assert!(credits.split([' ', '\n', ',', '.', ':']).any(|word| word == name), "{name}");
        }
    }
}
