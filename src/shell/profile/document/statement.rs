//! Cuts a TOML file into statements that are parsed one by one, so that a slip in one costs no other.

use toml_edit::{DocumentMut, Item, Key, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::console::text;

/// With more, it is some other kind of file.
const MOST_BAD_LINES: usize = 100;
/// Both are far beyond any key of ours. They keep a long heading from being copied for every key under it.
const MOST_PARTS: usize = 6;
const LONGEST_PART: usize = 100;

/// The tables that lead to a key and then the key, in lower case.
pub type Path = Vec<String>;

/// A heading, a key with its value, a comment or a blank line. Only a value can take several lines.
pub struct Statement {
    /// With its line feed.
    pub text: String,
    /// Counted from 1.
    pub line: usize,
    /// The table that it opens or stands in.
    pub table: Path,
    pub kind: Kind,
}

pub enum Kind {
    Remark,
    Heading,
    /// A heading that is not TOML. The keys under it still go to the table that it seems to name.
    BadHeading,
    /// There are several if the value is an inline table.
    Values(Vec<(Path, Value)>),
    /// A line that is not TOML, with the key that it seems to be about.
    Bad(Option<Path>),
}

pub fn folded(part: &str) -> String {
    part.chars().take(LONGEST_PART).flat_map(char::to_lowercase).collect()
}

pub fn split(mut rest: &str) -> Result<Vec<Statement>, String> {
    let (mut statements, mut bad_lines) = (Vec::new(), Vec::new());
    let (mut table, mut line) = (Path::new(), 1);
    while !rest.is_empty() {
        let statement = Statement::first(rest, line, &table);
        if statement.is_bad() {
            bad_lines.push(line);
        }
        if bad_lines.len() > MOST_BAD_LINES {
            return Err(format!("over {MOST_BAD_LINES} lines are not TOML, from line {}; mend them", bad_lines[0]));
        }
        rest = &rest[statement.text.len()..];
        line += statement.text.matches('\n').count();
        table.clone_from(&statement.table);
        statements.push(statement);
    }
    Ok(statements)
}

impl Statement {
    /// The statement that `text` begins with, where `table` is the one that is open.
    pub fn first(text: &str, line: usize, table: &Path) -> Statement {
        let first_line = text.split_inclusive('\n').next().unwrap_or_default();
        let words = first_line.trim_matches(|character| is_space(character) || character == '\0');
        let statement = |text: &str, table, kind| Statement { text: text.into(), line, table, kind };
        if words.is_empty() || words.starts_with('#') {
            return statement(first_line, table.clone(), Kind::Remark);
        }
        if words.starts_with('[') {
            return match parse(first_line) {
                Some(heading) => statement(first_line, heading_path(heading.as_table()), Kind::Heading),
                None => statement(first_line, seeming_heading(words), Kind::BadHeading),
            };
        }
        let whole = &text[..length(text).unwrap_or(first_line.len())];
        let Some(document) = parse(whole) else {
            return statement(first_line, table.clone(), Kind::Bad(seeming_key(words, table)));
        };
        statement(whole, table.clone(), Kind::Values(values(&document, table)))
    }

    pub fn is_bad(&self) -> bool {
        matches!(self.kind, Kind::BadHeading | Kind::Bad(_))
    }
}

/// Text that is copied from a web page or joined from two files has spaces that TOML does not know.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

pub fn parse(statement: &str) -> Option<DocumentMut> {
    let respaced = || statement.replace(|character| character != '\n' && is_space(character), " ");
    statement.parse().or_else(|_| respaced().parse()).ok()
}

/// Up to the first line feed outside brackets and strings. `None` if a bracket is never closed.
fn length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Newline if depth <= 0 => return Some(token.span().end()),
            _ => {}
        }
    }
    None
}

fn joined<'a>(table: &[String], parts: impl IntoIterator<Item = &'a str>) -> Path {
    table.iter().cloned().chain(parts.into_iter().map(folded)).take(MOST_PARTS).collect()
}

fn heading_path(heading: &dyn TableLike) -> Path {
    let (mut parts, mut table) = (Vec::new(), Some(heading));
    while let Some((part, item)) = table.and_then(|table| table.iter().next()) {
        parts.push(part);
        table = item.as_table_like();
    }
    joined(&[], parts)
}

fn seeming_heading(line: &str) -> Path {
    let name = line.trim_start_matches('[').split([']', '}', ')', '#']).next().unwrap_or_default();
    joined(&[], name.split('.').map(|part| part.trim().trim_matches(['"', '\''])))
}

fn seeming_key(line: &str, table: &Path) -> Option<Path> {
    let (key, _) = line.split_once(['=', ':']).or_else(|| line.split_once(is_space))?;
    let parts = Key::parse(&text::tidy(key)).ok()?;
    Some(joined(table, parts.iter().map(Key::get)))
}

/// Every value of a statement that stands in `table`. An empty inline table counts as one.
pub fn values(statement: &DocumentMut, table: &Path) -> Vec<(Path, Value)> {
    let mut values = Vec::new();
    collect(statement.as_table(), table, &mut values);
    values
}

fn collect(table: &dyn TableLike, path: &Path, values: &mut Vec<(Path, Value)>) {
    for (key, item) in table.iter() {
        let path = joined(path, [key]);
        match (item.as_table_like().filter(|inner| !inner.is_empty()), item) {
            (Some(inner), _) => collect(inner, &path, values),
            (None, Item::Value(value)) => values.push((path, value.clone())),
            (None, _) => {}
        }
    }
}
