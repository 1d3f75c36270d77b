//! Compiles the console's palette.

use std::fmt::Write as _;

use crate::notation::swatches::{self, Swatch};
use crate::{Result, wheel};

pub fn palette(swatches: &[Swatch]) -> Result<String> {
    let symbols = swatches::symbols(swatches, &[]);
    let mut code = String::from("impl Colour {\n");
    let (mut fixed, mut shades, mut levels) = (vec![[0; 3]], vec![0], vec![0]);
    for (swatch, index) in swatches.iter().zip(1..) {
        let [red, green, blue] = swatch.rgb;
        writeln!(code, "/// `{}` in a sprite: `#{red:02x}{green:02x}{blue:02x}`.", swatch.symbol)?;
        writeln!(code, "pub const {}: Colour = Colour({index});", swatch.name.to_uppercase())?;
        fixed.push(swatch.rgb);
        shades.push(swatches::index_of(&symbols, swatch.shade).unwrap_or(index));
        levels.push(wheel::nearest_level(swatch.rgb));
    }
    writeln!(code, "}}\nconst FIXED: &[[u8; 3]] = &{fixed:?};")?;
    writeln!(code, "const SHADES: &[u8] = &{shades:?};\nconst LEVELS: &[u8] = &{levels:?};")?;
    writeln!(code, "pub(super) const SYMBOLS: &str = {symbols:?};")?;
    writeln!(code, "const VIVID_WHEEL: &[[[u8; 3]; 256]] = &{:?};", wheel::table(wheel::VIVID))?;
    Ok(code)
}
