//! The types that a file declares under `[types]`.

use std::collections::BTreeMap;
use std::ops::Range;

use heck::ToUpperCamelCase;
use toml::de::DeValue;

use super::{Checked, Item, Key, entries, expected};

pub type Types = BTreeMap<String, Type>;

#[derive(Clone, PartialEq)]
pub enum Type {
    Number,
    /// A number above zero, which the game may divide by or step by.
    Size,
    Flag,
    Part,
    Colour,
    Vector(usize),
    Optional(Box<Type>),
    List(Box<Type>),
    Array(Box<Type>, usize),
    Tuple(Vec<Type>),
    Choice(String, Vec<String>),
    Record(String, Vec<(String, Type)>),
    Alias(String, Box<Type>),
}

impl Type {
    pub fn rust(&self) -> String {
        match self {
            Self::Number | Self::Size => "f32".into(),
            Self::Flag => "bool".into(),
            Self::Part => "crate::engine::graphics::art::Part".into(),
            Self::Colour => "crate::engine::graphics::colour::Colour".into(),
            Self::Vector(length) => format!("glam::Vec{length}"),
            Self::Optional(inner) => format!("Option<{}>", inner.rust()),
            Self::List(inner) => format!("&'static [{}]", inner.rust()),
            Self::Array(inner, length) => format!("[{}; {length}]", inner.rust()),
            Self::Tuple(members) => format!("({})", members.iter().map(Self::rust).collect::<Vec<_>>().join(", ")),
            Self::Choice(name, _) | Self::Record(name, _) | Self::Alias(name, _) => name.clone(),
        }
    }
}

/// Gives a new type and its Rust: a struct for a table, an enum for a list of words, and an alias for a string.
pub fn declare(key: &Key, item: &Item, known: &Types) -> Checked<(Type, String)> {
    let name = key.get_ref().to_string();
    if known.contains_key(&name) {
        return Err((key.span(), format!("an earlier file has already declared the type `{name}`")));
    }
    if name != name.to_upper_camel_case() {
        return Err((key.span(), format!("`{name}` is not a name LikeThis")));
    }
    let type_in = |item: &Item| {
        let text = item.get_ref().as_str().ok_or_else(|| expected("a type in quotes", item))?;
        parse(text, &item.span(), known)
    };
    match item.get_ref() {
        DeValue::Table(_) => {
            let (mut fields, mut code) = (Vec::new(), format!("#[derive(Clone, Copy)]\npub struct {name} {{\n"));
            for (key, item) in entries(item)? {
                let (field, kind) = (checked_name(key.get_ref(), key.span(), '_')?, type_in(item)?);
                code += &format!("    pub {field}: {},\n", kind.rust());
                fields.push((field.into(), kind));
            }
            Ok((Type::Record(name, fields), code + "}\n"))
        }
        DeValue::Array(items) => {
            // A choice that no file makes today is still there to be made.
            let mut code = format!("#[derive(Clone, Copy, PartialEq, Eq)]\n#[allow(dead_code)]\npub enum {name} {{\n");
            let mut words = Vec::new();
            for item in items {
                let word = item.get_ref().as_str().ok_or_else(|| expected("a word in quotes", item))?;
                code += &format!("    {},\n", checked_name(word, item.span(), '-')?.to_upper_camel_case());
                words.push(word.into());
            }
            Ok((Type::Choice(name, words), code + "}\n"))
        }
        _ => {
            let kind = type_in(item)?;
            let code = format!("pub type {name} = {};\n", kind.rust());
            Ok((Type::Alias(name, kind.into()), code))
        }
    }
}

/// `span` is where the text is in its file.
pub fn parse(text: &str, span: &Range<usize>, known: &Types) -> Checked<Type> {
    let text = text.trim();
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    if let Some(inner) = text.strip_suffix('?') {
        return Ok(Type::Optional(parse(inner, span, known)?.into()));
    }
    if let Some(members) = inside('(', ')') {
        return members.split(',').map(|member| parse(member, span, known)).collect::<Result<_, _>>().map(Type::Tuple);
    }
    if let Some(inner) = inside('[', ']') {
        return Ok(
            match inner.rsplit_once(';').and_then(|(inner, length)| Some((inner, length.trim().parse().ok()?))) {
                Some((inner, length)) => Type::Array(parse(inner, span, known)?.into(), length),
                None => Type::List(parse(inner, span, known)?.into()),
            },
        );
    }
    Ok(match text {
        "number" => Type::Number,
        "size" => Type::Size,
        "flag" => Type::Flag,
        "part" => Type::Part,
        "colour" => Type::Colour,
        "vec2" => Type::Vector(2),
        "vec3" => Type::Vector(3),
        _ => known.get(text).ok_or_else(|| (span.clone(), format!("unknown type `{text}`")))?.clone(),
    })
}

/// A name has to become a Rust identifier, so it is small letters and digits, with `separator` between words.
pub fn checked_name(name: &str, span: Range<usize>, separator: char) -> Checked<&str> {
    let is_allowed = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == separator;
    if name.starts_with(|letter: char| letter.is_ascii_lowercase()) && name.chars().all(is_allowed) {
        return Ok(name);
    }
    Err((span, format!("`{name}` is not a name like{separator}this")))
}
