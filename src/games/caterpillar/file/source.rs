//! Reads the values of a TOML file, and says where in its text a wrong one is.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

use crate::console::levels::Flaw;
use crate::console::text::{self, quoted};

#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    pub fn parse(self) -> Result<Document<&'a str>, Flaw> {
        Document::parse(self.0)
            .map_err(|error| self.flaw(error.span(), format!("this is not TOML: {}", text::tidy(error.message()))))
    }

    /// With no span, it is put at the start of the file.
    pub fn flaw(self, span: Option<Range<usize>>, cause: impl Into<String>) -> Flaw {
        let before = span.and_then(|span| self.0.get(..span.start)).unwrap_or("");
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Flaw { line: before.matches('\n').count() + 1, column, cause: cause.into() }
    }

    pub fn flaw_at_key(self, table: &dyn TableLike, key: &str, cause: String) -> Flaw {
        self.flaw(table.key(key).and_then(|key| key.span()), cause)
    }

    pub fn refuse_unknown_keys(self, table: &dyn TableLike, known: &[&str]) -> Result<(), Flaw> {
        for (key, _) in table.iter() {
            if !known.contains(&key) {
                let cause = format!("the key {} is unknown here; use {}", quoted(key), known.join(", "));
                return Err(self.flaw_at_key(table, key, cause));
            }
        }
        Ok(())
    }

    /// The value of a key that may be left out. `wanted` describes what `read` accepts.
    pub fn value<'t, T>(
        self,
        table: &'t dyn TableLike,
        key: &str,
        wanted: &str,
        read: impl Fn(&'t Item) -> Option<T>,
    ) -> Result<Option<T>, Flaw> {
        let Some(item) = table.get(key) else { return Ok(None) };
        if let Some(value) = read(item) {
            return Ok(Some(value));
        }
        let cause = format!("`{key}` should be {wanted}");
        Err(if item.span().is_some() { self.flaw(item.span(), cause) } else { self.flaw_at_key(table, key, cause) })
    }

    pub fn line(self, table: &dyn TableLike, key: &str, longest: usize) -> Result<Option<String>, Flaw> {
        let wanted = format!("1 to {longest} characters in quotes");
        self.value(table, key, &wanted, |item| {
            item.as_str().map(text::tidy).filter(|line| (1..=longest).contains(&line.chars().count()))
        })
    }

    pub fn count(self, table: &dyn TableLike, key: &str) -> Result<Option<u32>, Flaw> {
        self.value(table, key, "a whole number, 0 or more", |item| item.as_integer()?.try_into().ok())
    }

    pub fn table<'t>(
        self,
        root: &'t dyn TableLike,
        key: &str,
        known: &[&str],
    ) -> Result<Option<&'t dyn TableLike>, Flaw> {
        let table = self.value(root, key, &format!("a table, such as [{key}]"), Item::as_table_like)?;
        if let Some(table) = table {
            self.refuse_unknown_keys(table, known)?;
        }
        Ok(table)
    }
}
