//! The mixes of parts that a daily knot can have, and a sketch for each.

use super::criteria::places_of;
use super::room::{Sketch, pick};
use super::week::Day;
use crate::console::Rng;

/// The least that a room has, in a map's symbols. `N` is a flap that may face any way, and `w` is a pond.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe(pub &'static str);

const RECIPES: [&str; 30] = [
    "gg", "gN", "ggN", "gNN", // bench
    "g_=", "g__=", "g_==", "g_=N", "g__=N", "g_==N", // rockery
    "gPw", "gP_=", "gP__=", "gPw_=", "gw_=", "gPwN", // pond
    "gL", "gLL", "gL_=", "gL__=", "gLL_=", "gLN", "gLw", // orchard
    "gd", "gdd", "gdN", "gd_=", "gdw", "gdPw", "gdL", // meadow
];

/// Each part, and the event of a win that uses it.
const USES: [(char, char); 6] = [('N', 'f'), ('=', '='), ('w', 'w'), ('P', 'p'), ('L', 'L'), ('d', 'd')];

impl Recipe {
    pub fn any(day: &Day, place: &str, rng: &mut Rng) -> Recipe {
        let all = RECIPES.map(Recipe).into_iter();
        pick(&Vec::from_iter(all.filter(|recipe| recipe.place() == place && recipe.suits(day))), rng)
    }

    pub fn place(self) -> &'static str {
        places_of(self.0).last().unwrap()
    }

    pub fn suits(self, day: &Day) -> bool {
        day.elements.contains(&places_of(self.0).len()) && self.0.len() <= day.parts
    }

    /// How many of its parts a win with these events does not use.
    pub fn unused(self, events: &str) -> usize {
        USES.map(|(part, event)| self.0.matches(part).count().saturating_sub(events.matches(event).count()))
            .iter()
            .sum()
    }

    pub fn sketch(self, day: &Day, rng: &mut Rng) -> Sketch {
        let has_water = self.0.contains('w');
        let height = pick(&[3, 4, 4, 4, 5, 5, 6], rng);
        let width = (day.area + rng.range(0, 6)) / height;
        let mut rows = vec!["?".repeat(width as usize); height as usize];
        if has_water {
            draw_pond(&mut rows, rng);
        }
        // Water is nothing to a long body, and a leaf is nothing to a short one.
        let more_cabbages = (day.parts - self.0.len()).min(if has_water { 1 } else { 2 });
        let length = if self.0.contains('L') {
            (3, 7)
        } else if has_water {
            (2, 3)
        } else {
            (2, 6)
        };
        let cabbages = "g".repeat(rng.range(0, more_cabbages as i32) as usize);
        Sketch::new(&rows, &(self.0.replace('N', "F").replace('w', "") + &cabbages), length, has_water).unwrap()
    }
}

/// One that is wide enough to matter seldom comes by chance.
fn draw_pond(rows: &mut [String], rng: &mut Rng) {
    let mut span = |room: usize| {
        let size = rng.range(2, 3);
        let first = rng.range(0, room as i32 - size);
        first as usize..(first + size) as usize
    };
    let (across, down) = (span(rows[0].len()), span(rows.len()));
    for row in &mut rows[down] {
        row.replace_range(across.clone(), &"w".repeat(across.len()));
    }
}
