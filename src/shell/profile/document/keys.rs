//! Looks up a TOML file's keys, and accounts for every line that then has no effect.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::Value;

use super::statement::{Kind, Path, Statement, folded};

/// Each complaint is on screen for some seconds, so the rest are only counted.
const MOST_COMPLAINTS: usize = 8;
const MOST_UNKNOWN_NAMED: usize = 6;
const OTHER_ENCODING: &str = "it is in UTF-16, unlike the rest; type it again in an editor";
const NOT_TOML: &str = "write key = value, or put # before a comment";

/// One place where a key is set. It has no value if the line is not TOML.
struct Place {
    line: usize,
    value: Option<Value>,
    has_equals_sign: bool,
}

#[derive(Default)]
pub struct Keys {
    /// What has not been asked for yet.
    unread: BTreeMap<Path, Vec<Place>>,
    /// Headings, and inline tables with nothing in them, by their first line.
    tables: BTreeMap<Path, usize>,
    asked: BTreeSet<Path>,
    /// Each with its line.
    complaints: Vec<(usize, String)>,
}

impl Keys {
    pub(super) fn new(statements: Vec<Statement>) -> Keys {
        let mut keys = Keys::default();
        for Statement { text, line, table, kind } in statements {
            let has_equals_sign = text.contains('=');
            let mut add =
                |path, value| keys.unread.entry(path).or_default().push(Place { line, value, has_equals_sign });
            match kind {
                Kind::Remark => {}
                Kind::Values(values) => {
                    for (path, value) in values {
                        add(path, Some(value));
                    }
                }
                Kind::Bad(_) if text.contains('\0') => keys.complaints.push((line, OTHER_ENCODING.into())),
                Kind::Bad(Some(path)) => add(path, None),
                Kind::Bad(None) => keys.complaints.push((line, NOT_TOML.into())),
                Kind::Heading => {
                    keys.tables.entry(table).or_insert(line);
                }
                Kind::BadHeading => {
                    keys.complaints.push((line, format!("write [{}] on a line of its own", table.join("."))));
                }
            }
        }
        keys
    }

    /// The first value of a key that `read` accepts. `wanted` says what that is, for a complaint about any other.
    pub fn get<T>(&mut self, path: &[&str], wanted: &str, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
        self.get_with_line(path, wanted, read).map(|(value, _)| value)
    }

    pub fn switch(&mut self, path: &[&str]) -> Option<bool> {
        self.get(path, "true or false, in small letters and without quotes", Value::as_bool)
    }

    pub fn get_with_line<T>(
        &mut self,
        path: &[&str],
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Option<(T, usize)> {
        let path: Path = path.iter().map(|part| folded(part)).collect();
        let mut found = None;
        for Place { line, value, has_equals_sign } in self.unread.remove(&path).unwrap_or_default() {
            let name = || path.join(".");
            match (value.as_ref().and_then(&read), &found) {
                (Some(value), None) => found = Some((value, line)),
                (Some(_), Some((_, first))) => {
                    self.complain(line, format!("{} is set twice; line {first} counts", name()))
                }
                (None, _) if has_equals_sign => self.complain(line, format!("{} should be {wanted}", name())),
                (None, _) => self.complain(line, format!("{} needs an = sign, and then {wanted}", name())),
            }
        }
        self.asked.insert(path);
        found
    }

    /// The names of the tables at the top level, for a file in which those are not known beforehand.
    pub fn headings(&self) -> BTreeSet<String> {
        self.unread.keys().filter(|path| path.len() > 1).map(|path| path[0].clone()).collect()
    }

    /// The names of the keys in a table.
    pub fn under(&self, table: &[&str]) -> Vec<String> {
        let paths = self.unread.keys().filter_map(|path| path.split_last());
        paths.filter(|(_, parent)| *parent == table).map(|(key, _)| key.clone()).collect()
    }

    pub fn complain(&mut self, line: usize, complaint: String) {
        self.complaints.push((line, complaint));
    }

    /// What to tell the player, once every known key has been asked for.
    pub fn into_notices(mut self, file: &str) -> Vec<String> {
        let mut unknown = Vec::new();
        for (table, &line) in &self.tables {
            if !self.is_known_table(table) && !self.has_unread_in(table) {
                unknown.push((line, format!("[{}]", table.join("."))));
            }
        }
        for (path, places) in std::mem::take(&mut self.unread) {
            let Some(place) = places.first() else { continue };
            let is_empty_table = place.value.as_ref().is_some_and(Value::is_inline_table);
            if is_empty_table && self.is_known_table(&path) {
                continue;
            }
            match self.misplaced(&path) {
                Some(complaint) => self.complain(place.line, complaint),
                None if place.value.is_none() && !place.has_equals_sign => self.complain(place.line, NOT_TOML.into()),
                None => unknown.push((place.line, path.join("."))),
            }
        }
        self.complaints.sort();
        let mut notices = Vec::from_iter(unknown_keys(file, unknown));
        for (line, complaint) in self.complaints.iter().take(MOST_COMPLAINTS) {
            notices.push(format!("{file}, line {line}: {complaint}."));
        }
        if let Some((line, _)) = self.complaints.get(MOST_COMPLAINTS) {
            notices.push(format!("{file} has more to mend, from line {line} on."));
        }
        notices
    }

    fn is_known_table(&self, table: &Path) -> bool {
        self.asked.range(table.clone()..).next().is_some_and(|key| key.starts_with(table) && key != table)
    }

    fn has_unread_in(&self, table: &Path) -> bool {
        self.unread.range(table.clone()..).next().is_some_and(|(key, _)| key.starts_with(table))
    }

    /// Explains a key that is known, but not in this place.
    fn misplaced(&self, path: &Path) -> Option<String> {
        let name = path.join(".");
        if self.is_known_table(path) {
            return Some(format!("{name} should be a heading, [{name}], with keys under it"));
        }
        let key = path.last()?;
        let mut homes =
            self.asked.iter().filter(|known| known.last() == Some(key)).map(|known| &known[..known.len() - 1]);
        match (homes.next()?, homes.next()) {
            ([], _) => Some(format!("{name} is unknown; {key} goes at the top, above every heading")),
            (home, None) => Some(format!("{name} is unknown; {key} goes under [{}]", home.join("."))),
            (home, Some(_)) if path.len() == 1 => Some(format!("{key} goes under a heading like [{}]", home.join("."))),
            _ => None,
        }
    }
}

/// One notice for all, since a misspelt heading makes every key under it unknown.
fn unknown_keys(file: &str, mut unknown: Vec<(usize, String)>) -> Option<String> {
    unknown.sort();
    let names = Vec::from_iter(unknown.iter().take(MOST_UNKNOWN_NAMED).map(|(_, name)| name.as_str())).join(", ");
    Some(match unknown[..] {
        [] => return None,
        [(line, _)] => format!("{file}, line {line}: {names} is unknown; check its spelling."),
        _ if unknown.len() <= MOST_UNKNOWN_NAMED => format!("{file} has unknown keys: {names}."),
        _ => format!("{file} has unknown keys: {names} and {} more.", unknown.len() - MOST_UNKNOWN_NAMED),
    })
}
