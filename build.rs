//! Compiles `sprites/`, `sounds/` and `gardens/` into constants, so that the binary needs no file beside it.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/console/notation/mod.rs"]
mod notation;
#[path = "build/wheel.rs"]
mod wheel;

use notation::swatches::{self, Swatch};
use notation::{NotationError, glyphs, music, sheet};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PALETTE: &str = "sprites/palette.txt";
const FONT: &str = "sprites/font.txt";

fn main() {
    println!("cargo::rerun-if-changed=sprites");
    println!("cargo::rerun-if-changed=sounds");
    println!("cargo::rerun-if-changed=gardens");
    if let Err(error) = compile() {
        println!("cargo::error={error}");
    }
}

fn compile() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let swatches = read(PALETTE.as_ref(), swatches::parse)?;
    let symbols: String = swatches.iter().map(|swatch| swatch.symbol).collect();
    fs::write(out.join("palette.rs"), palette(&swatches, &symbols)?)?;
    fs::write(out.join("font.rs"), font()?)?;
    fs::write(out.join("sprites.rs"), modules("sprites", |path| sprites(path, &symbols))?)?;
    fs::write(out.join("sounds.rs"), modules("sounds", sounds)?)?;
    fs::write(out.join("gardens.rs"), gardens()?)?;
    Ok(())
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> std::result::Result<T, NotationError>) -> Result<T> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
    Ok(parse(&text).map_err(|fault| format!("{name}:{}: {}", fault.line, fault.cause))?)
}

fn files(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == extension));
    paths.sort();
    Ok(paths)
}

/// Each garden's key and text. The number in front of a file's name sets the order, and is no part of the key.
fn gardens() -> Result<String> {
    let mut code = String::from("&[\n");
    for path in files("gardens", "toml")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let key = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        writeln!(code, "({key:?}, {:?}),", fs::read_to_string(&path)?)?;
    }
    Ok(code + "]")
}

/// One module for each text file in a folder.
fn modules(folder: &str, items: impl Fn(&Path) -> Result<String>) -> Result<String> {
    let mut code = String::new();
    for path in files(folder, "txt")?.into_iter().filter(|path| path != PALETTE && path != FONT) {
        let name = path.file_stem().unwrap_or_default().display();
        writeln!(code, "pub mod {name} {{ use super::*; {} }}", items(&path)?)?;
    }
    Ok(code)
}

fn palette(swatches: &[Swatch], symbols: &str) -> Result<String> {
    let mut code = String::from("impl Colour {\n");
    let (mut fixed, mut shades, mut levels) = (vec![[0; 3]], vec![0], vec![0]);
    for (swatch, index) in swatches.iter().zip(1..) {
        let [red, green, blue] = swatch.rgb;
        writeln!(code, "/// `{}` in a sprite: `#{red:02x}{green:02x}{blue:02x}`.", swatch.symbol)?;
        writeln!(code, "pub const {}: Colour = Colour({index});", swatch.name.to_uppercase())?;
        fixed.push(swatch.rgb);
        shades.push(swatches::index_of(symbols.chars(), swatch.shade).unwrap_or(index));
        levels.push(wheel::nearest_level(swatch.rgb));
    }
    writeln!(code, "}}\nconst FIXED: &[[u8; 3]] = &{fixed:?};")?;
    writeln!(code, "const SHADES: &[u8] = &{shades:?};\nconst LEVELS: &[u8] = &{levels:?};")?;
    writeln!(code, "pub(super) const SYMBOLS: &str = {symbols:?};")?;
    writeln!(code, "const VIVID_WHEEL: &[[[u8; 3]; 256]] = &{:?};", wheel::table(wheel::VIVID))?;
    Ok(code)
}

/// A glyph's ink leaves out its blank rows, and is padded to whole strips of eight pixels, which are quickest to draw.
fn font() -> Result<String> {
    let mut code = String::from("&[\n");
    for (character, glyph) in read(FONT.as_ref(), glyphs::parse)? {
        let (width, rows) = (glyph.width, Vec::from_iter(glyph.pixels.chunks(glyph.width)));
        let top = rows.iter().position(|row| row.contains(&1)).unwrap_or(0);
        let bottom = rows.iter().rposition(|row| row.contains(&1)).unwrap_or(0);
        let (stride, mut ink) = (width.next_multiple_of(8), Vec::new());
        for row in &rows[top..=bottom] {
            ink.extend_from_slice(row);
            ink.resize(ink.len() + stride - width, 0);
        }
        let (top, ink) = (top as i32 - glyphs::HEADROOM as i32, format!("{stride}, {}, &{ink:?}", bottom + 1 - top));
        writeln!(code, "Glyph {{ character: {character:?}, width: {width}, top: {top}, ink: Sprite::new({ink}) }},")?;
    }
    Ok(code + "]")
}

fn sprites(path: &Path, symbols: &str) -> Result<String> {
    let mut code = String::new();
    for sheet::Drawing { name, width, height, pixels } in read(path, |text| sheet::parse(text, symbols))? {
        writeln!(code, "pub const {}: Sprite = Sprite::new({width}, {height}, &{pixels:?});", name.to_uppercase())?;
    }
    Ok(code)
}

fn sounds(path: &Path) -> Result<String> {
    let mut code = String::new();
    for music::Piece { name, looped, tempo, parts } in read(path, music::parse)? {
        let name = name.to_uppercase();
        writeln!(code, "pub static {name}: Sound = Sound {{ looped: {looped}, tempo: {tempo}, tracks: &[")?;
        for part in parts {
            writeln!(code, "Track {{ instrument: {:?}, notes: &{:?} }},", part.instrument, part.notes)?;
        }
        code += "] };\n";
    }
    Ok(code)
}
