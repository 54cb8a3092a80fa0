//! Checks a file of poses or sets, and turns it into Rust types and constants. docs/art.md describes the format.

mod scope;
mod types;
mod values;

use std::collections::BTreeSet;
use std::error::Error;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use scope::Scope;

type Key<'a> = Spanned<std::borrow::Cow<'a, str>>;
type Item<'a> = Spanned<DeValue<'a>>;
/// A mistake is the bytes of the file that are at fault, and a message.
type Checked<T> = Result<T, (Range<usize>, String)>;

/// Returns the Rust for one file, and adds what the file defines to `scope`. An error starts with `PATH:LINE:`.
pub fn compile(path: &str, text: &str, scope: &mut Scope) -> Result<String, Box<dyn Error>> {
    compile_text(text, scope).map_err(|(span, message)| {
        let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        format!("{path}:{line}: {message}").into()
    })
}

fn compile_text(text: &str, scope: &mut Scope) -> Checked<String> {
    let file = DeTable::parse(text).map_err(|error| (error.span().unwrap_or_default(), error.message().into()))?;
    let (mut code, mut definitions) = (String::new(), Vec::new());
    for (heading, section) in in_order(file.get_ref()) {
        for (name, item) in entries(section)? {
            if heading.get_ref() == "types" {
                let (declared, declaration) = types::declare(name, item, &scope.types)?;
                scope.types.insert(name.get_ref().to_string(), declared);
                code += &declaration;
            } else {
                definitions.push((heading, name, item));
            }
        }
    }
    definitions.sort_by_key(|(_, name, _)| name.span().start);
    let (mut constants, mut names) = (Vec::new(), BTreeSet::new());
    for (heading, key, item) in definitions {
        let name = types::checked_name(key.get_ref(), key.span(), '-')?;
        if !names.insert(name) {
            return Err((key.span(), format!("this file already has something called `{name}`")));
        }
        let kind = types::parse(heading.get_ref(), &heading.span(), &scope.types)?;
        let value = values::read(&kind, item, scope)?;
        constants.push((name, format!("pub const {}: {} = {};\n", constant_name(name), kind.rust(), value.code)));
        scope.define(kind, name, value);
    }
    for (name, constant) in constants {
        // A value may be there only for others to start from, so the compiler cannot tell whether it is unused.
        code += if scope.owner == "shared" || scope.was_copied(name) { "#[allow(dead_code)]\n" } else { "" };
        code += &constant;
    }
    Ok(code)
}

fn constant_name(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}

/// The entries of a table, in the order in which they are written.
fn in_order<'a, 'b>(table: &'a DeTable<'b>) -> Vec<(&'a Key<'b>, &'a Item<'b>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| (key.get_ref() != "types", key.span().start));
    entries
}

fn entries<'a, 'b>(item: &'a Item<'b>) -> Checked<Vec<(&'a Key<'b>, &'a Item<'b>)>> {
    item.get_ref().as_table().map(in_order).ok_or_else(|| expected("a table", item))
}

fn expected(wanted: &str, found: &Item) -> (Range<usize>, String) {
    (found.span(), format!("expected {wanted}, but found this {}", found.get_ref().type_str()))
}
