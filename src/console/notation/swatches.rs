//! The palette file: `SYMBOL NAME RRGGBB SHADE`, one colour a line.

use super::{NotationError, lines};

/// The wheel takes the top of the palette: `WHEEL_LEVELS` brightnesses of `WHEEL_HUES` hues.
pub const WHEEL_START: u8 = 64;
pub const WHEEL_LEVELS: u8 = 12;
pub const WHEEL_HUES: u8 = 16;
/// Entries from here up to the wheel are left for a game to set.
pub const SPARE_START: u8 = 48;
/// The brightness of the cycling colours that sprites write as `1` to `8`.
const DIGIT_LEVEL: u8 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Swatch {
    pub symbol: char,
    pub name: String,
    pub rgb: [u8; 3],
    /// The symbol of this colour in shadow.
    pub shade: char,
}

/// The palette index that a symbol in a sprite stands for.
pub fn index_of(symbols: impl IntoIterator<Item = char>, symbol: char) -> Option<u8> {
    match symbol {
        '1'..='8' => Some(WHEEL_START + DIGIT_LEVEL * WHEEL_HUES + (symbol as u8 - b'1') * 2),
        _ => symbols.into_iter().zip(1..SPARE_START).find_map(|(known, index)| (known == symbol).then_some(index)),
    }
}

pub fn parse(text: &str) -> Result<Vec<Swatch>, NotationError> {
    let mut swatches: Vec<Swatch> = Vec::new();
    for line in lines(text) {
        let [symbol, name, hex, shade] = line.words[..] else {
            return Err(line.fault("expected `SYMBOL NAME RRGGBB SHADE`"));
        };
        let letter = |word: &str| {
            let letter = word.parse().ok().filter(char::is_ascii_alphabetic);
            letter.ok_or_else(|| line.fault(format!("{word:?} is not a single letter")))
        };
        let (symbol, shade) = (letter(symbol)?, letter(shade)?);
        let digits = hex.len() == 6 && hex.chars().all(|c| c.is_ascii_hexdigit());
        let [_, rgb @ ..] = u32::from_str_radix(hex, 16)
            .ok()
            .filter(|_| digits)
            .ok_or_else(|| line.fault(format!("{hex:?} is not six hexadecimal digits")))?
            .to_be_bytes();
        let known = |wanted| swatches.iter().any(|swatch| swatch.symbol == wanted);
        if known(symbol) {
            return Err(line.fault(format!("the symbol `{symbol}` is taken")));
        }
        if shade != symbol && !known(shade) {
            return Err(line.fault(format!("unknown colour `{shade}`; list a shade before its use")));
        }
        if swatches.len() + 1 == usize::from(SPARE_START) {
            return Err(line.fault("the palette is full"));
        }
        let name = line.name(name, swatches.iter().map(|swatch| &swatch.name))?;
        swatches.push(Swatch { symbol, name, rgb, shade });
    }
    Ok(swatches)
}
