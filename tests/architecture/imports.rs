//! Reads which file of `src` imports from which.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// A path from the crate's root, such as `["shell", "app"]`.
pub type Path = Vec<String>;
/// Each file's module, with the modules that define what it uses.
pub type Graph = BTreeMap<Path, BTreeSet<Path>>;

/// Takes each file's module and text. A re-export does not count as an import: a file that uses the re-exported name is
/// treated as importing from the file that defines it.
pub fn graph(files: &[(Path, String)]) -> Graph {
    let modules: BTreeSet<&Path> = files.iter().map(|(module, _)| module).collect();
    let (mut used, mut exported) = (BTreeMap::new(), BTreeMap::new());
    for (module, text) in files {
        let mut names = Names::default();
        names.visit_file(&syn::parse_file(text).unwrap());
        let absolute = |path: &Path| absolute(path, module, &modules);
        used.insert(module, names.used.iter().filter_map(absolute).collect::<Vec<_>>());
        for (name, path) in names.exported {
            exported.extend(absolute(&path).map(|path| ([&module[..], &[name]].concat(), path)));
        }
    }
    let imports = |(module, paths): (&Path, Vec<Path>)| {
        let homes = paths.into_iter().map(|path| home(path, &modules, &exported));
        (module.clone(), homes.filter(|home| home != module).collect())
    };
    used.into_iter().map(imports).collect()
}

/// Returns the modules that are part of an import cycle, or that lie between two cycles.
pub fn circles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|module, imports| {
            imports.retain(|import| before.contains_key(import));
            !imports.is_empty() && before.values().any(|others| others.contains(module))
        });
        if graph == before {
            return graph;
        }
    }
}

/// Resolves a path from the crate's root. Returns `None` for a path into another crate.
fn absolute(path: &Path, module: &Path, modules: &BTreeSet<&Path>) -> Option<Path> {
    let supers = path.iter().take_while(|segment| *segment == "super").count();
    match path[0].as_str() {
        "crate" => Some(path[1..].into()),
        "super" => Some([&module[..module.len() - supers], &path[supers..]].concat()),
        _ => modules.contains(&[&module[..], &path[..1]].concat()).then(|| [&module[..], path].concat()),
    }
}

fn home(path: Path, modules: &BTreeSet<&Path>, exported: &BTreeMap<Path, Path>) -> Path {
    let length = (0..=path.len()).rfind(|&length| modules.contains(&path[..length].to_vec())).unwrap();
    match path.get(..=length).and_then(|item| exported.get(item)) {
        Some(original) if *original != path[..=length] => home(original.clone(), modules, exported),
        _ => path[..length].into(),
    }
}

/// The paths in one file, as they are written.
#[derive(Default)]
struct Names {
    used: Vec<Path>,
    exported: Vec<(String, Path)>,
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let leaves = leaves(&item.tree, &[]);
        match item.vis {
            Visibility::Inherited => self.used.extend(leaves.into_iter().map(|(_, path)| path)),
            _ => self.exported.extend(leaves),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Inline modules are skipped, because they hold only tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

/// Each name that a `use` brings in, with its path.
fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<(String, Path)> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, prefix)).collect(),
        UseTree::Name(name) => vec![(name.ident.to_string(), with(&name.ident))],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), with(&rename.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix.into())],
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let circles_with = |bee: &str| {
        let files = [("", "mod a; mod b; pub use a::A;"), ("a", "use super::b::{self, B};"), ("b", bee)];
        let files = files.map(|(module, text)| (module.split_whitespace().map(Into::into).collect(), text.into()));
        circles(graph(&files)).into_keys().flatten().collect::<Vec<_>>()
    };
    assert_eq!(circles_with("fn b(_: crate::A) {}"), ["a", "b"]);
    assert_eq!(circles_with("fn b(_: std::A) {}"), [""; 0]);
}
