//! Compiles `assets/OWNER/FOLDER/NAME.toml` to `OUT_DIR/OWNER/FOLDER/NAME.rs`, which `include_data!` takes in.

use std::fs;
use std::path::{Path, PathBuf};

use crate::art::{Label, Sheet};
use crate::data::{self, Scope};
use crate::{Result, files};

/// `sheets` starts with the SVG sheets, in the order of `files`.
pub fn write(sheets: &[(String, Sheet)], out: &Path) -> Result<()> {
    let mut shared = Scope::default();
    for (path, (_, sheet)) in files("art", "svg")?.iter().zip(sheets) {
        for label in &sheet.labels {
            if let Label::Name(id) = label {
                shared.parts.insert(id.clone(), owner(path));
            }
        }
    }
    let mut paths =
        [vec![PathBuf::from("assets/shared/palette.toml")], files("poses", "toml")?, files("sets", "toml")?].concat();
    paths.sort_by_key(|path| (owner(path) != "shared", owner(path)));
    for paths in paths.chunk_by(|a, b| owner(a) == owner(b)) {
        let mut scope = shared.clone();
        scope.owner = owner(&paths[0]);
        for path in paths {
            let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
            let code = data::compile(&path.display().to_string(), &text, &mut scope)?;
            let target = out.join(path.strip_prefix("assets")?).with_extension("rs");
            fs::create_dir_all(target.parent().unwrap_or(out))?;
            fs::write(target, code)?;
        }
        if scope.owner == "shared" {
            shared = scope;
        }
    }
    Ok(())
}

fn owner(path: &Path) -> String {
    path.iter().nth(1).unwrap_or_default().to_string_lossy().into_owned()
}
