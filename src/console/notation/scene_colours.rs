//! A scene's palette file: its colours, the ramps that cycle, and its other looks.

use super::swatches::{self, SCENE_END, SPARE_START, Swatch};
use super::{Line, NotationError, lines};

const MOST_CYCLE_TICKS: u32 = 600;
/// A shorter step would be a flicker.
const LEAST_CYCLE_TICKS: u32 = 4;

/// Entries whose colours move on by one place every `ticks`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ramp {
    pub ticks: u32,
    pub entries: Vec<u8>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SceneColours {
    /// They take the entries from `SPARE_START` on. One with no name in code has an empty one.
    pub swatches: Vec<Swatch>,
    /// The entry that each becomes in shadow, and for high contrast.
    pub shades: Vec<u8>,
    pub receded: Vec<u8>,
    pub ramps: Vec<Ramp>,
    /// The name and the values of each look. The first is `palette`, the colours as they are listed.
    pub looks: Vec<(String, Vec<[u8; 3]>)>,
}

pub fn parse(text: &str, console: &[Swatch]) -> Result<SceneColours, NotationError> {
    let lines: Vec<Line> = lines(text).collect();
    let (listed, looks) = lines.split_at(lines.iter().position(|line| line.words[0] == "look").unwrap_or(lines.len()));
    let (cycles, colours): (Vec<&Line>, Vec<&Line>) = listed.iter().partition(|line| line.words[0] == "cycle");

    let mut scene = SceneColours::default();
    for line in &colours {
        scene.add_colour(line)?;
    }
    // A shade may be listed after its use, so these wait until all are known.
    let symbols = swatches::symbols(console, &scene.swatches);
    for (line, swatch) in colours.iter().zip(&scene.swatches) {
        let shade = swatches::index_of(&symbols, swatch.shade);
        scene.shades.push(shade.ok_or_else(|| line.fault(format!("unknown colour `{}`", swatch.shade)))?);
        scene.receded.push(receded(console, swatch.rgb));
    }
    for line in cycles {
        scene.add_ramp(line)?;
    }
    scene.looks.push(("palette".into(), scene.swatches.iter().map(|swatch| swatch.rgb).collect()));
    for line in looks {
        scene.add_to_looks(line)?;
    }
    Ok(scene)
}

impl SceneColours {
    fn place_of(&self, line: &Line, word: &str) -> Result<usize, NotationError> {
        let place = self.swatches.iter().position(|swatch| word.parse() == Ok(swatch.symbol));
        place.ok_or_else(|| line.fault(format!("{word:?} is not a colour of this file")))
    }

    fn add_colour(&mut self, line: &Line) -> Result<(), NotationError> {
        let [symbol, name, hex, shade] = line.words[..] else {
            return Err(line.fault("expected `SYMBOL NAME RRGGBB SHADE`, `cycle TICKS SYMBOL...` or `look NAME`"));
        };
        let read_symbol = |word: &str| {
            let symbol = word.parse().ok().filter(|&symbol: &char| symbol.is_ascii_graphic() && symbol != '.');
            symbol.ok_or_else(|| line.fault(format!("{word:?} is not one ASCII letter, digit or sign, other than `.`")))
        };
        let (symbol, shade, rgb) = (read_symbol(symbol)?, read_symbol(shade)?, swatches::read_rgb(line, hex)?);
        if self.swatches.iter().any(|swatch| swatch.symbol == symbol) {
            return Err(line.fault(format!("the symbol `{symbol}` is taken")));
        }
        if let Some(twin) = self.swatches.iter().find(|swatch| swatch.rgb == rgb) {
            return Err(line.fault(format!("`{}` is {hex} too, so a PNG file could not tell them apart", twin.symbol)));
        }
        if self.swatches.len() == usize::from(SCENE_END - SPARE_START) {
            return Err(line.fault(format!("the palette is full; a scene has {} colours", self.swatches.len())));
        }
        let names = self.swatches.iter().map(|swatch| &swatch.name);
        let name = if name == "-" { String::new() } else { line.name(name, names)? };
        self.swatches.push(Swatch { symbol, name, rgb, shade });
        Ok(())
    }

    fn add_ramp(&mut self, line: &Line) -> Result<(), NotationError> {
        let [_, ticks, _, _, ..] = line.words[..] else {
            return Err(line.fault("expected `cycle TICKS` and at least two symbols"));
        };
        let ticks = ticks.parse().ok().filter(|ticks| (LEAST_CYCLE_TICKS..=MOST_CYCLE_TICKS).contains(ticks));
        let ticks =
            ticks.ok_or_else(|| line.fault(format!("a step takes {LEAST_CYCLE_TICKS} to {MOST_CYCLE_TICKS} ticks")))?;
        let mut entries = Vec::new();
        for word in &line.words[2..] {
            let entry = SPARE_START + self.place_of(line, word)? as u8;
            if entries.contains(&entry) || self.ramps.iter().any(|ramp| ramp.entries.contains(&entry)) {
                return Err(line.fault(format!("`{word}` cycles already")));
            }
            entries.push(entry);
        }
        self.ramps.push(Ramp { ticks, entries });
        Ok(())
    }

    fn add_to_looks(&mut self, line: &Line) -> Result<(), NotationError> {
        if let ["look", name] = line.words[..] {
            let name = line.name(name, self.looks.iter().map(|(name, _)| name))?;
            self.looks.push((name, self.looks[0].1.clone()));
            return Ok(());
        }
        let (pairs, rest) = line.words.as_chunks();
        if !rest.is_empty() || line.words[0] == "look" {
            return Err(line.fault("expected `look NAME`, or pairs of `SYMBOL RRGGBB`"));
        }
        let newest = self.looks.len() - 1;
        for [symbol, hex] in pairs {
            let place = self.place_of(line, symbol)?;
            self.looks[newest].1[place] = swatches::read_rgb(line, hex)?;
        }
        Ok(())
    }
}

/// What a colour becomes for high contrast: ink if it is dark, night if it is warm, and navy if it is cool.
/// These are neighbours in hue, so a sky does not break into blotches.
fn receded(console: &[Swatch], rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb;
    let symbol = if swatches::lightness(rgb) < 100 {
        'k'
    } else if red >= green.max(blue) {
        'n'
    } else {
        'b'
    };
    swatches::index_of(&swatches::symbols(console, &[]), symbol).unwrap_or(1)
}
