//! Compiles `sprites/`, `sounds/`, `gardens/` and `knots/` into constants, so that the binary needs no file beside it.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/host/native/art_files.rs"]
mod art_files;
#[path = "build/font.rs"]
mod font;
#[allow(dead_code, reason = "the viewer uses the rest")]
#[path = "src/console/notation/mod.rs"]
mod notation;
#[path = "build/palette.rs"]
mod palette;
#[path = "build/sounds.rs"]
mod sounds;
#[path = "build/sprites.rs"]
mod sprites;
#[path = "build/wheel.rs"]
mod wheel;

use notation::{NotationError, swatches};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PALETTE: &str = "sprites/palette.txt";

fn main() {
    println!("cargo::rerun-if-changed=sprites");
    println!("cargo::rerun-if-changed=sounds");
    println!("cargo::rerun-if-changed=gardens");
    println!("cargo::rerun-if-changed=knots");
    if let Err(error) = compile() {
        println!("cargo::error={error}");
    }
}

fn compile() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let swatches = read(PALETTE.as_ref(), swatches::parse)?;
    fs::write(out.join("palette.rs"), palette::palette(&swatches)?)?;
    fs::write(out.join("font.rs"), font::font("sprites/font.txt")?)?;
    fs::write(out.join("display_font.rs"), font::font("sprites/display_font.txt")?)?;
    let (sprites, pixels) = sprites::sprites(&swatches)?;
    fs::write(out.join("sprites.rs"), sprites)?;
    fs::write(out.join("pixels.bin"), pixels)?;
    fs::write(out.join("sounds.rs"), sound_modules()?)?;
    fs::write(out.join("gardens.rs"), levels("gardens")?)?;
    fs::write(out.join("knots.rs"), levels("knots")?)?;
    // A test runs this program on faulty files.
    println!("cargo::rustc-env=HOTHOUSE_BUILD_SCRIPT={}", env::current_exe()?.display());
    println!("cargo::rustc-env=HOTHOUSE_SPRITES_AT_BUILD={}", env::current_dir()?.join("sprites").display());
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

/// Each level's key and text. The number in front of a file's name sets the order, and is no part of the key.
fn levels(folder: &str) -> Result<String> {
    let mut code = String::from("&[\n");
    for path in files(folder, "toml")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let key = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        writeln!(code, "({key:?}, {:?}),", fs::read_to_string(&path)?)?;
    }
    Ok(code + "]")
}

fn sound_modules() -> Result<String> {
    let mut code = String::new();
    for path in files("sounds", "txt")? {
        let name = path.file_stem().unwrap_or_default().display();
        writeln!(code, "pub mod {name} {{ use super::*; {} }}", sounds::sounds(&path)?)?;
    }
    Ok(code)
}
