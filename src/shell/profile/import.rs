//! Takes in a stored file from another machine, and loses nothing that is here.

use std::collections::HashMap;

use super::document::{self, Edit};
use super::leaderboard;
use super::store::{LEADERBOARD, PROGRESS, SETTINGS};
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
        return merge_leaderboards(own, whole, other);
    }
    let mut edits = Vec::new();
    collect(document::parse(other)?.as_table(), &mut Vec::new(), &mut edits);
    if file == PROGRESS {
        edits.retain(|edit| edit.value.as_bool() != Some(false));
        for edit in &mut edits {
            edit.only_higher = edit.value.is_integer();
        }
    }
    document::rewrite(if own.is_empty() { other } else { own }, &edits)
}

fn merge_leaderboards(own: &[u8], whole: &[u8], other: &[u8]) -> Result<Vec<u8>, String> {
    let text_of = |bytes| leaderboard::rewrite(bytes, &[]).map(|bytes| text::decode(&bytes));
    // Two plays can be alike in every way, so each of our lines cancels only one of theirs.
    let mut ours: HashMap<String, usize> = HashMap::new();
    for line in text_of(whole)?.lines() {
        *ours.entry(text::tidy(line)).or_default() += 1;
    }
    let mut merged = leaderboard::rewrite(own, &[])?;
    for line in text_of(other)?.lines() {
        match ours.get_mut(&text::tidy(line)) {
            Some(count @ 1..) => *count -= 1,
            _ => merged.extend(format!("{line}\n").bytes()),
        }
    }
    Ok(merged)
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
