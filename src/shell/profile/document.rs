//! The TOML files. They are read and edited a statement at a time, so a slip costs only its own line, and whatever
//! else the player has written stays. Letter case in a key makes no difference.

mod edit;
mod keys;
mod statement;

use toml_edit::Value;

pub use edit::Edit;
pub use keys::Keys;

use crate::console::text;
use statement::{Kind, Statement};

pub const LARGEST_BYTES: u64 = 256 << 10;
const FORMAT_KEY: &str = "format";
const FORMAT: i64 = 1;

pub fn too_large() -> String {
    format!("it is larger than {} KB; shorten it", LARGEST_BYTES >> 10)
}

/// Fails only for a file that must be left alone as a whole.
pub fn read(bytes: &[u8]) -> Result<Keys, String> {
    let mut keys = Keys::new(statements(bytes)?);
    keys.get(&[FORMAT_KEY], &FORMAT.to_string(), format_number);
    Ok(keys)
}

/// A key, in lower case after its tables. It has no value if its line is not TOML.
type Entry = (Vec<String>, Option<Value>);

/// Every key but the format.
pub fn entries(bytes: &[u8]) -> Result<Vec<Entry>, String> {
    let mut entries = Vec::new();
    for statement in statements(bytes)? {
        match statement.kind {
            Kind::Values(values) => entries.extend(values.into_iter().map(|(path, value)| (path, Some(value)))),
            Kind::Bad(Some(path)) => entries.push((path, None)),
            _ => {}
        }
    }
    entries.retain(|(path, _)| *path != [FORMAT_KEY]);
    Ok(entries)
}

/// The file with these keys taken out.
pub fn without(bytes: &[u8], keys: &[Vec<String>]) -> Result<Vec<u8>, String> {
    let (mut text, mut spared) = (String::new(), Vec::new());
    for statement in statements(bytes)? {
        match statement.kind {
            // An inline table may hold other keys too, which are written back one by one.
            Kind::Values(values) if values.iter().any(|(path, _)| keys.contains(path)) => {
                for (mut tables, value) in values.into_iter().filter(|(path, _)| !keys.contains(path)) {
                    let key = tables.pop().unwrap_or_default();
                    spared.push(Edit { tables, key, value, only_higher: false });
                }
            }
            Kind::Bad(Some(path)) if keys.contains(&path) => {}
            _ => text += &statement.text,
        }
    }
    rewrite(text.as_bytes(), &spared)
}

pub fn rewrite(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, String> {
    let mut statements = statements(bytes)?;
    if formats(&statements).next().is_none() {
        Edit::new(&[], FORMAT_KEY, FORMAT).apply(&mut statements);
    }
    for edit in edits {
        edit.apply(&mut statements);
    }
    Ok(statements.into_iter().flat_map(|statement| statement.text.into_bytes()).collect())
}

fn statements(bytes: &[u8]) -> Result<Vec<Statement>, String> {
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(too_large());
    }
    let statements = statement::split(&text::decode(bytes))?;
    for format in formats(&statements) {
        match format_number(format) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => return Err(text::too_new(newer)),
            _ => return Err(format!("its `{FORMAT_KEY}` should be {FORMAT}")),
        }
    }
    Ok(statements)
}

fn formats(statements: &[Statement]) -> impl Iterator<Item = &Value> {
    statements.iter().filter_map(|statement| match &statement.kind {
        Kind::Values(values) => values.iter().find(|(path, _)| *path == [FORMAT_KEY]).map(|(_, value)| value),
        _ => None,
    })
}

fn format_number(value: &Value) -> Option<i64> {
    match value {
        Value::String(text) => text.value().parse().ok(),
        Value::Float(number) => number.value().to_string().parse().ok(),
        _ => value.as_integer(),
    }
}

#[cfg(test)]
mod tests;
