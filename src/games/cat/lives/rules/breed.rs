//! The cats. All fly alike, so that one proof covers them and they share a board. Each has one small knack.

use super::tuning;

#[derive(Debug, PartialEq, Eq)]
pub struct Breed {
    pub id: &'static str,
    pub name: &'static str,
    pub knack: &'static str,
    pub grace_ticks: i32,
    pub poison_ticks: i32,
    pub chain_ticks: i32,
    pub perfect_pixels: i32,
    /// How much further off it catches a fish.
    pub paw_pixels: i32,
    /// A potion does not end its chain.
    pub stomachs_potion: bool,
}

const PLAIN: Breed = Breed {
    id: "",
    name: "",
    knack: "",
    grace_ticks: tuning::GRACE_TICKS,
    poison_ticks: tuning::POISON_TICKS,
    chain_ticks: tuning::CHAIN_TICKS,
    perfect_pixels: tuning::PERFECT_PIXELS,
    paw_pixels: 0,
    stomachs_potion: false,
};

pub static BREEDS: [Breed; 6] = [
    Breed {
        id: "ginger",
        name: "Ginger",
        knack: "Lucky: safe for longer after losing a life.",
        grace_ticks: 190,
        ..PLAIN
    },
    Breed {
        id: "soot",
        name: "Soot",
        knack: "A witch's cat: poison lasts half as long again.",
        poison_ticks: 360,
        ..PLAIN
    },
    Breed { id: "snow", name: "Snow", knack: "Long paws: catches fish from further off.", paw_pixels: 8, ..PLAIN },
    Breed {
        id: "cocoa",
        name: "Cocoa",
        knack: "Iron stomach: a potion never ends a chain.",
        stomachs_potion: true,
        ..PLAIN
    },
    Breed { id: "smoke", name: "Smoke", knack: "Patient: a chain waits a second longer.", chain_ticks: 240, ..PLAIN },
    Breed {
        id: "rosie",
        name: "Rosie",
        knack: "A dancer: perfect bounces come more easily.",
        perfect_pixels: 5,
        ..PLAIN
    },
];
