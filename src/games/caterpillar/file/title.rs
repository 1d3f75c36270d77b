//! A garden's name, and the key that names its board.

use toml_edit::TableLike;

use super::keys::LONGEST_NAME;
use super::source::{Source, entry};
use crate::console::levels::{Flaw, LevelTitle};
use crate::games::caterpillar::rules::cabbage::Variety;

pub fn read(source: Source, root: &dyn TableLike) -> Result<LevelTitle, Flaw> {
    if let Some(name) = source.line(root, "name", LONGEST_NAME)? {
        let key = match slug(&name) {
            // A name such as "???" has nothing to tell it from another.
            key if key.is_empty() => format!("sign-{:08x}", crc32fast::hash(name.as_bytes())),
            key => key,
        };
        return Ok(LevelTitle { key, name });
    }
    let is_knot = entry(root, "knot").and_then(|(_, item)| item.as_bool()) == Some(true);
    let noun = if is_knot { "Knot" } else { "Garden" };
    Ok(match checksum(root) {
        Some(sum) => LevelTitle { key: format!("garden-{sum:08x}"), name: format!("{noun} {:04X}", sum >> 16) },
        None => LevelTitle { key: "garden".into(), name: noun.into() },
    })
}

fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-")
}

/// Of what bears on a score, however the file is laid out. It names stored boards, so it must never change.
fn checksum(root: &dyn TableLike) -> Option<u32> {
    let mut text = Vec::from_iter(entry(root, "map")?.1.as_str()?.split_whitespace()).join("\n");
    if let Some(scatter) = entry(root, "scatter").and_then(|(_, item)| item.as_table_like()) {
        for name in Variety::ALL.map(Variety::name) {
            if let Some(count @ 1..) = entry(scatter, name).and_then(|(_, item)| item.as_integer()) {
                text += &format!("\n{name} {count}");
            }
        }
    }
    if entry(root, "night").and_then(|(_, item)| item.as_bool()) == Some(true) {
        text += "\nnight";
    }
    Some(crc32fast::hash(text.as_bytes()))
}
