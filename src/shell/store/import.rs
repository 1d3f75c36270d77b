//! Takes in a stored file from another machine, and loses nothing that is here.

use std::collections::HashMap;

use super::document::{self, Edit};
use super::{LEADERBOARD, PROGRESS, SETTINGS, leaderboard};
use crate::console::text;

pub const FILES: [&str; 3] = [LEADERBOARD, SETTINGS, PROGRESS];

/// Which stored file has this name, allowing for what browsers add, as in `settings (2).toml`.
pub fn recognise(name: &str) -> Option<&'static str> {
    let stem = |name: &str| name.split(['.', ' ', '(']).next().map(str::to_lowercase);
    FILES.into_iter().find(|file| stem(file) == stem(name))
}

/// Scores and progress are added to our own. Each setting that the other file has replaces ours.
///
/// `own` may be one part of our `whole` leaderboard.
pub fn merge(file: &str, own: &[u8], whole: &[u8], other: &[u8]) -> Result<Vec<u8>, String> {
    if file == LEADERBOARD {
        let (own, other) = (leaderboard::rewrite(own, &[])?, text::decode(&leaderboard::rewrite(other, &[])?));
        let mut known: HashMap<String, usize> = HashMap::new();
        text::decode(&leaderboard::rewrite(whole, &[])?)
            .lines()
            .for_each(|line| *known.entry(text::tidy(line)).or_default() += 1);
        let is_new = |line: &&str| {
            known.get_mut(&text::tidy(line)).filter(|count| **count > 0).map(|count| *count -= 1).is_none()
        };
        return Ok(own
            .into_iter()
            .chain(other.lines().filter(is_new).flat_map(|line| line.bytes().chain(*b"\n")))
            .collect());
    }
    let mut edits = Vec::new();
    collect(document::parse(other)?.as_table(), &mut Vec::new(), &mut edits);
    if file == PROGRESS {
        edits.retain(|edit| edit.value.as_bool() != Some(false));
        edits.iter_mut().for_each(|edit| edit.only_higher = edit.value.is_integer());
    }
    document::rewrite(if own.is_empty() { other } else { own }, edits.iter())
}

fn collect<'a>(table: &'a dyn toml_edit::TableLike, path: &mut Vec<&'a str>, edits: &mut Vec<Edit>) {
    for (key, item) in table.iter() {
        match item.as_table_like() {
            Some(inner) => {
                path.push(key);
                collect(inner, path, edits);
                path.pop();
            }
            None => edits.extend(item.as_value().map(|value| Edit::new(path, key, value.clone()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(name: &str, own: &str, other: &str) -> String {
        String::from_utf8(merge(recognise(name).unwrap(), own.as_bytes(), own.as_bytes(), other.as_bytes()).unwrap())
            .unwrap()
    }

    #[test]
    fn plays_are_added_once_however_often_they_are_imported() {
        let (own, other) = ("cat 1 2026-12-25 A\n", "cat 1 2026-12-25 A\r\ncat 1 2026-12-25 A\r\ncat 2 2026-12-25 B");
        let once = merged("LEADERBOARD (2).txt", own, other);
        assert_eq!(once, "# hothouse leaderboard 1\ncat 1 2026-12-25 A\ncat 1 2026-12-25 A\ncat 2 2026-12-25 B\n");
        assert_eq!(merged("leaderboard.txt", &once, other), once);
    }

    #[test]
    fn progress_only_grows_and_settings_are_replaced() {
        let progress = merged(
            "progress.toml",
            "format = 1\n[a.b]\nwon = true\nscore = 9\n",
            "[a.b]\nwon = false\npar = true\nscore = 3\n",
        );
        assert_eq!(progress, "format = 1\n[a.b]\nwon = true\nscore = 9\npar = true\n");
        assert_eq!(
            merged("settings.toml", "format = 1\n[a]\nb = 9\nc = 1\n", "a.b = 3"),
            "format = 1\n[a]\nb = 3\nc = 1\n"
        );
    }
}
