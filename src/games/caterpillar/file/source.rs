//! Reads the values of a TOML file, and says where in its text a wrong one is.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};
use toml_parser::lexer::TokenKind;

use crate::console::levels::Flaw;
use crate::console::text::{self, quoted};

/// A garden with every key has under 200 words and marks. A file of 64 KB can have enough to take a whole tick to parse.
const MOST_TOKENS: usize = 2000;

#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a str);

fn is_forbidden_in_comment(byte: &u8) -> bool {
    byte.is_ascii_control() && *byte != b'\t'
}

impl Source<'_> {
    pub fn parse(self) -> Result<Document<String>, Flaw> {
        Document::parse(self.condensed()?)
            .map_err(|error| self.flaw(error.span(), format!("this is not TOML: {}", text::tidy(error.message()))))
    }

    /// Turns empty lines and whole lines of comment into spaces, which the parser takes in one stride. No place moves.
    fn condensed(self) -> Result<String, Flaw> {
        let mut bytes = self.0.as_bytes().to_vec();
        let (mut line_is_empty, mut tokens) = (true, 0);
        for token in toml_parser::Source::new(self.0).lex() {
            let span = token.span().start()..token.span().end();
            match token.kind() {
                TokenKind::Whitespace | TokenKind::Eof => {}
                TokenKind::Newline if line_is_empty => bytes[span].fill(b' '),
                TokenKind::Newline => line_is_empty = true,
                // TOML allows no control character in a comment but a tab, and the parser says so.
                TokenKind::Comment if line_is_empty && !bytes[span.clone()].iter().any(is_forbidden_in_comment) => {
                    bytes[span].fill(b' ');
                }
                _ if tokens == MOST_TOKENS => {
                    return Err(self.flaw(Some(span), "there is far more here than a garden has; check the file"));
                }
                _ => (line_is_empty, tokens) = (false, tokens + 1),
            }
        }
        String::from_utf8(bytes).map_err(|_| self.flaw(None, "this is not text"))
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
