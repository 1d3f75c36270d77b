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
    pub sprite: Sprite,
    /// For a variety that shows its state, the picture that takes the place of `sprite`.
    pub state_sprite: Option<fn(&Cabbage, &GardenState) -> Sprite>,
    /// For a variety that changes by itself, for how many more steps it stays as it is.
    pub count: Option<fn(&Cabbage, &GardenState) -> u32>,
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
    sprite: art::GOOD,
    state_sprite: None,
    count: None,
    crumbs: [Colour::WHITE, Colour::SPROUT],
    sound: &sounds::BITE,
};

static POISON: Look = Look {
    called: "a poison cabbage",
    help: "Spiky ones are poison, and kill.",
    sprite: art::POISON,
    crumbs: [Colour::RED, Colour::VIOLET],
    ..GOOD
};

static PSYCHEDELIC: Look = Look {
    called: "a swirly one",
    help: "Swirly ones double your points a while.",
    notice: Some("Far out! Double points while it lasts."),
    sprite: art::PSYCHEDELIC,
    crumbs: [Colour::wheel(8, 0), Colour::wheel(8, 8)],
    sound: &sounds::TRIP,
    ..GOOD
};

static GIANT: Look = Look {
    called: "a giant",
    help: "A giant adds five segments.",
    notice: Some("Oof. Five segments more."),
    sprite: art::GIANT,
    crumbs: [Colour::MINT, Colour::JADE],
    sound: &sounds::GULP,
    ..GOOD
};

static PICKLE: Look = Look {
    called: "a pickle",
    help: "A pickle lets you eat one poison.",
    notice: Some("Pickled! You can eat one poison."),
    notice_holds: |caterpillar| caterpillar.antidotes > 0,
    sprite: art::PICKLE,
    crumbs: [Colour::ICE, Colour::LIME],
    sound: &sounds::PUCKER,
    ..GOOD
};

static CHILLI: Look = Look {
    called: "a chilli",
    help: "A chilli speeds you up for 30 steps.",
    notice: Some("Hot, hot, hot!"),
    notice_holds: |caterpillar| caterpillar.hurry_steps > 0,
    sprite: art::CHILLI,
    crumbs: [Colour::YELLOW, Colour::AMBER],
    sound: &sounds::SIZZLE,
    ..GOOD
};

static PUMPKIN: Look = Look {
    called: "a pumpkin",
    help: "Rotten pumpkins kill. Tags count the steps.",
    death: "That pumpkin was rotten.",
    sprite: art::PUMPKIN,
    state_sprite: Some(|pumpkin, state| {
        art::PUMPKIN_CYCLE.frame(ripeness(pumpkin, state.steps) * 8 / tuning::RIPENING_STEPS)
    }),
    count: Some(|pumpkin, state| steps_until_turning(pumpkin, state.steps)),
    crumbs: [Colour::AMBER, Colour::CREAM],
    ..GOOD
};

static PARCEL: Look = Look {
    called: "a parcel",
    help: "Eat parcels in order. Out of turn kills.",
    death: "You bit a parcel out of turn.",
    sprite: art::PARCEL.frame(0),
    state_sprite: Some(|parcel, state| {
        let numbers = if state.is_deadly(parcel) { art::HOLLY } else { art::PARCEL };
        numbers.frame(parcel.rank.into())
    }),
    crumbs: [Colour::YELLOW, Colour::WHITE],
    ..GOOD
};

static SPROUT: Look = Look {
    called: "a sprout",
    help: "A sprout takes six segments off.",
    notice: Some("Bitter! Six segments fewer."),
    sprite: art::SPROUT,
    crumbs: [Colour::SKY, Colour::ICE],
    sound: &sounds::PUCKER,
    ..GOOD
};
