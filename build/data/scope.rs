//! The names that a file may use.

use super::Checked;
use std::collections::BTreeMap;
use std::ops::Range;

use super::types::{Type, Types};

/// The shared files fill one scope, and each mode's files carry on from a copy of it. So no mode sees another's names.
#[derive(Clone, Default)]
pub struct Scope {
    /// The folder of `assets` that is being read.
    pub owner: String,
    /// The id of every part, and the folder that holds its sheet.
    pub parts: BTreeMap<String, String>,
    pub(super) types: Types,
    definitions: Vec<Definition>,
}

/// A checked value, as a Rust expression. A record also keeps each field, so that another can start from it.
#[derive(Clone, Default)]
pub struct Value {
    pub code: String,
    pub fields: BTreeMap<String, String>,
}

#[derive(Clone)]
struct Definition {
    kind: Type,
    name: String,
    value: Value,
    was_copied: bool,
}

impl Scope {
    pub(super) fn define(&mut self, kind: Type, name: &str, value: Value) {
        self.definitions.push(Definition { kind, name: name.into(), value, was_copied: false });
    }

    /// The latest value of this type and name.
    pub(super) fn copy(&mut self, kind: &Type, name: &str) -> Option<Value> {
        let found = self.definitions.iter_mut().rfind(|it| it.name == name && it.kind == *kind)?;
        found.was_copied = true;
        Some(found.value.clone())
    }

    pub(super) fn was_copied(&self, name: &str) -> bool {
        self.definitions.iter().rfind(|it| it.name == name).is_some_and(|it| it.was_copied)
    }

    pub(super) fn check_part(&self, id: &str, span: Range<usize>) -> Checked<()> {
        match self.parts.get(id) {
            None => Err((span, format!("unknown part `{id}`: no sheet has a top-level group with that id"))),
            Some(owner) if owner == "shared" || *owner == self.owner => Ok(()),
            Some(owner) => {
                Err((span, format!("the part `{id}` is in assets/{owner}, which assets/{} may not use", self.owner)))
            }
        }
    }
}
