//! What a file of art or sounds holds, made ready for `hothouse view`.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use crate::console::notation::library::{self, ArtFile, Module, PALETTE};
use crate::console::notation::sheet::Drawing;
use crate::console::notation::swatches::{self, SPARE_START, Swatch};
use crate::console::notation::{first_words, glyphs, music};
use crate::console::{ScenePalette, Sound, Sprite, Stage, swatches};

const SWATCH_PIXELS: usize = 16;

/// Nothing of it is ever freed, since a scene on another thread or a sound that rings on may still hold it.
pub enum Exhibit {
    Art(Art),
    Sounds(Vec<(String, &'static Sound)>),
}

pub struct Art {
    pub sprites: Vec<(String, Sprite)>,
    pub stages: Vec<(String, Stage)>,
    pub looks: Vec<&'static ScenePalette>,
}

/// Carries each new reading of the file, or its mistake, from the host's thread to the page.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Option<Result<Exhibit, String>>>>);

impl Mailbox {
    pub fn post(&self, reading: Result<Exhibit, String>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(reading);
    }

    pub fn take(&self) -> Option<Result<Exhibit, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Whether it names sprites of the files beside it.
pub fn has_stages(file: &ArtFile) -> bool {
    first_words(&String::from_utf8_lossy(&file.bytes)).any(|word| word == "stage")
}

/// `beside` holds the palette of the file's folder, if there is one, and all of that folder if the file has stages.
pub fn read(file: &ArtFile, beside: &[ArtFile]) -> Result<Exhibit, String> {
    let text = String::from_utf8_lossy(&file.bytes);
    let exhibit = match first_words(&text).next() {
        _ if file.is_picture() || file.name == PALETTE => Exhibit::Art(read_art(file, beside)?),
        Some("instrument" | "effect" | "tune") => {
            let pieces = file.parse(music::parse)?.into_iter();
            Exhibit::Sounds(
                pieces.map(|piece| (piece.name.clone(), &*Box::leak(Box::new(Sound::leaked(piece))))).collect(),
            )
        }
        Some("glyphs") => Exhibit::Art(read_font(file)?),
        _ => Exhibit::Art(read_art(file, beside)?),
    };
    match &exhibit {
        Exhibit::Art(art) if !art.sprites.is_empty() || !art.stages.is_empty() => Ok(exhibit),
        Exhibit::Sounds(sounds) if !sounds.is_empty() => Ok(exhibit),
        _ => Err(format!("{}: it holds no `sprite`, `effect` or `tune` yet", file.name)),
    }
}

fn read_art(file: &ArtFile, beside: &[ArtFile]) -> Result<Art, String> {
    // The sheets at the top of `sprites/` lie beside the console's own palette, which is no scene's.
    let values = |colours: Vec<Swatch>| Vec::from_iter(colours.iter().map(|colour| (colour.symbol, colour.rgb)));
    let is_consoles =
        |other: &ArtFile| other.name == PALETTE && other.parse(swatches::parse).map(values) == Ok(values(swatches()));
    let others = Vec::from_iter(beside.iter().filter(|other| other.name != file.name && !is_consoles(other)));
    let scene = library::parse_scene(&[&others[..], &[file]].concat(), &swatches())?;
    let sprites = Vec::from_iter(scene.drawings.iter().map(Sprite::leaked));
    let text = String::from_utf8_lossy(&file.bytes);
    let own_names = BTreeSet::from_iter(text.split(['\n', '\r']).filter_map(|line| line.split_whitespace().nth(1)));
    let has_borrowed = has_stages(file);
    let is_own = |name: &String| !has_borrowed || own_names.contains(name.as_str());
    let named = scene.drawings.iter().map(|drawing| drawing.name.clone()).zip(sprites.iter().copied());
    let stages = scene.stages.iter().map(|stage| (stage.name.clone(), Stage::leaked("", stage, &sprites)));
    Ok(Art {
        sprites: if file.name == PALETTE {
            swatch_sprites(&scene)
        } else {
            named.filter(|(name, _)| is_own(name)).collect()
        },
        stages: stages.filter(|(name, _)| is_own(name)).collect(),
        looks: ScenePalette::leaked("", &scene.colours),
    })
}

/// Each colour, over a strip of what it becomes in shadow.
fn swatch_sprites(scene: &Module) -> Vec<(String, Sprite)> {
    let mut sprites = Vec::new();
    for ((swatch, &shade), entry) in scene.colours.swatches.iter().zip(&scene.colours.shades).zip(SPARE_START..) {
        let mut pixels = vec![entry; SWATCH_PIXELS * SWATCH_PIXELS];
        pixels[SWATCH_PIXELS * (SWATCH_PIXELS - 4)..].fill(shade);
        let drawing = Drawing { name: String::new(), width: SWATCH_PIXELS, height: SWATCH_PIXELS, pixels };
        sprites.push((format!("{} {}", swatch.symbol, swatch.name), Sprite::leaked(&drawing)));
    }
    sprites
}

fn read_font(file: &ArtFile) -> Result<Art, String> {
    let mut sprites = Vec::new();
    for (character, grid) in file.parse(glyphs::parse)? {
        let (width, height) = (grid.width, grid.pixels.len() / grid.width);
        let drawing = Drawing { name: String::new(), width, height, pixels: grid.pixels };
        sprites.push((character.into(), Sprite::leaked(&drawing)));
    }
    Ok(Art { sprites, stages: Vec::new(), looks: Vec::new() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;

    fn file(name: &str, bytes: impl Into<Vec<u8>>) -> ArtFile {
        ArtFile { folder: String::new(), name: name.into(), bytes: bytes.into() }
    }

    fn show_all(folder: &Path) -> usize {
        let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
        let (folders, paths): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        let load = |path: &Path| file(path.file_name().unwrap().to_str().unwrap(), fs::read(path).unwrap());
        for shown in paths.iter().map(|path| load(path)) {
            let needed = paths.iter().filter(|path| path.ends_with(PALETTE) || has_stages(&shown));
            assert_eq!(read(&shown, &Vec::from_iter(needed.map(|path| load(path)))).err(), None);
        }
        paths.len() + folders.iter().map(|folder| show_all(folder)).sum::<usize>()
    }

    #[test]
    fn every_file_of_the_project_can_be_shown() {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert!(show_all(&project.join("sprites")) > 100 && show_all(&project.join("sounds")) > 10);
    }

    #[test]
    fn a_small_file_that_asks_for_very_much_is_refused_with_the_limit() {
        let each = |line: fn(usize) -> String| String::from_iter((0..3000).map(line));
        let band = each(|number| format!("instrument i{number} saw\n"));
        let parts = each(|number| format!("i{number}: c4\n"));
        for (text, limit) in [
            (each(|number| format!("sprite s{number}\nk\n")), "a.txt:4001: a folder holds at most 2000"),
            (format!("sprite s\nk\nstage all\n{}", "s 1 1\n".repeat(300)), "a.txt:260: a stage holds at most 256"),
            (format!("glyphs a\n{}", "x".repeat(65)), "a.txt:1: a glyph is at most 64"),
            (format!("{band}tune t\npattern p\n{parts}play{}", " p".repeat(250_000)), "at most 16 instruments"),
        ] {
            let mistake = read(&file("a.txt", text), &[]).err().unwrap();
            assert!(mistake.contains(limit), "{mistake}");
        }
    }
}
