//! The player's folder of levels: which of its files are listed, what they are called, and in what order.

use std::path::{Path, PathBuf};

use unicode_normalization::char::decompose_canonical;

use super::profile::OwnLevel;
use super::profile::store::{Disk, LEADERBOARD};
use crate::console::cartridge::GameMode;
use crate::console::levels::LevelFiles;
use crate::console::text::tidy;

/// A folder may hold more, but only this many are listed.
pub const MOST_LEVELS: usize = 1000;
/// A level's own ending, and those that editors put after it or in its place.
const ENDINGS: [&str; 4] = ["toml", "txt", "text", "rtf"];
/// Hidden files, and the locks that Microsoft Office leaves. Other litter has an ending of its own.
const LITTER_PREFIXES: [&str; 2] = [".", "~$"];

const LONGEST_STEM: usize = 48;
/// Windows takes a file of any of these names for a device, and those of the last two with a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Why a level's file is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Edit,
    /// It is being played already, and is read only to see whether it has changed.
    Watch,
}

/// A disk that holds folders of levels too.
pub trait Folders: Disk {
    /// The files in a folder, in any order.
    fn list(&self, folder: &str) -> Vec<PathBuf>;

    /// `path` is one that `list` gave.
    fn read_level(&self, path: &Path) -> Result<Vec<u8>, String>;

    /// The names by which each part of the leaderboard can be changed, on a disk that keeps it in several.
    fn leaderboard_parts(&self) -> Vec<String> {
        vec![LEADERBOARD.into()]
    }
}

/// Its name in the data folder.
pub fn name(mode: &GameMode) -> String {
    format!("{}s", mode.level_noun)
}

/// A name from another machine as one that every system allows, that stays inside the folder, and that is not litter.
pub fn safe_stem(name: &str, noun: &str) -> String {
    let last = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let short: String = label(Path::new(last)).chars().take(LONGEST_STEM).collect();
    let plain = tidy(&short.replace([':', '*', '?', '"', '<', '>', '|', '.', '~'], " "));
    let lower = plain.to_lowercase();
    let letters = lower.strip_suffix(|last: char| last.is_ascii_digit()).unwrap_or(&lower);
    if plain.is_empty() || DEVICES.contains(&letters) { tidy(&format!("{plain} {noun}")) } else { plain }
}

/// The same for a level's own name, in which a slash is no folder's.
pub fn stem_for_level(name: &str, noun: &str) -> String {
    safe_stem(&name.replace(['/', '\\'], " "), noun)
}

/// The stem itself, or with the lowest number after it that makes it free.
pub fn numbered(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (mut label, mut number) = (stem.to_owned(), 1);
    while is_taken(&label) {
        number += 1;
        label = format!("{stem} {number}");
    }
    label
}

/// Its name for a `Disk`.
pub fn file_called(mode: &GameMode, label: &str) -> String {
    format!("{}/{label}.toml", name(mode))
}

fn without_ending(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)).then_some(stem)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A file's name without its endings, such as `.toml.txt`.
pub fn label(path: &Path) -> String {
    let name = file_name(path);
    let mut stem = name.as_str();
    while let Some(shorter) = without_ending(stem) {
        stem = shorter;
    }
    tidy(stem)
}

pub fn may_be_level(path: &Path) -> bool {
    let name = file_name(path);
    without_ending(&name).is_some() && !LITTER_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// Those of a folder's files that are worth reading, in the order of the list.
pub fn candidates(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| may_be_level(path));
    paths.sort_by_cached_key(|path| (sort_key(&label(path)), path.clone()));
    paths.truncate(MOST_LEVELS);
    paths
}

/// A file with `.toml` in its name is listed even if it has a flaw, so that choosing it can say what that is. Any other
/// must look like a level, since it may be the player's notes.
pub fn is_listed(format: LevelFiles, path: &Path, contents: Option<&[u8]>) -> bool {
    file_name(path).to_ascii_lowercase().contains(".toml") || contents.is_some_and(format.recognise)
}

pub fn entry(format: LevelFiles, path: PathBuf, contents: Option<&[u8]>) -> Option<OwnLevel> {
    is_listed(format, &path, contents).then(|| OwnLevel {
        label: label(&path),
        title: contents.and_then(format.title),
        path,
    })
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Number(u128),
    /// Spaces and punctuation.
    Gap,
    Letter(char),
}

/// Numbers go by their value, and letters without their case or accents.
fn sort_key(label: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for character in plain_letters(label).chars() {
        match (character.to_digit(10).map(u128::from), pieces.last_mut()) {
            (Some(digit), Some(Piece::Number(number))) => *number = number.saturating_mul(10).saturating_add(digit),
            // So that "bed2" comes before "bed 10".
            (Some(digit), Some(gap @ Piece::Gap)) => *gap = Piece::Number(digit),
            (Some(digit), _) => pieces.push(Piece::Number(digit)),
            (None, _) if character.is_alphanumeric() => pieces.push(Piece::Letter(character)),
            (None, Some(Piece::Gap)) => {}
            (None, _) => pieces.push(Piece::Gap),
        }
    }
    pieces
}

fn plain_letters(text: &str) -> String {
    let mut plain = String::new();
    for character in text.to_lowercase().chars() {
        decompose_canonical(character, |part| match part {
            '\u{300}'..='\u{36f}' | '\'' | '’' => {}
            // Unicode does not take these apart.
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            _ => plain.push(part),
        });
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn listed(names: &[&str]) -> Vec<String> {
        let paths = candidates(names.iter().map(PathBuf::from).collect());
        paths.iter().map(|path| label(path)).collect()
    }

    #[test]
    fn editors_endings_are_taken_and_litter_is_not() {
        assert_eq!(
            listed(&["a.TOML", "b.toml.txt", "c.Txt", "d.v2.toml.toml", "#1.toml"]),
            ["#1", "a", "b", "c", "d.v2"].map(String::from)
        );
        let litter = [
            "._a.toml",
            ".#a.toml",
            "#a.toml#",
            "a.toml~",
            ".a.toml.swp",
            "a.toml.bak",
            "~$a.toml",
            "a.toml:Zone.Identifier",
            "a.toml.crdownload",
            "Thumbs.db",
            "desktop.ini",
        ];
        assert_eq!(listed(&litter), [""; 0]);
    }

    const IN_ORDER: [&str; 16] = [
        "2",
        "10",
        "apple",
        "Äpple 2",
        "bed",
        "bed (1)",
        "Bed2",
        "bed 03",
        "bed-10",
        "bed of roses",
        "bedlam",
        "e\u{301}clair",
        "Étang",
        "fig",
        "Øst",
        "Zinnia",
    ];

    proptest! {
        #![proptest_config(seeded(30))]
        #[test]
        fn the_list_is_in_a_persons_order_whatever_the_folders_is(labels in Just(IN_ORDER).prop_shuffle()) {
            let names = labels.map(|label| format!("{label}.toml"));
            prop_assert_eq!(listed(&names.each_ref().map(String::as_str)), IN_ORDER);
        }
    }
}
