//! Names for new levels. A name is a board, so two friends' first gardens should not have the same.

use crate::console::Rng;

const MOODS: [&str; 24] = [
    "Mossy", "Sunny", "Crooked", "Sleepy", "Muddy", "Dewy", "Tangled", "Hidden", "Breezy", "Prickly", "Leafy", "Foggy",
    "Lazy", "Wonky", "Rusty", "Tiny", "Grand", "Wild", "Quiet", "Merry", "Soggy", "Golden", "Windy", "Secret",
];
const PLACES: [&str; 16] = [
    "Corner", "Patch", "Plot", "Hollow", "Nook", "Acre", "Bank", "Border", "Lane", "Dell", "Row", "Bed", "Yard",
    "Copse", "Furrow", "Glade",
];

/// A copy keeps its original's name as the second part.
pub fn fresh_name(original: Option<&str>, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut pick = |words: &[&'static str]| words[rng.range(0, words.len() as i32 - 1) as usize];
    let mood = pick(&MOODS);
    format!("{mood} {}", original.map_or(pick(&PLACES), |name| name.trim_start_matches("The ")))
}
