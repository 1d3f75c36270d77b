//! How the caterpillar feels, and the face and pose that show it.

use crate::assets::sprites::knot_hero as art;
use crate::console::{Sprite, TICKS_PER_SECOND};
use crate::games::caterpillar::knots::rules::{Attempt, Event, Food, Refusal};
use crate::games::caterpillar::rules::grid::Direction;

/// Each counts from the last press.
pub const STUCK_TICKS: u32 = 45;
const THINK_TICKS: u32 = 5 * TICKS_PER_SECOND;
const YAWN_TICKS: u32 = DOZE_TICKS - 100;
pub const DOZE_TICKS: u32 = 15 * TICKS_PER_SECOND;
const BLINK_EVERY: u32 = 170;

/// The frames of the head, and of its antennae.
pub const ROUND: u32 = 0;
pub const WIDE: u32 = 1;
pub const TALL: u32 = 2;
pub const UP: u32 = 0;
pub const SWEPT_LEFT: u32 = 1;
pub const SWEPT_RIGHT: u32 = 2;
pub const DROOPING: u32 = 3;
pub const CROOKED: u32 = 4;
pub const ALERT: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Eager,
    Chewing,
    Straining,
    Wincing,
    Worried,
    Thinking,
    Yawning,
    Dozing,
    Sour,
    Dizzy,
    Stuck,
    Joyful,
}

impl Mood {
    /// `event` is the last one, and `age` the ticks since.
    pub fn of(attempt: &Attempt, event: Option<Event>, age: u32) -> Mood {
        let (knot, position) = (&attempt.knot, attempt.position());
        let can_bite = |way: Direction| knot.food_at(position, position.head().toward(way)) == Some(Food::Cabbage);
        match (event, age) {
            _ if attempt.is_won() => Mood::Joyful,
            (Some(Event::Stepped { pushed: Some(_), .. } | Event::Refused(_, Refusal::Pot)), ..28) => Mood::Straining,
            (Some(Event::Refused(..)), ..26) => Mood::Wincing,
            (Some(Event::Stepped { ate: Some(Food::Cabbage), .. }), ..40) => Mood::Chewing,
            (Some(Event::Stepped { ate: Some(Food::Leaf), .. }), ..56) => Mood::Sour,
            (Some(Event::Stepped { ate: Some(Food::Drop), .. }), ..56) => Mood::Dizzy,
            (_, DOZE_TICKS..) => Mood::Dozing,
            (_, YAWN_TICKS..) => Mood::Yawning,
            _ if attempt.is_stuck() => Mood::Stuck,
            _ if knot.is_open_water(position, position.head()) => Mood::Worried,
            (_, THINK_TICKS..) => Mood::Thinking,
            _ if Direction::ALL.into_iter().any(can_bite) => Mood::Eager,
            _ => Mood::Calm,
        }
    }

    pub fn face(self, clock: u32, age: u32) -> Sprite {
        match self {
            Mood::Calm => art::FACE_CALM.frame((clock % BLINK_EVERY >= BLINK_EVERY - 7).into()),
            Mood::Eager => art::FACE_EAGER,
            Mood::Chewing => art::FACE_CHEW.frame(age / 8),
            Mood::Straining => art::FACE_STRAIN.frame(age / 7),
            Mood::Wincing => art::FACE_WINCE.frame(age / 13),
            Mood::Worried => art::FACE_WORRY.frame(clock / 24),
            Mood::Thinking => art::FACE_THINK.frame(age / 80),
            Mood::Yawning => art::FACE_YAWN.frame((YAWN_TICKS + 20..DOZE_TICKS - 20).contains(&age).into()),
            Mood::Dozing => art::FACE_DOZE.frame(clock / 64),
            Mood::Sour => art::FACE_SOUR.frame(age / 10),
            Mood::Dizzy => art::FACE_DIZZY.frame(age / 8),
            Mood::Stuck => art::FACE_STUCK.frame(clock / 40),
            Mood::Joyful => art::FACE_JOY.frame(age / 10),
        }
    }

    pub fn antennae(self, clock: u32) -> Sprite {
        let swaying = |ticks: u32| [UP, SWEPT_LEFT, UP, SWEPT_RIGHT][(clock / ticks % 4) as usize];
        let antennae = match self {
            Mood::Calm | Mood::Thinking => swaying(36),
            Mood::Chewing | Mood::Dizzy | Mood::Joyful => swaying(7),
            Mood::Eager | Mood::Worried => ALERT,
            Mood::Straining | Mood::Wincing | Mood::Sour => CROOKED,
            Mood::Yawning | Mood::Dozing | Mood::Stuck => DROOPING,
        };
        art::ANTENNAE.frame(antennae)
    }
}
