//! Parsers for the text in `sprites/` and `sounds/`.
//!
//! `build.rs` includes this folder, so it uses nothing else of the crate.

#[cfg(test)]
mod art_tests;
pub mod glyphs;
pub mod library;
pub mod music;
pub mod note;
pub mod picture;
pub mod scene_colours;
pub mod sheet;
pub mod stage;
pub mod swatches;
#[cfg(test)]
mod tests;

/// What is wrong with a text of sprites or sounds, and on which line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NotationError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl std::fmt::Display for NotationError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for NotationError {}

/// A line that holds something, split at white space.
struct Line<'a> {
    number: usize,
    /// Never empty.
    words: Vec<&'a str>,
}

impl Line<'_> {
    fn fault(&self, cause: impl Into<String>) -> NotationError {
        NotationError { line: self.number, cause: cause.into() }
    }

    /// Checks a word that will name a Rust constant.
    fn name<'a>(&self, word: &str, mut taken: impl Iterator<Item = &'a String>) -> Result<String, NotationError> {
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        if !word.starts_with(|c: char| c.is_ascii_lowercase()) || !word.chars().all(allowed) {
            return Err(self.fault(format!("{word:?} is not a name; use lower-case letters, digits and `_`")));
        }
        if taken.any(|name| name == word) {
            return Err(self.fault(format!("`{word}` is defined twice; rename one")));
        }
        Ok(word.to_owned())
    }
}

/// The lines of a text, less blank ones and those that start with `#`.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(1..)
        .map(|(line, number)| Line { number, words: line.split_whitespace().collect() })
        .filter(|line| line.words.first().is_some_and(|word| !word.starts_with('#')))
}

/// The word that each line starts with, by which a text's kind is known.
pub fn first_words(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(|line| line.words[0])
}

/// Groups lines under the headings that start with one of `keywords`.
fn blocks<'a>(text: &'a str, keywords: &[&str]) -> Result<Vec<(Line<'a>, Vec<Line<'a>>)>, NotationError> {
    let mut blocks: Vec<(Line, Vec<Line>)> = Vec::new();
    for line in lines(text) {
        if keywords.contains(&line.words[0]) {
            blocks.push((line, Vec::new()));
        } else if let Some((_, body)) = blocks.last_mut() {
            body.push(line);
        } else {
            return Err(line.fault(format!("expected a line that starts with `{}`", keywords.join("` or `"))));
        }
    }
    Ok(blocks)
}

/// A rectangle of palette indices, row by row; 0 is transparent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub pixels: Vec<u8>,
}

/// Reads grids that stand side by side under a heading.
fn grids(heading: &Line, rows: &[Line], colour: impl Fn(char) -> Option<u8>) -> Result<Vec<Grid>, NotationError> {
    let first = rows.first().ok_or_else(|| heading.fault("no rows of pixels follow this line"))?;
    let mut grids: Vec<Grid> =
        first.words.iter().map(|word| Grid { width: word.chars().count(), pixels: Vec::new() }).collect();
    for row in rows {
        if row.words.len() != grids.len() {
            let (found, wanted) = (row.words.len(), grids.len());
            return Err(row.fault(format!("ragged row: it has {found} pictures, and the first row has {wanted}")));
        }
        for (grid, word) in grids.iter_mut().zip(&row.words) {
            let (found, wanted) = (word.chars().count(), grid.width);
            if found != wanted {
                return Err(
                    row.fault(format!("ragged row: {word:?} has {found} pixels, and the first row has {wanted}"))
                );
            }
            for symbol in word.chars() {
                let index = if symbol == '.' { Some(0) } else { colour(symbol) };
                grid.pixels.push(index.ok_or_else(|| row.fault(format!("unknown colour {symbol:?}")))?);
            }
        }
    }
    Ok(grids)
}
