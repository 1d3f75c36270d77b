//! The varieties of cabbage, and what each does. How they look and sound is in `looks.rs`.

use super::caterpillar::Caterpillar;
use super::grid::Cell;
use super::tuning;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variety {
    Poison,
    Psychedelic,
    Good,
    Giant,
    Pickle,
    Chilli,
    Pumpkin,
    Parcel,
    Sprout,
}

pub struct VarietyRules {
    /// Its `kind` in a state line and in `[scatter]`.
    pub name: &'static str,
    /// Its characters in a garden file. A cabbage's `rank` is the index of its character here.
    pub symbols: &'static str,
    /// Whether it must be eaten to win.
    pub good: bool,
    /// Whether a bite on the next step would kill.
    pub deadly: fn(&Cabbage, &Situation) -> bool,
    /// Whether `deadly` depends on the count of steps.
    pub timed: bool,
    /// Whether eating it makes a poison safe.
    pub antidote: bool,
    pub points: u32,
    /// What it does to the caterpillar that eats it.
    pub effect: fn(&mut Caterpillar),
}

/// All that can decide whether a cabbage is deadly.
pub struct Situation<'a> {
    pub cabbages: &'a [Cabbage],
    pub steps: u32,
    pub antidotes: u32,
}

impl Variety {
    /// In the order in which a garden file's `[scatter]` places them.
    pub const ALL: [Variety; 9] = {
        use Variety::*;
        [Poison, Psychedelic, Good, Giant, Pickle, Chilli, Pumpkin, Parcel, Sprout]
    };

    pub fn rules(self) -> &'static VarietyRules {
        match self {
            Variety::Poison => &POISON,
            Variety::Psychedelic => &PSYCHEDELIC,
            Variety::Good => &GOOD,
            Variety::Giant => &GIANT,
            Variety::Pickle => &PICKLE,
            Variety::Chilli => &CHILLI,
            Variety::Pumpkin => &PUMPKIN,
            Variety::Parcel => &PARCEL,
            Variety::Sprout => &SPROUT,
        }
    }

    pub fn name(self) -> &'static str {
        self.rules().name
    }

    pub fn is_good(self) -> bool {
        self.rules().good
    }
}

fn grow(caterpillar: &mut Caterpillar) {
    caterpillar.growing += tuning::GROWTH_CELLS;
}

const GOOD: VarietyRules = VarietyRules {
    name: "good",
    symbols: "g",
    good: true,
    deadly: |_, _| false,
    timed: false,
    antidote: false,
    points: tuning::GOOD_POINTS,
    effect: grow,
};

const POISON: VarietyRules = VarietyRules {
    name: "poison",
    symbols: "x",
    good: false,
    deadly: |_, situation| situation.antidotes == 0,
    points: 0,
    effect: |caterpillar| caterpillar.antidotes = caterpillar.antidotes.saturating_sub(1),
    ..GOOD
};

const PSYCHEDELIC: VarietyRules = VarietyRules {
    name: "psychedelic",
    symbols: "p",
    points: tuning::SPECIAL_POINTS,
    effect: |caterpillar| {
        grow(caterpillar);
        caterpillar.trip_ticks = tuning::TRIP_TICKS;
    },
    ..GOOD
};

const GIANT: VarietyRules = VarietyRules {
    name: "giant",
    symbols: "G",
    points: tuning::SPECIAL_POINTS,
    effect: |caterpillar| caterpillar.growing += tuning::GIANT_GROWTH_CELLS,
    ..GOOD
};

const PICKLE: VarietyRules = VarietyRules {
    name: "pickle",
    symbols: "k",
    antidote: true,
    effect: |caterpillar| {
        grow(caterpillar);
        caterpillar.antidotes += 1;
    },
    ..GOOD
};

const CHILLI: VarietyRules = VarietyRules {
    name: "chilli",
    symbols: "c",
    points: tuning::SPECIAL_POINTS,
    effect: |caterpillar| {
        grow(caterpillar);
        caterpillar.hurry_steps = tuning::HURRY_STEPS;
    },
    ..GOOD
};

const PUMPKIN: VarietyRules = VarietyRules {
    name: "pumpkin",
    symbols: "rR",
    timed: true,
    deadly: |pumpkin, situation| ripeness(pumpkin, situation.steps) >= tuning::RIPE_STEPS,
    points: tuning::SPECIAL_POINTS,
    ..GOOD
};

/// How far through its cycle a pumpkin will be on the next step. Rank 1 is half a cycle ahead of rank 0.
pub fn ripeness(pumpkin: &Cabbage, steps: u32) -> u32 {
    (steps + 1 + u32::from(pumpkin.rank) * tuning::RIPENING_STEPS / 2) % tuning::RIPENING_STEPS
}

/// For how many more steps a pumpkin stays ripe, or stays rotten.
pub fn steps_until_turning(pumpkin: &Cabbage, steps: u32) -> u32 {
    let ripeness = ripeness(pumpkin, steps);
    if ripeness < tuning::RIPE_STEPS { tuning::RIPE_STEPS - ripeness } else { tuning::RIPENING_STEPS - ripeness }
}

const PARCEL: VarietyRules = VarietyRules {
    name: "parcel",
    symbols: "123456789",
    deadly: |parcel, situation| {
        situation.cabbages.iter().any(|other| other.variety == parcel.variety && other.rank < parcel.rank)
    },
    points: tuning::SPECIAL_POINTS,
    ..GOOD
};

const SPROUT: VarietyRules = VarietyRules {
    name: "sprout",
    symbols: "b",
    effect: |caterpillar| caterpillar.shrink(tuning::SPROUT_SHRINK_CELLS),
    ..GOOD
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cabbage {
    pub cell: Cell,
    pub variety: Variety,
    /// A parcel's number less one, or a pumpkin's phase.
    pub rank: u8,
}

impl Cabbage {
    pub fn new(cell: Cell, variety: Variety) -> Cabbage {
        Cabbage { cell, variety, rank: 0 }
    }

    pub fn from_symbol(cell: Cell, symbol: char) -> Option<Cabbage> {
        for variety in Variety::ALL {
            if let Some(rank) = variety.rules().symbols.find(symbol) {
                return Some(Cabbage { cell, variety, rank: rank as u8 });
            }
        }
        None
    }

    pub fn is_good(&self) -> bool {
        self.variety.is_good()
    }
}
