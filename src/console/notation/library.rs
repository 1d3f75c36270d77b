//! A whole folder of art: its sheets and pictures, and a folder inside it for each scene that has a palette.

use super::scene_colours::{self, SceneColours};
use super::sheet::{self, Drawing};
use super::stage::{self, Staging};
use super::swatches::{self, Swatch};
use super::{NotationError, blocks, picture};

pub const PALETTE: &str = "palette.txt";
/// Limits of one folder.
const MOST_NAMES: usize = 2000;
const MOST_PIXELS: usize = 1 << 24;

#[derive(PartialEq, Eq)]
pub struct ArtFile {
    /// The scene's folder, or nothing for a file at the top.
    pub folder: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What becomes one Rust module: a sheet at the top, a scene's folder, or, with no name, the pictures at the top.
#[derive(Debug, Default)]
pub struct Module {
    pub name: String,
    pub colours: SceneColours,
    pub drawings: Vec<Drawing>,
    pub stages: Vec<Staging>,
}

impl ArtFile {
    fn path(&self) -> String {
        if self.folder.is_empty() { self.name.clone() } else { format!("{}/{}", self.folder, self.name) }
    }

    pub fn is_picture(&self) -> bool {
        self.bytes.starts_with(b"\x89PNG") || self.name.ends_with(".png")
    }

    /// Gives a mistake as `FILE:LINE: cause`.
    pub fn parse<'a, T>(&'a self, parse: impl FnOnce(&'a str) -> Result<T, NotationError>) -> Result<T, String> {
        let text = str::from_utf8(&self.bytes).map_err(|_| format!("{}: save it as UTF-8", self.path()))?;
        parse(text).map_err(|fault| format!("{}:{}: {}", self.path(), fault.line, fault.cause))
    }
}

/// `files` are in order of their folders and names. A mistake is given with its file and line.
pub fn parse(files: &[ArtFile], console: &[Swatch]) -> Result<Vec<Module>, String> {
    let mut modules = Vec::new();
    for folder in files.chunk_by(|a, b| a.folder == b.folder) {
        if !folder[0].folder.is_empty() {
            modules.push(parse_scene(&Vec::from_iter(folder), console)?);
            continue;
        }
        let (sheets, others): (Vec<&ArtFile>, _) = folder.iter().partition(|file| !file.is_picture());
        modules.push(parse_scene(&others, console)?);
        for file in sheets.into_iter().filter(|file| file.name != PALETTE && !file.name.ends_with("font.txt")) {
            let drawings = file.parse(|text| sheet::parse(text, &swatches::symbols(console, &[])))?;
            modules.push(Module { name: file.name.trim_end_matches(".txt").into(), drawings, ..Module::default() });
        }
    }
    Ok(modules)
}

/// The files of one folder, which share its palette and one set of names.
pub fn parse_scene(files: &[&ArtFile], console: &[Swatch]) -> Result<Module, String> {
    let name = files.first().map(|file| file.folder.clone()).unwrap_or_default();
    let mut module = Module { name, ..Module::default() };
    if let Some(file) = files.iter().find(|file| file.name == PALETTE) {
        module.colours = file.parse(|text| scene_colours::parse(text, console))?;
    }
    for file in files.iter().filter(|file| file.is_picture()) {
        module.add_picture(file, console).map_err(|cause| format!("{}: {cause}", file.path()))?;
    }
    let symbols = swatches::symbols(console, &module.colours.swatches);
    // A stage may name a sprite of any file, so all sprites come first.
    for keyword in ["sprite", "stage"] {
        for file in files.iter().filter(|file| !file.is_picture() && file.name != PALETTE) {
            file.parse(|text| module.add_blocks(text, keyword, &symbols))?;
        }
    }
    Ok(module)
}

impl Module {
    fn names(&self) -> impl Iterator<Item = &String> {
        let colours = self.colours.swatches.iter().map(|swatch| &swatch.name);
        let looks = self.colours.looks.iter().map(|(name, _)| name);
        let drawings = self.drawings.iter().map(|drawing| &drawing.name);
        colours.chain(looks).chain(drawings).chain(self.stages.iter().map(|stage| &stage.name))
    }

    /// `Old Tree.png` is named `old_tree`.
    fn add_picture(&mut self, file: &ArtFile, console: &[Swatch]) -> Result<(), String> {
        let stem = file.name.rsplit_once('.').map_or(&file.name[..], |(stem, _)| stem);
        let mut drawing = picture::parse(stem, &file.bytes, console, &self.colours.swatches)?;
        drawing.name = drawing.name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if self.names().any(|name| *name == drawing.name) {
            return Err(format!("`{}` is defined twice; rename one", drawing.name));
        }
        self.drawings.push(drawing);
        self.check_size()
    }

    fn check_size(&self) -> Result<(), String> {
        let pixels: usize = self.drawings.iter().map(|drawing| drawing.pixels.len()).sum();
        if self.drawings.len() + self.stages.len() > MOST_NAMES || pixels > MOST_PIXELS {
            return Err(format!("a folder holds at most {MOST_NAMES} sprites and stages, and {MOST_PIXELS} pixels"));
        }
        Ok(())
    }

    fn add_blocks(&mut self, text: &str, keyword: &str, symbols: &str) -> Result<(), NotationError> {
        for (heading, rows) in blocks(text, &["sprite", "stage"])? {
            if heading.words[0] != keyword {
                continue;
            }
            if let Some(name) = heading.words.get(1) {
                heading.name(name, self.names())?;
            }
            if keyword == "sprite" {
                self.drawings.push(sheet::read(&heading, &rows, symbols)?);
            } else {
                self.stages.push(stage::read(&heading, &rows, &self.drawings)?);
            }
            self.check_size().map_err(|cause| heading.fault(cause))?;
        }
        Ok(())
    }
}
