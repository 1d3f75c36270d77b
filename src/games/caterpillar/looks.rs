//! How each variety of cabbage looks, sounds and is described.

use super::rules::cabbage::{Cabbage, Variety, ripeness, steps_until_turning};
use super::rules::caterpillar::Caterpillar;
use super::rules::state::GardenState;
use super::rules::tuning;
use crate::assets::{sounds::caterpillar as sounds, sprites::cabbages as art};
use crate::console::{Colour, Sound, Sprite};

pub struct Look {
    /// Its name in a sentence.
    pub called: &'static str,
    /// Its line in a garden's help.
    pub help: &'static str,
    /// Shown when the first one is eaten.
    pub notice: Option<&'static str>,
    /// The notice ends early once this is false.
    pub notice_holds: fn(&Caterpillar) -> bool,
    /// What the last panel says if it kills.
    pub death: &'static str,
    /// The picture beside that.
    pub killer: Sprite,
    pub sprite: Sprite,
    /// For a variety that shows its state, the picture that takes the place of `sprite`.
    pub state_sprite: Option<fn(&Cabbage, &GardenState) -> Sprite>,
    /// For a variety that changes by itself, for how many more steps it stays as it is.
    pub count: Option<fn(&Cabbage, &GardenState) -> u32>,
    /// The light and the dark of the scraps that fly when it is bitten.
    pub crumbs: [Colour; 2],
    pub sound: &'static Sound,
}

pub fn look(variety: Variety) -> &'static Look {
    match variety {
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

static GOOD: Look = Look {
    called: "a white cabbage",
    help: "A white cabbage adds two segments.",
    notice: None,
    notice_holds: |_| true,
    death: "You ate a poison cabbage.",
    killer: art::POISON,
    sprite: art::GOOD,
    state_sprite: None,
    count: None,
    crumbs: [Colour::SPROUT, Colour::EMERALD],
    sound: &sounds::BITE,
};

static POISON: Look = Look {
    called: "a poison cabbage",
    help: "Spiky ones are poison, and kill.",
    sprite: art::POISON,
    crumbs: [Colour::RED, Colour::WINE],
    ..GOOD
};

static PSYCHEDELIC: Look = Look {
    called: "a swirly one",
    help: "Swirly ones double your points a while.",
    notice: Some("Far out! Double points while it lasts."),
    sprite: art::PSYCHEDELIC,
    crumbs: [Colour::wheel(9, 0), Colour::PLUM],
    sound: &sounds::TRIP,
    ..GOOD
};

static GIANT: Look = Look {
    called: "a giant",
    help: "A giant adds five segments.",
    notice: Some("Oof. Five segments more."),
    sprite: art::GIANT,
    crumbs: [Colour::MINT, Colour::TEAL],
    sound: &sounds::GULP,
    ..GOOD
};

static PICKLE: Look = Look {
    called: "a pickle",
    help: "A pickle lets you eat one poison.",
    notice: Some("Pickled! You can eat one poison."),
    notice_holds: |caterpillar| caterpillar.antidotes > 0,
    sprite: art::PICKLE,
    crumbs: [Colour::LIME, Colour::EMERALD],
    sound: &sounds::PUCKER,
    ..GOOD
};

static CHILLI: Look = Look {
    called: "a chilli",
    help: "A chilli speeds you up for 30 steps.",
    notice: Some("Hot, hot, hot!"),
    notice_holds: |caterpillar| caterpillar.hurry_steps > 0,
    sprite: art::CHILLI,
    crumbs: [Colour::YELLOW, Colour::CORAL],
    sound: &sounds::SIZZLE,
    ..GOOD
};

static PUMPKIN: Look = Look {
    called: "a pumpkin",
    help: "Rotten pumpkins kill. Numbers count steps.",
    death: "That pumpkin was rotten.",
    killer: art::ROTTEN_PUMPKIN,
    sprite: art::PUMPKIN,
    state_sprite: Some(|pumpkin, state| {
        art::PUMPKIN_CYCLE.frame(ripeness(pumpkin, state.steps) * 8 / tuning::RIPENING_STEPS)
    }),
    count: Some(|pumpkin, state| steps_until_turning(pumpkin, state.steps)),
    crumbs: [Colour::GOLD, Colour::CLAY],
    ..GOOD
};

static PARCEL: Look = Look {
    called: "a parcel",
    help: "Eat parcels in order. Out of turn kills.",
    death: "You bit a parcel out of turn.",
    killer: art::HOLLY.frame(1),
    sprite: art::PARCEL.frame(0),
    state_sprite: Some(|parcel, state| {
        let numbers = if state.is_deadly(parcel) { art::HOLLY } else { art::PARCEL };
        numbers.frame(parcel.rank.into())
    }),
    crumbs: [Colour::YELLOW, Colour::JADE],
    ..GOOD
};

static SPROUT: Look = Look {
    called: "a sprout",
    help: "A sprout takes six segments off.",
    notice: Some("Bitter! Six segments fewer."),
    sprite: art::SPROUT,
    crumbs: [Colour::ICE, Colour::BLUE],
    sound: &sounds::PUCKER,
    ..GOOD
};
