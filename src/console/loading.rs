//! Sprites and sounds from text at run time, for games that are not built in.

use super::notation::{NotationError, music, sheet};
use super::palette::SYMBOLS;
use super::{Sound, Sprite};

fn missing(kind: &str, name: &str) -> NotationError {
    NotationError { line: 1, cause: format!("no {kind} is named {name:?}") }
}

impl Sprite {
    /// Reads the sprite of this name from a text in the console's notation.
    ///
    /// Its pixels are never freed, so call this once for each, as a `LazyLock` does.
    ///
    /// ```
    /// let leaf = hothouse::Sprite::from_notation("sprite leaf\n.MM\nMm.", "leaf")?;
    /// assert_eq!((leaf.width(), leaf.height()), (3, 2));
    /// # Ok::<(), hothouse::NotationError>(())
    /// ```
    pub fn from_notation(text: &str, name: &str) -> Result<Sprite, NotationError> {
        let drawing = sheet::parse(text, SYMBOLS)?
            .into_iter()
            .find(|drawing| drawing.name == name)
            .ok_or_else(|| missing("sprite", name))?;
        Ok(Sprite::leaked(&drawing))
    }
}

impl Sound {
    /// Reads the effect or tune of this name from a text in the console's notation.
    ///
    /// Its notes are never freed, so call this once for each, as a `LazyLock` does.
    ///
    /// ```
    /// let mistake = hothouse::Sound::from_notation("instrument lead pulse\neffect coin\nlead: h5", "coin");
    /// assert!(mistake.unwrap_err().to_string().starts_with("line 3"));
    /// ```
    pub fn from_notation(text: &str, name: &str) -> Result<Sound, NotationError> {
        let piece =
            music::parse(text)?.into_iter().find(|piece| piece.name == name).ok_or_else(|| missing("sound", name))?;
        Ok(Sound::leaked(piece))
    }
}
