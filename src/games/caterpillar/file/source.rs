//! Reads the values of a TOML file, and says where in its text a wrong one is.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};
use toml_parser::lexer::TokenKind;

use super::keys::{self, Section};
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
        Document::parse(self.condensed()?).map_err(|error| {
            let remedy = error.span().and_then(|span| self.remedy_at(span.start));
            let cause = remedy.unwrap_or_else(|| text::tidy(error.message()));
            self.flaw(error.span(), format!("this is not TOML: {cause}"))
        })
    }

    /// The parser knows no gardens, and would ask for quotes round the `yes` of `night = yes`.
    fn remedy_at(self, place: usize) -> Option<String> {
        if let Some(remedy) = self.remedy_in_string(place) {
            return Some(remedy.into());
        }
        let line_start = self.0.get(..place)?.rfind('\n').map_or(0, |end| end + 1);
        let line = self.0[line_start..].lines().next()?;
        if let Some(odd) = line.chars().find(|&character| !character.is_ascii() && character.is_whitespace()) {
            return Some(format!("this line has a special space, U+{:04X}; type a plain one", u32::from(odd)));
        }
        if line.starts_with("```") {
            return Some("remove the lines of ``` that came with the copy".into());
        }
        if line.trim_start().starts_with(',') {
            return Some("put the map's rows between a line `map = \"\"\"` and a line `\"\"\"`".into());
        }
        let (word, _) = line.split_once(['=', ':'])?;
        let keys::Key { name, takes, .. } = keys::find(word.trim())?;
        let is_in_value = place >= line_start + word.trim_end().len();
        is_in_value.then(|| format!("after `{name} =` comes {takes}"))
    }

    /// For a mistake inside quotes, or straight after them.
    fn remedy_in_string(self, place: usize) -> Option<&'static str> {
        let mut strings = toml_parser::Source::new(self.0).lex().filter(|token| token.kind().encoding().is_some());
        let span = strings.find(|token| (token.span().start() + 1..=token.span().end()).contains(&place))?.span();
        let (string, after) = (self.0.get(span.start()..span.end())?, self.0.get(span.end()..)?);
        let quotes = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| string.starts_with(quotes))?;
        if !string[quotes.len()..].ends_with(quotes) {
            let is_map = quotes.len() > 1;
            Some(if is_map {
                "end the map with a line of three quotes, as it begins"
            } else {
                "the closing quote is missing"
            })
        } else if place == span.end() {
            let is_cut_short = after.lines().next()?.contains(quotes);
            is_cut_short.then_some("a quote ends the text here; use ' inside double quotes, and \" inside single ones")
        } else {
            string.contains('\\').then_some("a \\ has a special meaning inside double quotes; take it out")
        }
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

    pub fn flaw_at_key(self, table: &dyn TableLike, written: &str, cause: String) -> Flaw {
        self.flaw(table.key(written).and_then(|key| key.span()), cause)
    }

    pub fn flaw_at_value(self, table: &dyn TableLike, key: &str, cause: String) -> Flaw {
        match entry(table, key) {
            Some((_, item)) if item.span().is_some() && !item.is_table() => self.flaw(item.span(), cause),
            Some((written, _)) => self.flaw_at_key(table, written, cause),
            None => self.flaw(None, cause),
        }
    }

    /// Refuses a key that is unknown, belongs elsewhere, or is there twice in different spellings.
    pub fn check_keys(self, table: &dyn TableLike, section: Section) -> Result<(), Flaw> {
        let mut seen = Vec::new();
        for (written, _) in table.iter() {
            let cause = match keys::find(written) {
                None => format!("the key {} is unknown here; use {}", quoted(written), section.keys().join(", ")),
                Some(key) if key.section != section => {
                    format!("`{}` belongs {}; move it there", key.name, key.section.place())
                }
                Some(key) if seen.contains(&key.name) => format!("`{}` is given twice; keep one", key.name),
                Some(key) => {
                    seen.push(key.name);
                    continue;
                }
            };
            return Err(self.flaw_at_key(table, written, cause));
        }
        Ok(())
    }

    /// The value of a key that may be left out.
    pub fn value<'t, T>(
        self,
        table: &'t dyn TableLike,
        key: &str,
        read: impl Fn(&'t Item) -> Option<T>,
    ) -> Result<Option<T>, Flaw> {
        let Some((_, item)) = entry(table, key) else { return Ok(None) };
        if let Some(value) = read(item) {
            return Ok(Some(value));
        }
        let takes = keys::find(key).map_or("something else", |key| key.takes);
        let is_quoted_value =
            item.as_str().is_some_and(|text| text.parse::<i64>().is_ok() || text.parse::<bool>().is_ok());
        let hint = if is_quoted_value && !takes.contains('"') { ", with no quotes" } else { "" };
        Err(self.flaw_at_value(table, key, format!("`{key}` should be {takes}{hint}")))
    }

    pub fn line(self, table: &dyn TableLike, key: &str, longest: usize) -> Result<Option<String>, Flaw> {
        self.value(table, key, |item| {
            item.as_str().map(text::tidy).filter(|line| (1..=longest).contains(&line.chars().count()))
        })
    }

    pub fn count(self, table: &dyn TableLike, key: &str) -> Result<Option<u32>, Flaw> {
        self.value(table, key, |item| item.as_integer()?.try_into().ok())
    }

    pub fn table<'t>(
        self,
        root: &'t dyn TableLike,
        key: &str,
        section: Section,
    ) -> Result<Option<&'t dyn TableLike>, Flaw> {
        let table = self.value(root, key, Item::as_table_like)?;
        if let Some(table) = table {
            self.check_keys(table, section)?;
        }
        Ok(table)
    }
}

/// A key as it is written, and its value.
pub fn entry<'t>(table: &'t dyn TableLike, key: &str) -> Option<(&'t str, &'t Item)> {
    table.iter().find(|(written, _)| keys::is_same(written, key))
}
