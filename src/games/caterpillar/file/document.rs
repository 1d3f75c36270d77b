//! A garden file as the editor changes it: a key at a time, so that its comments and its order stay.

use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::map::{self, Places};
use super::reader::decode;
use super::source::{Source, entry};
use crate::console::levels::Flaw;
use crate::games::caterpillar::rules::grid::Cell;

const MAP: &str = "map";

/// A key is written `par`, or with its table as `scatter.good`.
#[derive(Clone)]
pub struct Document(DocumentMut);

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Document, Flaw> {
        let text = decode(bytes)?;
        // That has the limits and the messages, but it leaves the comments out.
        Source(&text).parse()?;
        text.parse().map(Document).map_err(|_| Source(&text).flaw(None, "this is not TOML"))
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        let (table, key): (&dyn TableLike, _) = match key.split_once('.') {
            Some((table, key)) => (entry(self.0.as_table(), table)?.1.as_table_like()?, key),
            None => (self.0.as_table(), key),
        };
        entry(table, key)?.1.as_value()
    }

    pub fn word(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    pub fn count(&self, key: &str) -> Option<u32> {
        self.get(key)?.as_integer()?.try_into().ok()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).and_then(Value::as_bool) == Some(true)
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let was_map_last = self.0.get_values().last().is_some_and(|(path, _)| path[0].get() == MAP);
        let Some((table, key)) = self.table_of(key) else { return };
        let (written, mut value) = (spelling(table, key), value.into());
        match table.get_mut(&written).and_then(Item::as_value_mut) {
            Some(old) => {
                value.decor_mut().clone_from(old.decor());
                *old = value;
            }
            None => drop(table.insert(&written, Item::Value(value))),
        }
        // A new key would be easy to miss under the map.
        if was_map_last {
            self.0.sort_values_by(|one, _, other, _| (one.get() == MAP).cmp(&(other.get() == MAP)));
        }
    }

    /// A table goes with its last key. Their comments move to the end of the file.
    pub fn remove(&mut self, path: &str) {
        if self.get(path).is_none() {
            return;
        }
        let Some((table, key)) = self.table_of(path) else { return };
        let mut comments = take(table, key);
        if let (true, Some((name, _))) = (table.is_empty(), path.split_once('.')) {
            comments = take(self.0.as_table_mut(), name) + &comments;
        }
        self.0.set_trailing(self.0.trailing().as_str().unwrap_or_default().to_owned() + &comments);
    }

    /// The rows must hold no quote or backslash.
    pub fn set_map(&mut self, rows: &[String]) {
        if let Ok(map) = format!("\"\"\"\n{}\n\"\"\"", rows.join("\n")).parse::<Value>() {
            self.set(MAP, map);
        }
    }

    /// Makes the key's table if there is none.
    fn table_of<'k>(&mut self, key: &'k str) -> Option<(&mut dyn TableLike, &'k str)> {
        let Some((table, key)) = key.split_once('.') else { return Some((self.0.as_table_mut(), key)) };
        let written = spelling(self.0.as_table(), table);
        let item = self.0.entry(&written).or_insert(Item::Table(Table::new()));
        Some((item.as_table_like_mut()?, key))
    }
}

/// The rows of a file's map, and where each character of those is. `largest` is in columns and rows.
pub fn read_map(text: &str, largest: (i8, i8)) -> Result<(Vec<String>, Places), Flaw> {
    let document = Source(text).parse()?;
    let (rows, row_starts) = map::rows(Source(text), document.as_table(), largest)?;
    Ok((rows.into_iter().map(String::from).collect(), Places { top_left: Cell(0, 0), row_starts }))
}

fn spelling(table: &dyn TableLike, key: &str) -> String {
    entry(table, key).map_or(key, |(written, _)| written).into()
}

/// Takes a key out, and returns the lines of comment that were above it and beside it.
fn take(table: &mut dyn TableLike, key: &str) -> String {
    let written = spelling(table, key);
    let above = table.key(&written).map(|key| key.leaf_decor().clone());
    let own = match table.remove(&written) {
        Some(Item::Value(value)) => Some(value.decor().clone()),
        Some(Item::Table(table)) => Some(table.decor().clone()),
        _ => None,
    };
    let decors: Vec<Decor> = above.into_iter().chain(own).collect();
    let texts = decors.iter().flat_map(|decor| [decor.prefix(), decor.suffix()]).flatten();
    let lines = texts.filter_map(RawString::as_str).flat_map(str::lines).map(str::trim);
    lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}
