//! What each day of the week asks for, and where it is set.

use std::ops::RangeInclusive;

use super::criteria::ELEMENTS;
use crate::console::Rng;

pub struct Day {
    pub steps: RangeInclusive<usize>,
    /// No two days overlap, so every week gets harder.
    pub difficulty: RangeInclusive<usize>,
    /// The least that it has.
    pub wrong_turns: usize,
    pub elements: RangeInclusive<usize>,
    /// The most that it has.
    pub positions: usize,
    /// The most that it has, but for the body and the way out.
    pub parts: usize,
    /// The least cells of its sketch.
    pub area: i32,
}

pub const WEEK: [Day; 7] = [
    Day { steps: 8..=12, difficulty: 0..=14, wrong_turns: 0, elements: 1..=1, positions: 180, parts: 4, area: 18 },
    Day { steps: 11..=15, difficulty: 15..=16, wrong_turns: 0, elements: 1..=2, positions: 360, parts: 4, area: 21 },
    Day { steps: 13..=17, difficulty: 17..=18, wrong_turns: 1, elements: 1..=2, positions: 500, parts: 5, area: 23 },
    Day { steps: 14..=19, difficulty: 19..=19, wrong_turns: 1, elements: 1..=2, positions: 700, parts: 5, area: 24 },
    Day { steps: 15..=21, difficulty: 20..=21, wrong_turns: 2, elements: 1..=2, positions: 900, parts: 6, area: 25 },
    Day { steps: 16..=24, difficulty: 22..=23, wrong_turns: 3, elements: 2..=2, positions: 1200, parts: 6, area: 26 },
    Day { steps: 18..=28, difficulty: 24..=32, wrong_turns: 4, elements: 2..=2, positions: 1600, parts: 7, area: 27 },
];

/// Monday to Friday see every place once. The bench has nothing to mix, so it is never at the weekend.
pub fn places(yesterday: &str, rng: &mut Rng) -> Vec<&'static str> {
    let all = ELEMENTS.map(|(place, _)| place);
    loop {
        let (mut weekdays, mut weekend) = (all.to_vec(), all[1..].to_vec());
        rng.shuffle(&mut weekdays);
        rng.shuffle(&mut weekend);
        if weekdays[0] != yesterday && weekdays[4] != weekend[0] {
            return [&weekdays, &weekend[..2]].concat();
        }
    }
}
