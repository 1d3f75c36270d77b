//! Colours are palette indices. What each looks like is settled when the frame is expanded.

use super::notation::swatches::{SCENE_END, SCENE_LEVEL, SPARE_START, Swatch, WHEEL_HUES, WHEEL_LEVELS, WHEEL_START};

/// An entry of the palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub(super) u8);

include!(concat!(env!("OUT_DIR"), "/palette.rs"));

/// The console's colours, for reading art at run time.
pub fn swatches() -> Vec<Swatch> {
    let swatch = |(symbol, &rgb)| Swatch { symbol, name: String::new(), rgb, shade: symbol };
    SYMBOLS.chars().zip(&FIXED[1..]).map(swatch).collect()
}

impl Colour {
    pub(crate) const fn entry(index: u8) -> Colour {
        Colour(index)
    }

    /// A cycling colour: `level` is its brightness, from 0 to 11, and 16 steps of `hue` make a turn.
    pub const fn wheel(level: u8, hue: i32) -> Colour {
        let level = if level < WHEEL_LEVELS { level } else { WHEEL_LEVELS - 1 };
        Colour(WHEEL_START + level * WHEEL_HUES + hue.rem_euclid(WHEEL_HUES as i32) as u8)
    }

    /// The level of the wheel that is nearest in brightness.
    pub(super) const fn level(self) -> u8 {
        match self.0 {
            index if index >= WHEEL_START => (index - WHEEL_START) / WHEEL_HUES,
            index if index < SPARE_START && (index as usize) < LEVELS.len() => LEVELS[index as usize],
            _ => 2,
        }
    }

    /// What a table with a place for each of a scene's colours has for this one.
    const fn in_scene(self, table: &[u8]) -> Colour {
        let place = (self.0 - SPARE_START) as usize;
        if place < table.len() { Colour(table[place]) } else { Colour::NIGHT }
    }

    const fn shade(self) -> Colour {
        match self.0 {
            index if index >= WHEEL_START => Colour::wheel(self.level().saturating_sub(2), index as i32),
            index if (index as usize) < SHADES.len() => Colour(SHADES[index as usize]),
            _ => Colour::NIGHT,
        }
    }
}

/// A table that puts one colour in the place of another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recolour(pub(super) [u8; 256]);

/// Builds a table in a constant, where a closure cannot be called.
macro_rules! recolour {
    (|$colour:ident| $becomes:expr) => {{
        let mut table = [0; 256];
        let mut index = 1;
        while index < table.len() {
            let $colour = Colour(index as u8);
            table[index] = $becomes.0;
            index += 1;
        }
        Recolour(table)
    }};
}

impl Recolour {
    /// Every colour as it looks in shadow.
    pub const SHADOW: &Recolour = &recolour!(|colour| colour.shade());

    /// Every colour as dark as it can be while neighbouring ground still differs.
    pub(super) const RECEDED: &Recolour = &recolour!(|colour| match colour.0 {
        WHEEL_START.. => Colour::wheel(colour.level() / 6, colour.0 as i32),
        _ => colour.shade().shade(),
    });

    /// `SHADOW` under a scene's palette, whose own colours become `shades`.
    pub(crate) const fn scene_shadow(shades: &[u8]) -> Recolour {
        recolour!(|colour| match colour.0 {
            SPARE_START..SCENE_END => colour.in_scene(shades),
            SCENE_END.. if colour.level() < SCENE_LEVEL + 2 => Colour::wheel(SCENE_LEVEL, colour.0 as i32),
            _ => colour.shade(),
        })
    }

    /// `RECEDED` under a scene's palette, whose own colours become `darks`.
    pub(crate) const fn scene_receded(darks: &[u8]) -> Recolour {
        recolour!(|colour| match colour.0 {
            SPARE_START..SCENE_END => colour.in_scene(darks),
            // Bands of hue still show, so a trip can be seen.
            SCENE_END.. if colour.0.is_multiple_of(2) => Colour::NIGHT,
            SCENE_END.. => Colour::INK,
            _ if colour.0 == Colour::NIGHT.0 || colour.0 == Colour::NAVY.0 => colour,
            _ => colour.shade().shade(),
        })
    }

    /// Replaces the first colour of each pair with the second, and leaves the rest.
    pub const fn swapping(pairs: &[(Colour, Colour)]) -> Recolour {
        let mut table = recolour!(|colour| colour);
        let mut at = 0;
        while at < pairs.len() {
            table.0[pairs[at].0.0 as usize] = pairs[at].1.0;
            at += 1;
        }
        table
    }

    /// Moves every colour to one hue of the wheel, and keeps its brightness.
    pub fn hue(hue: i32) -> &'static Recolour {
        static HUES: [Recolour; WHEEL_HUES as usize] = {
            let mut tables = [const { Recolour([0; 256]) }; WHEEL_HUES as usize];
            let mut hue = 0;
            while hue < tables.len() {
                tables[hue] = recolour!(|colour| Colour::wheel(colour.level(), hue as i32));
                hue += 1;
            }
            tables
        };
        &HUES[hue.rem_euclid(i32::from(WHEEL_HUES)) as usize]
    }

    /// What a colour becomes.
    pub const fn of(&self, colour: Colour) -> Colour {
        Colour(self.0[colour.0 as usize])
    }
}

/// What each index looks like in one frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette {
    rgba: [[u8; 4]; 256],
}

impl Palette {
    /// The palette with its wheel turned by `turn` 256ths.
    pub fn turned(turn: u8) -> Palette {
        let mut rgba = [[0, 0, 0, 255]; 256];
        for (entry, rgb) in rgba.iter_mut().zip(FIXED) {
            entry[..3].copy_from_slice(rgb);
        }
        let mut palette = Palette { rgba };
        palette.turn(turn, WHEEL_START);
        palette
    }

    pub fn mix(&mut self, spare: u8, rgb: [u8; 3]) -> Colour {
        let index = SPARE_START + spare % (WHEEL_START - SPARE_START);
        self.set(Colour(index), rgb);
        Colour(index)
    }

    pub fn set(&mut self, colour: Colour, [red, green, blue]: [u8; 3]) {
        self.rgba[usize::from(colour.0)] = [red, green, blue, 255];
    }

    pub fn rgb(&self, colour: Colour) -> [u8; 3] {
        let [rgb @ .., _] = self.rgba[usize::from(colour.0)];
        rgb
    }

    /// Turns the wheel's entries from `first` on.
    pub fn turn(&mut self, turn: u8, first: u8) {
        let hues = usize::from(WHEEL_HUES);
        for (at, entry) in self.rgba[WHEEL_START.into()..].iter_mut().enumerate().skip((first - WHEEL_START).into()) {
            let ring = &VIVID_WHEEL[at / hues];
            let [red, green, blue] = ring[(at % hues * ring.len() / hues + usize::from(turn)) % ring.len()];
            *entry = [red, green, blue, 255];
        }
    }

    pub fn rgba(&self) -> &[[u8; 4]; 256] {
        &self.rgba
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{linear, luminance};

    #[test]
    fn turning_the_wheel_changes_hue_but_not_brightness_and_never_reaches_saturated_red() {
        let turns: Vec<Palette> = (0..=255).map(Palette::turned).collect();
        for index in usize::from(WHEEL_START)..256 {
            let first = turns[0].rgba[index];
            assert_ne!(first, turns[128].rgba[index]);
            for rgba in turns.iter().map(|palette| palette.rgba[index]) {
                assert!((luminance(rgba) - luminance(first)).abs() < 0.015, "{rgba:?} against {first:?}");
                let [red, green, blue, _] = rgba.map(linear);
                assert!(red / (red + green + blue) < 0.8, "{rgba:?} is saturated red");
            }
        }
    }

    #[test]
    fn a_shadow_is_never_brighter_than_its_colour() {
        let rgba = Palette::turned(0).rgba;
        for index in (1..FIXED.len()).chain(usize::from(WHEEL_START)..256) {
            assert!(luminance(rgba[usize::from(Recolour::SHADOW.0[index])]) <= luminance(rgba[index]), "entry {index}");
        }
    }
}
