//! Checks a value against its type, and writes it as a Rust expression.

use heck::ToUpperCamelCase;
use toml::de::DeValue;

use super::scope::{Scope, Value};
use super::types::Type;
use super::{Checked, Item, constant_name, entries, expected};

pub fn read(kind: &Type, item: &Item, scope: &mut Scope) -> Checked<Value> {
    let mistake = |message: String| (item.span(), message);
    let code = match (kind, item.get_ref()) {
        (Type::Number, _) => format!("{:?}", number(item)?),
        (Type::Size, _) if number(item)? > 0.0 => format!("{:?}", number(item)?),
        (Type::Size, _) => return Err(mistake("expected a number above zero".into())),
        (Type::Flag, DeValue::Boolean(flag)) => flag.to_string(),
        (Type::Flag, _) => return Err(expected("true or false", item)),
        (Type::Part, DeValue::String(id)) => {
            scope.check_part(id, item.span())?;
            format!("{}::{}", kind.rust(), constant_name(id))
        }
        (Type::Part, _) => return Err(expected("a part's id in quotes", item)),
        (Type::Colour, DeValue::String(text)) => match text.strip_prefix('#') {
            Some(hex) if hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                format!("{}::hex(0x{})", kind.rust(), hex.to_uppercase())
            }
            _ => {
                let message = format!("unknown colour `{text}`: write #RRGGBB, or a name from the palette");
                return scope.copy(kind, text).ok_or_else(|| mistake(message));
            }
        },
        (Type::Colour, _) => return Err(expected("a colour in quotes", item)),
        (Type::Choice(name, words), DeValue::String(word)) if words.contains(&word.to_string()) => {
            format!("{name}::{}", word.to_upper_camel_case())
        }
        (Type::Choice(_, words), _) => return Err(mistake(format!("expected one of: {}", words.join(", ")))),
        (Type::Optional(_), DeValue::Boolean(false)) => "None".into(),
        (Type::Optional(inner), _) => format!("Some({})", read(inner, item, scope)?.code),
        (Type::Record(..) | Type::Alias(..), DeValue::String(name)) => {
            let message = format!("no {} called `{name}` is defined before this line", kind.rust());
            return scope.copy(kind, name).ok_or_else(|| mistake(message));
        }
        (Type::Alias(_, inner), _) => return read(inner, item, scope),
        (Type::Record(name, fields), _) => return record(kind, name, fields, item, scope),
        (Type::Vector(length), _) => format!("glam::vec{length}({})", row(&vec![&Type::Number; *length], item, scope)?),
        (Type::Array(inner, length), _) => format!("[{}]", row(&vec![&**inner; *length], item, scope)?),
        (Type::Tuple(members), _) => format!("({})", row(&members.iter().collect::<Vec<_>>(), item, scope)?),
        (Type::List(inner), DeValue::Array(items)) if !items.is_empty() => {
            format!("&[{}]", row(&vec![&**inner; items.len()], item, scope)?)
        }
        (Type::List(_), _) => return Err(mistake("expected a list that is not empty".into())),
    };
    Ok(Value { code, ..Value::default() })
}

fn number(item: &Item) -> Checked<f32> {
    let number = match item.get_ref() {
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f32),
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => return Err(expected("a number", item)),
    };
    number.filter(|number| number.is_finite()).ok_or_else(|| (item.span(), "this number is out of range".into()))
}

/// Reads a list that has one value of each of these types.
fn row(kinds: &[&Type], item: &Item, scope: &mut Scope) -> Checked<String> {
    let wanted = format!("a list of {}", kinds.len());
    let items = item.get_ref().as_array().ok_or_else(|| expected(&wanted, item))?;
    if items.len() != kinds.len() {
        return Err((item.span(), format!("expected {wanted}, but found {}", items.len())));
    }
    let codes = kinds.iter().zip(items).map(|(kind, item)| Ok(read(kind, item, scope)?.code));
    Ok(codes.collect::<Checked<Vec<_>>>()?.join(", "))
}

fn record(kind: &Type, name: &str, fields: &[(String, Type)], item: &Item, scope: &mut Scope) -> Checked<Value> {
    let mut value = match item.get_ref().get("from") {
        Some(base) => read(kind, base, scope)?,
        None => Value::default(),
    };
    for (key, item) in entries(item)?.into_iter().filter(|(key, _)| key.get_ref() != "from") {
        let Some((field, kind)) = fields.iter().find(|(field, _)| field == key.get_ref()) else {
            let known = fields.iter().map(|(field, _)| field.as_str()).collect::<Vec<_>>().join(", ");
            return Err((key.span(), format!("unknown field `{}`: {name} has {known}", key.get_ref())));
        };
        value.fields.insert(field.clone(), read(kind, item, scope)?.code);
    }
    value.code = format!("{name} {{ ");
    for (field, kind) in fields {
        let code = match (value.fields.get(field), kind) {
            (Some(code), _) => code.as_str(),
            (None, Type::Optional(_)) => "None",
            (None, _) => return Err((item.span(), format!("this {name} is missing the field `{field}`"))),
        };
        value.code += &format!("{field}: {code}, ");
    }
    value.code += "}";
    Ok(value)
}
