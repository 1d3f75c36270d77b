//! Compiles the sheets, pictures, scene palettes and stages of `sprites/`.

use std::fmt::Write as _;
use std::fs;

use crate::notation::library::{self, ArtFile, Module};
use crate::notation::scene_colours::SceneColours;
use crate::notation::sheet::Drawing;
use crate::notation::stage::Place;
use crate::notation::swatches::{SPARE_START, Swatch};
use crate::{Result, art_files};

/// The sprites of a sheet whose name ends so are looked up by name, and get no constants.
const SET_SUFFIX: &str = "_set";
/// By this, `web/pack` finds the pixels in the page's module.
const PIXELS_MARK: &[u8] = b"Hothouse's pixels";

/// Gives the code, and the `pixels.bin` that it includes. That holds the mark, the number of drawings, and each
/// drawing's width, height, length and pixels.
pub fn sprites(console: &[Swatch]) -> Result<(String, Vec<u8>)> {
    let paths = art_files::list("sprites".as_ref())?;
    let stamp = art_files::stamp(&paths);
    let mut files = Vec::new();
    for (folder, path) in paths {
        files.push(ArtFile { folder, name: art_files::name(&path), bytes: fs::read(path)? });
    }
    let [mut code, mut catalogue, mut looks] = [const { String::new() }; 3];
    let modules = library::parse(&files, console).map_err(|fault| format!("sprites/{fault}"))?;
    let mut all_pixels = PIXELS_MARK.to_vec();
    all_pixels.extend(word(modules.iter().map(|module| module.drawings.len()).sum())?);
    for module in modules {
        let mut items = palettes(&module.name, &module.colours)? + &stages(&module)?;
        let (is_set, mut set) = (module.name.ends_with(SET_SUFFIX), String::new());
        for Drawing { name, width, height, pixels } in &module.drawings {
            if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
                return Err(format!("sprites/{}: rename {name:?}, to start with a letter", module.name).into());
            }
            all_pixels.extend([word(*width)?, word(*height)?, word(pixels.len())?].as_flattened());
            let sprite = format!("Sprite::new({width}, {height}, pixels({}, {}))", all_pixels.len(), pixels.len());
            all_pixels.extend_from_slice(pixels);
            if is_set {
                writeln!(set, "({name:?}, {sprite}),")?;
            } else {
                writeln!(items, "pub const {}: Sprite = {sprite};", name.to_uppercase())?;
            }
            writeln!(catalogue, "({:?}, {name:?}, {sprite}),", module.name)?;
        }
        if is_set {
            writeln!(items, "pub static SET: &[(&str, Sprite)] = &[{set}];")?;
        }
        for (look, _) in &module.colours.looks {
            write!(looks, "{}::{},", module.name, look.to_uppercase())?;
        }
        if module.name.is_empty() {
            code += &items;
        } else {
            writeln!(code, "pub mod {} {{ use super::*; {items} }}", module.name)?;
        }
    }
    writeln!(code, "#[cfg(test)] pub const SCENE_PALETTES: &[&ScenePalette] = &[{looks}];")?;
    writeln!(code, "pub const BUILT_IN: Catalogue = &[{catalogue}];")?;
    writeln!(
        code,
        "/// What `art_files::stamp` gave for the files that were compiled.\npub const STAMP: u64 = {stamp};"
    )?;
    writeln!(code, "const PIXELS_LENGTH: usize = {};", all_pixels.len())?;
    Ok((code, all_pixels))
}

fn word(number: usize) -> Result<[u8; 4]> {
    Ok(u32::try_from(number)?.to_le_bytes())
}

fn palettes(scene: &str, read: &SceneColours) -> Result<String> {
    let mut code = String::new();
    for (swatch, entry) in read.swatches.iter().zip(SPARE_START..).filter(|(swatch, _)| !swatch.name.is_empty()) {
        let name = swatch.name.to_uppercase();
        // A name may be there for whoever reads the palette.
        writeln!(code, "#[allow(dead_code)] pub const {name}: Colour = Colour::entry({entry});")?;
    }
    if read.looks.is_empty() {
        return Ok(code);
    }
    writeln!(code, "static IN_SHADOW: Recolour = Recolour::scene_shadow(&{:?});", read.shades)?;
    writeln!(code, "static RECEDED: Recolour = Recolour::scene_receded(&{:?});", read.receded)?;
    let mut cycles = String::new();
    for ramp in &read.ramps {
        write!(cycles, "crate::console::Cycle {{ ticks: {}, entries: &{:?} }},", ramp.ticks, ramp.entries)?;
    }
    for (look, colours) in &read.looks {
        writeln!(code, "pub const {}: &ScenePalette = &ScenePalette {{", look.to_uppercase())?;
        writeln!(code, "name: \"{scene}/{look}\", colours: &{colours:?}, cycles: &[{cycles}],")?;
        writeln!(code, "shadow: &IN_SHADOW, receded: &RECEDED }};")?;
    }
    Ok(code)
}

fn stages(module: &Module) -> Result<String> {
    let mut code = String::new();
    for stage in &module.stages {
        let (name, constant) = (format!("{}/{}", module.name, stage.name), stage.name.to_uppercase());
        writeln!(code, "pub const {constant}: Stage = Stage::new({name:?}, &[")?;
        for &Place { drawing, x, y, flipped, flat } in &stage.places {
            let sprite = module.drawings[drawing].name.to_uppercase();
            writeln!(code, "Placed {{ sprite: {sprite}, x: {x}, y: {y}, flipped: {flipped}, flat: {flat} }},")?;
        }
        code += "]);\n";
    }
    Ok(code)
}
