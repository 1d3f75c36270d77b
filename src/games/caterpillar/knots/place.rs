//! Where a knot is set. Each chapter has its own place, with its own picture and tune.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Bench,
    Rockery,
    Pond,
    Orchard,
    Meadow,
}

/// In the order of the chapters.
pub const PLACES: [(&str, Place); 5] = [
    ("bench", Place::Bench),
    ("rockery", Place::Rockery),
    ("pond", Place::Pond),
    ("orchard", Place::Orchard),
    ("meadow", Place::Meadow),
];

impl Place {
    pub fn named(word: &str) -> Option<Place> {
        PLACES.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, place)| place)
    }
}
