//! An exported profile: a TOML file that holds the text of each stored file under its name. Every error is a cause that
//! can follow the file's name.

use toml_edit::{Document, Item, Key};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::console::decoding::decode_marked;
use crate::console::text::{quoted, too_new};

const FORMAT_NAME: &str = "hothouse profile";
const FORMAT: u32 = 1;
pub const LARGEST_BYTES: u64 = 64 << 20;
/// A full folder of levels takes a tenth of these. With no limit, a file that is all brackets would fill the memory.
const MOST_TOKENS: usize = 60_000;
/// It comes last, so that a file that has been cut between two parts is noticed.
const END_KEY: &str = "complete";
/// The name of the part that holds the last play.
pub const LAST_PLAY: &str = "recording.toml";
const CUT: &str = "it is cut short or damaged; export it again";

pub struct Part {
    /// Its path in the data folder.
    pub name: String,
    pub text: String,
}

pub fn too_large() -> String {
    format!("it is larger than {} MB, which no file of the game's is", LARGEST_BYTES >> 20)
}

pub fn write(parts: &[Part]) -> Result<String, String> {
    let mut file = format!("format = \"{FORMAT_NAME} {FORMAT}\"\n");
    file += "# Drop this file on the game's window or page, or run `hothouse import FILE`.\n";
    for Part { name, text } in parts {
        // A literal string shows a file as it is, with no escapes, but cannot hold every text.
        let styles = TomlStringBuilder::new(text);
        let text = styles.as_ml_literal().unwrap_or_else(|| styles.as_ml_basic());
        file += &format!("\n{} = {}\n", Key::new(name), text.to_toml_value());
    }
    file += &format!("\n{END_KEY} = true\n");
    if file.len() as u64 > LARGEST_BYTES {
        return Err(format!("it would be larger than {} MB; copy the data folder instead", LARGEST_BYTES >> 20));
    }
    Ok(file)
}

/// Whether a file's first statement says that it is a profile, whole or not.
pub fn is_bundle(start: &[u8]) -> bool {
    let text = decode_marked(start);
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.starts_with("format") && line.contains(FORMAT_NAME))
}

pub fn read(bytes: &[u8]) -> Result<Vec<Part>, String> {
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(too_large());
    }
    let text = decode_marked(bytes);
    if text.contains(char::REPLACEMENT_CHARACTER) && std::str::from_utf8(bytes).is_err() {
        return Err("it is cut short, or not in UTF-8; save it as that, or export it again".into());
    }
    if toml_parser::Source::new(&text).lex().nth(MOST_TOKENS).is_some() {
        return Err("there is far more in it than a profile has; export it again".into());
    }
    let document = Document::parse(&*text).map_err(|_| CUT)?;
    let format = document.get("format").and_then(Item::as_str).and_then(|format| format.strip_prefix(FORMAT_NAME));
    match format.and_then(|number| number.trim().parse().ok()) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(too_new(newer)),
        _ => return Err(CUT.into()),
    }
    if !document.contains_key(END_KEY) {
        return Err(CUT.into());
    }
    let mut parts = Vec::new();
    for (name, item) in document.iter().filter(|(key, _)| !["format", END_KEY].contains(key)) {
        let text = item.as_str().ok_or_else(|| format!("its {} should be the text of a file", quoted(name)))?;
        parts.push(Part { name: name.into(), text: text.into() });
    }
    Ok(parts)
}

/// The recording in a profile. Any other file is returned as it is.
pub fn recording_in(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    if !is_bundle(&bytes) {
        return Ok(bytes);
    }
    let part = read(&bytes)?.into_iter().find(|part| part.name == LAST_PLAY);
    Ok(part.ok_or("it is a profile with no play in it")?.text.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn any_text_comes_back_and_no_cut_file_is_taken(
            name in "gardens/(?s:.){1,8}",
            text in "('''|\"\"\"|\\\\|\n|(?s:.)){0,20}",
            cut in any::<prop::sample::Index>(),
        ) {
            let file = write(&[Part { name: name.clone(), text: text.clone() }]).unwrap();
            let parts = read(file.as_bytes()).unwrap();
            prop_assert_eq!((parts.len(), &parts[0].name, &parts[0].text), (1, &name, &text));
            prop_assert!(read(&file.as_bytes()[..cut.index(file.len() - 1)]).is_err());
        }
    }
}
