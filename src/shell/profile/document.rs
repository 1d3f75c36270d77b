//! The TOML files. They are read and edited a statement at a time, so a slip costs only its own line, and whatever
//! else the player has written stays. Letter case in a key makes no difference.

mod edit;
mod keys;
mod statement;

use toml_edit::{DocumentMut, Value};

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

/// The file as one document, with its keys in lower case. A line that is not TOML is an error here.
#[allow(dead_code)]
pub fn parse(bytes: &[u8]) -> Result<DocumentMut, String> {
    let mut document = DocumentMut::new();
    // Backwards, so that the first of two values for one key is the one that stays.
    for statement in statements(bytes)?.into_iter().rev() {
        if statement.is_bad() {
            return Err(format!("line {} is not TOML; mend it", statement.line));
        }
        let Kind::Values(values) = statement.kind else { continue };
        for (mut tables, value) in values {
            let key = tables.pop().unwrap_or_default();
            Edit { tables, key, value, only_higher: false }.set(&mut document, 0);
        }
    }
    Ok(document)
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
            Some(newer) if newer > FORMAT => {
                return Err(format!("its format, {newer}, is newer than this program; upgrade"));
            }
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
