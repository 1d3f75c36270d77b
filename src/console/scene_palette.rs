//! A scene's own colours, which take the place of the spare entries and of the wheel's four darkest levels.

use super::Recolour;
use super::notation::scene_colours::SceneColours;

/// One look of a scene. Its looks differ only in `colours`, so a picture is drawn once for all of them.
#[derive(Debug, PartialEq, Eq)]
pub struct ScenePalette {
    /// The scene's name and the look's, by which a reload finds it.
    pub name: &'static str,
    pub colours: &'static [[u8; 3]],
    pub cycles: &'static [Cycle],
    pub shadow: &'static Recolour,
    pub receded: &'static Recolour,
}

/// Entries whose colours move on by one place every `ticks`.
#[derive(Debug, PartialEq, Eq)]
pub struct Cycle {
    pub ticks: u32,
    pub entries: &'static [u8],
}

impl ScenePalette {
    /// Each look of a scene that was read at run time. They are never freed.
    pub fn leaked(scene: &str, read: &SceneColours) -> Vec<&'static ScenePalette> {
        let cycles = read.ramps.iter().map(|ramp| Cycle { ticks: ramp.ticks, entries: ramp.entries.clone().leak() });
        let cycles = &*Vec::from_iter(cycles).leak();
        let shadow = &*Box::leak(Box::new(Recolour::scene_shadow(&read.shades)));
        let receded = &*Box::leak(Box::new(Recolour::scene_receded(&read.receded)));
        let look = |(look, colours): &(String, Vec<[u8; 3]>)| {
            let (name, colours) = (format!("{scene}/{look}").leak(), colours.clone().leak());
            &*Box::leak(Box::new(ScenePalette { name, colours, cycles, shadow, receded }))
        };
        read.looks.iter().map(look).collect()
    }
}
