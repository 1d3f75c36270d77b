//! The palette file: `SYMBOL NAME RRGGBB SHADE`, one colour a line.

use super::{Line, NotationError, lines};

/// The wheel takes the top of the palette: `WHEEL_LEVELS` brightnesses of `WHEEL_HUES` hues.
pub const WHEEL_START: u8 = 64;
pub const WHEEL_LEVELS: u8 = 12;
pub const WHEEL_HUES: u8 = 16;
/// Entries from here up to the wheel are left for a game to set.
pub const SPARE_START: u8 = 48;
/// A scene's palette takes the entries from `SPARE_START` up to here, which leaves it the wheel from `SCENE_LEVEL` up.
pub const SCENE_END: u8 = WHEEL_START + SCENE_LEVEL * WHEEL_HUES;
pub const SCENE_LEVEL: u8 = 4;
/// The brightness of the cycling colours that sprites write as `1` to `8`.
pub const DIGIT_LEVEL: u8 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Swatch {
    pub symbol: char,
    pub name: String,
    pub rgb: [u8; 3],
    /// The symbol of this colour in shadow.
    pub shade: char,
}

/// A rough grey, from 0 to 255.
pub fn lightness(rgb: [u8; 3]) -> i32 {
    let [red, green, blue] = rgb.map(i32::from);
    (3 * red + 6 * green + blue) / 10
}

/// The symbol of each entry from 1 on.
pub fn symbols(console: &[Swatch], scene: &[Swatch]) -> String {
    let [console, scene] = [console, scene].map(|swatches| String::from_iter(swatches.iter().map(|one| one.symbol)));
    format!("{console:entries$}{scene}", entries = usize::from(SPARE_START) - 1)
}

/// The palette index that a symbol in a sprite stands for. A scene's symbol hides the console's.
pub fn index_of(symbols: &str, symbol: char) -> Option<u8> {
    match (symbols.rfind(symbol), symbol) {
        (Some(at), _) => Some(at as u8 + 1),
        (None, '1'..='8') => Some(WHEEL_START + DIGIT_LEVEL * WHEEL_HUES + (symbol as u8 - b'1') * 2),
        (None, _) => None,
    }
}

pub(super) fn read_rgb(line: &Line, hex: &str) -> Result<[u8; 3], NotationError> {
    let digits = hex.len() == 6 && hex.chars().all(|c| c.is_ascii_hexdigit());
    let value = u32::from_str_radix(hex, 16).ok().filter(|_| digits);
    let [_, rgb @ ..] =
        value.ok_or_else(|| line.fault(format!("{hex:?} is not six hexadecimal digits")))?.to_be_bytes();
    Ok(rgb)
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
        let rgb = read_rgb(&line, hex)?;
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
