//! The varieties of cabbage. Each owns its picture and its effect, so a new one is one entry here and a sprite.

use super::crawler::Crawler;
use super::grid::Cell;
use super::plot::Plot;
use super::tuning;
use crate::assets::{sounds::caterpillar as sounds, sprites::cabbages as art};
use crate::console::{Colour, Sound, Sprite};

#[derive(Debug)]
pub struct Variety {
    /// Its `kind` in a state line and in `[scatter]`.
    pub name: &'static str,
    /// In a sentence.
    pub called: &'static str,
    /// Its characters in a garden file. A cabbage's `rank` is the place of its own among them.
    pub symbols: &'static str,
    /// A good cabbage must be eaten to win; any other is deadly.
    pub good: bool,
    /// How the last panel explains the death, if a bite on the next step would kill.
    pub danger: fn(&Cabbage, &Plot) -> Option<&'static str>,
    /// Whether its danger comes and goes with the steps.
    pub timed: bool,
    /// Whether eating it makes a deadly cabbage safe.
    pub antidote: bool,
    pub points: u32,
    /// What it does to the caterpillar that eats it.
    pub effect: fn(&mut Crawler),
    pub sprite: Sprite,
    /// A picture that takes the place of `sprite` for now.
    pub guise: fn(&Cabbage, &Plot) -> Option<Sprite>,
    pub crumbs: [Colour; 2],
    pub sound: &'static Sound,
    /// Shown when the first one is eaten.
    pub notice: Option<&'static str>,
}

impl PartialEq for Variety {
    fn eq(&self, other: &Variety) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Variety {}

pub static VARIETIES: [&Variety; 9] =
    [&POISON, &PSYCHEDELIC, &GOOD, &GIANT, &PICKLE, &CHILLI, &PUMPKIN, &PARCEL, &SPROUT];

const PLAIN: Variety = Variety {
    name: "good",
    called: "a white cabbage",
    symbols: "g",
    good: true,
    danger: |_, _| None,
    timed: false,
    antidote: false,
    points: tuning::GOOD_POINTS,
    effect: grow,
    sprite: art::GOOD,
    guise: |_, _| None,
    crumbs: [Colour::WHITE, Colour::SPROUT],
    sound: &sounds::BITE,
    notice: None,
};

fn grow(crawler: &mut Crawler) {
    crawler.growing += tuning::GROWTH_CELLS;
}

pub static GOOD: Variety = PLAIN;

pub static POISON: Variety = Variety {
    name: "poison",
    called: "a poison cabbage",
    symbols: "x",
    good: false,
    danger: |_, plot| (plot.crawler.antidotes == 0).then_some("You ate a poison cabbage."),
    points: 0,
    effect: |crawler| crawler.antidotes = crawler.antidotes.saturating_sub(1),
    sprite: art::POISON,
    crumbs: [Colour::RED, Colour::VIOLET],
    ..PLAIN
};

pub static PSYCHEDELIC: Variety = Variety {
    name: "psychedelic",
    called: "a swirly one",
    symbols: "p",
    points: tuning::SPECIAL_POINTS,
    effect: |crawler| {
        grow(crawler);
        crawler.trip_ticks = tuning::TRIP_TICKS;
    },
    sprite: art::PSYCHEDELIC,
    crumbs: [Colour::wheel(8, 0), Colour::wheel(8, 8)],
    sound: &sounds::TRIP,
    notice: Some("Far out! Double points while it lasts."),
    ..PLAIN
};

pub static GIANT: Variety = Variety {
    name: "giant",
    called: "a giant",
    symbols: "G",
    points: tuning::SPECIAL_POINTS,
    effect: |crawler| crawler.growing += tuning::GIANT_GROWTH_CELLS,
    sprite: art::GIANT,
    crumbs: [Colour::MINT, Colour::JADE],
    sound: &sounds::GULP,
    notice: Some("Oof. Five segments more."),
    ..PLAIN
};

pub static PICKLE: Variety = Variety {
    name: "pickle",
    called: "a pickle",
    symbols: "k",
    antidote: true,
    effect: |crawler| {
        grow(crawler);
        crawler.antidotes += 1;
    },
    sprite: art::PICKLE,
    crumbs: [Colour::ICE, Colour::LIME],
    sound: &sounds::PUCKER,
    notice: Some("Pickled! You can eat one poison."),
    ..PLAIN
};

pub static CHILLI: Variety = Variety {
    name: "chilli",
    called: "a chilli",
    symbols: "c",
    points: tuning::SPECIAL_POINTS,
    effect: |crawler| {
        grow(crawler);
        crawler.hurry_steps = tuning::HURRY_STEPS;
    },
    sprite: art::CHILLI,
    crumbs: [Colour::YELLOW, Colour::AMBER],
    sound: &sounds::SIZZLE,
    notice: Some("Hot, hot, hot!"),
    ..PLAIN
};

/// How far through its cycle a pumpkin will be on the next step. The second rank is half a cycle on.
fn ripeness(cabbage: &Cabbage, plot: &Plot) -> u32 {
    (plot.steps + 1 + u32::from(cabbage.rank) * tuning::RIPENING_STEPS / 2) % tuning::RIPENING_STEPS
}

pub static PUMPKIN: Variety = Variety {
    name: "pumpkin",
    called: "a pumpkin",
    symbols: "rR",
    timed: true,
    danger: |cabbage, plot| (ripeness(cabbage, plot) >= tuning::RIPE_STEPS).then_some("That pumpkin was rotten."),
    points: tuning::SPECIAL_POINTS,
    sprite: art::PUMPKIN,
    guise: |cabbage, plot| Some(art::PUMPKIN_CYCLE.frame(ripeness(cabbage, plot) * 8 / tuning::RIPENING_STEPS)),
    crumbs: [Colour::AMBER, Colour::CREAM],
    ..PLAIN
};

fn is_wrapped(cabbage: &Cabbage, plot: &Plot) -> bool {
    plot.cabbages.iter().any(|other| other.variety == cabbage.variety && other.rank < cabbage.rank)
}

pub static PARCEL: Variety = Variety {
    name: "parcel",
    called: "a parcel",
    symbols: "123456789",
    danger: |cabbage, plot| is_wrapped(cabbage, plot).then_some("You bit a parcel out of turn."),
    points: tuning::SPECIAL_POINTS,
    sprite: art::PARCEL.frame(0),
    guise: |cabbage, plot| {
        Some(if is_wrapped(cabbage, plot) { art::HOLLY } else { art::PARCEL }.frame(cabbage.rank.into()))
    },
    crumbs: [Colour::YELLOW, Colour::WHITE],
    ..PLAIN
};

pub static SPROUT: Variety = Variety {
    name: "sprout",
    called: "a sprout",
    symbols: "b",
    effect: |crawler| crawler.shrink(tuning::SPROUT_SHRINK_CELLS),
    sprite: art::SPROUT,
    crumbs: [Colour::SKY, Colour::ICE],
    sound: &sounds::PUCKER,
    notice: Some("Bitter! Six segments fewer."),
    ..PLAIN
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cabbage {
    pub cell: Cell,
    pub variety: &'static Variety,
    pub rank: u8,
}

impl Cabbage {
    pub fn new(cell: Cell, variety: &'static Variety) -> Cabbage {
        Cabbage { cell, variety, rank: 0 }
    }

    pub fn from_symbol(cell: Cell, symbol: char) -> Option<Cabbage> {
        VARIETIES.iter().find_map(|&variety| Some(Cabbage { cell, variety, rank: variety.symbols.find(symbol)? as u8 }))
    }

    pub fn danger(&self, plot: &Plot) -> Option<&'static str> {
        (self.variety.danger)(self, plot)
    }
}
