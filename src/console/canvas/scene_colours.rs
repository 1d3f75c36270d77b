//! Puts a scene's palette on the canvas, and animates it.

use super::Canvas;
use crate::console::notation::swatches::{SCENE_END, SCENE_LEVEL, SPARE_START, WHEEL_LEVELS};
use crate::console::{Colour, Recolour, ScenePalette, motion, reload};

fn blend(from: [u8; 3], to: [u8; 3], part: i32) -> [u8; 3] {
    [0, 1, 2].map(|at| motion::between(from[at].into(), to[at].into(), part, 256) as u8)
}

impl Canvas {
    /// Gives this frame a scene's colours. `clock` moves its ramps on, unless colours are calm.
    pub(crate) fn use_palette(&mut self, palette: &'static ScenePalette, clock: u32) {
        self.blend_palettes(palette, palette, 0, clock);
    }

    /// The same, `part` 256ths of the way from one look of a scene to another.
    pub(crate) fn blend_palettes(
        &mut self,
        from: &'static ScenePalette,
        to: &'static ScenePalette,
        part: i32,
        clock: u32,
    ) {
        let (from, to) = (reload::palette(from), reload::palette(to));
        self.scene = Some(from);
        for ((&from, &to), entry) in from.colours.iter().zip(to.colours).zip(SPARE_START..) {
            self.palette.set(Colour(entry), if part == 0 { from } else { blend(from, to, part) });
        }
        if self.comfort.calm || self.comfort.hurried {
            return;
        }
        for cycle in from.cycles {
            let colours = Vec::from_iter(cycle.entries.iter().map(|&entry| self.palette.rgb(Colour(entry))));
            let steps = (clock / cycle.ticks) as usize % colours.len();
            for (at, rgb) in colours.into_iter().enumerate() {
                self.palette.set(Colour(cycle.entries[(at + steps) % cycle.entries.len()]), rgb);
            }
        }
    }

    /// Moves the scene's colours `part` 256ths of the way to this one. The console's stay, so a panel can still be read.
    pub(crate) fn fade(&mut self, colour: Colour, part: i32) {
        // Without a scene, those entries may be an outside game's hero.
        if self.scene.is_none() {
            return;
        }
        let target = self.palette.rgb(colour);
        for entry in (SPARE_START..SCENE_END).map(Colour) {
            self.palette.set(entry, blend(self.palette.rgb(entry), target, part));
        }
    }

    /// What every colour of this frame becomes in shadow.
    pub(crate) fn shadow(&self) -> &'static Recolour {
        self.scene.map_or(Recolour::SHADOW, |scene| scene.shadow)
    }

    /// Moves every colour of this frame to the wheel's first hue, `dimming` levels darker, but no lower than a scene allows.
    pub(crate) fn tones(&self, dimming: u8) -> Recolour {
        let luminance = |colour| {
            let [red, green, blue] = self.palette.rgb(colour).map(|value| u32::from(value).pow(2));
            21 * red + 72 * green + 7 * blue
        };
        let levels = Vec::from_iter((SCENE_LEVEL..WHEEL_LEVELS).map(|level| luminance(Colour::wheel(level, 0))));
        Recolour(std::array::from_fn(|entry| {
            let above_lowest = levels[1..].partition_point(|&level| level <= luminance(Colour(entry as u8))) as u8;
            Colour::wheel(SCENE_LEVEL + above_lowest.saturating_sub(dimming), 0).0
        }))
    }

    pub(super) fn receded(&self) -> &'static Recolour {
        self.scene.map_or(Recolour::RECEDED, |scene| scene.receded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::sprites::{SCENE_PALETTES, gardens};
    use crate::console::{Comfort, Screen};
    use crate::testing::luminance;

    fn lit_by(palette: &'static ScenePalette, clock: u32, comfort: Comfort) -> Canvas {
        let mut canvas = Canvas::new(Screen { width: 1, height: 1 });
        canvas.begin(canvas.screen(), comfort);
        canvas.use_palette(palette, clock);
        canvas.turn_wheel(clock);
        canvas
    }

    #[test]
    fn a_ramp_moves_on_by_itself_and_nothing_else_of_the_scene_does() {
        let cycle = &gardens::PALETTE.cycles[0];
        let [first, later] = [0, cycle.ticks].map(|clock| lit_by(gardens::PALETTE, clock, Comfort::default()).palette);
        assert_eq!(later.rgb(Colour(cycle.entries[1])), first.rgb(Colour(cycle.entries[0])));
        for entry in 0..SPARE_START + gardens::PALETTE.colours.len() as u8 {
            let is_cycling = gardens::PALETTE.cycles.iter().any(|cycle| cycle.entries.contains(&entry));
            assert!(is_cycling || later.rgb(Colour(entry)) == first.rgb(Colour(entry)), "entry {entry}");
        }
    }

    #[test]
    fn shadow_high_contrast_and_calm_colours_work_with_every_palette() {
        assert!(SCENE_PALETTES.len() > 10);
        for &palette in SCENE_PALETTES {
            let calm = |clock| lit_by(palette, clock, Comfort { calm: true, ..Comfort::default() });
            assert!((1..200).all(|clock| calm(clock).palette == calm(0).palette), "{} is not calm", palette.name);
            let canvas = calm(0);
            let brightness = |colour: Colour| luminance(canvas.palette()[usize::from(colour.0)]);
            let own = (SPARE_START..).take(palette.colours.len());
            for colour in own.chain(1..SPARE_START).chain(SCENE_END..=u8::MAX).map(Colour) {
                let place = format!("entry {} of {}", colour.0, palette.name);
                assert!(
                    brightness(canvas.shadow().of(colour)) <= brightness(colour) + 0.02,
                    "{place} has a bright shadow"
                );
                let is_scenery = colour.0 >= SPARE_START;
                assert!(!is_scenery || brightness(canvas.receded().of(colour)) < 0.05, "{place} does not recede");
            }
        }
    }
}
