//! The TOML files. They are edited key by key, so the player's comments and unknown keys stay.

use toml_edit::{DocumentMut, Item, Table, Value};

use crate::console::text;

const FORMAT: i64 = 1;

#[derive(Debug, Clone)]
pub struct Edit {
    pub tables: Vec<String>,
    pub key: String,
    pub value: Value,
    /// It is a record, which a lower number does not replace.
    pub only_higher: bool,
}

impl Edit {
    pub fn new(tables: &[&str], key: &str, value: impl Into<Value>) -> Edit {
        Edit {
            tables: tables.iter().map(|&table| table.into()).collect(),
            key: key.into(),
            value: value.into(),
            only_higher: false,
        }
    }

    fn apply(&self, document: &mut DocumentMut) -> Result<(), String> {
        let mut table: &mut dyn toml_edit::TableLike = document.as_table_mut();
        for name in &self.tables {
            let mut new = Table::new();
            new.set_implicit(true);
            let item = table.entry(name).or_insert(Item::Table(new));
            table = item.as_table_like_mut().ok_or_else(|| format!("`{name}` should be a table, such as [{name}]"))?;
        }
        match table.get_mut(&self.key).and_then(Item::as_value_mut) {
            Some(old) if self.only_higher && old.as_integer() >= self.value.as_integer() => {}
            Some(old) => {
                let comments = old.decor().clone();
                *old = self.value.clone();
                *old.decor_mut() = comments;
            }
            None => {
                table.insert(&self.key, Item::Value(self.value.clone()));
            }
        }
        Ok(())
    }
}

pub fn parse(bytes: &[u8]) -> Result<DocumentMut, String> {
    let text = text::decode(bytes);
    let document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or("");
        format!("line {} is not TOML ({}); mend it", before.matches('\n').count() + 1, text::tidy(error.message()))
    })?;
    match document.get("format").map_or(Some(FORMAT), Item::as_integer) {
        Some(FORMAT) => Ok(document),
        Some(newer) if newer > FORMAT => Err(format!("its format, {newer}, is newer than this program; upgrade")),
        _ => Err(format!("its `format` should be {FORMAT}")),
    }
}

pub fn rewrite(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, String> {
    let mut document = parse(bytes)?;
    document.entry("format").or_insert(toml_edit::value(FORMAT));
    for edit in edits {
        edit.apply(&mut document)?;
    }
    Ok(document.to_string().into_bytes())
}
