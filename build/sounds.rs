//! Compiles a file of sounds.

use std::fmt::Write as _;
use std::path::Path;

use crate::notation::music;
use crate::{Result, read};

pub fn sounds(path: &Path) -> Result<String> {
    let mut code = String::new();
    for music::Piece { name, form, phrases, parts, keys } in read(path, music::parse)? {
        let name = name.to_uppercase();
        writeln!(code, "pub static {name}: Sound = Sound {{ form: {form:?}, keys: &{keys:?}, phrases: &[")?;
        for notes in phrases {
            writeln!(code, "&{notes:?},")?;
        }
        code += "], tracks: &[\n";
        for part in parts {
            writeln!(code, "Track {{ instrument: {:?}, clips: &{:?} }},", part.instrument, part.clips)?;
        }
        code += "] };\n";
    }
    Ok(code)
}
