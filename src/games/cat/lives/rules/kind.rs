//! Every kind of thing on a course, and what touching it does.

use super::tuning::{self, HIGH_BOUNCE_MILLIPIXELS, LOW_BOUNCE_MILLIPIXELS, MIDDLE_BOUNCE_MILLIPIXELS};
use crate::games::cat::rules::pickup::Kind as Bottle;
use crate::games::cat::rules::tuning::PICKUP_SIZE_PIXELS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Roof,
    Belt,
    Stack,
    Hanger,
    Kite,
    Cargo,
    Spire,
    Steam,
    Net,
    Gust,
    Pigeon,
    Line,
    Awning,
    Balloon,
    Buoy,
    Bell,
    Lid,
    Bat,
    Brolly,
    Vet,
    Fish,
    GoldFish,
    Poison,
    Potion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    /// Its top is run on, and its side is a crash.
    Ground {
        pace_percent: i32,
    },
    /// The same, but an invincible cat smashes it.
    Block,
    Harm,
    Lift,
    Spring(Spring),
    Food {
        points: u32,
    },
    Bottle(Bottle),
}

/// Something that a pounce bounces off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spring {
    pub launch: i32,
    pub points: u32,
    pub body: Body,
}

/// What a spring does to a cat that is not pouncing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Body {
    /// Nothing.
    Airy,
    /// It gives a falling cat a hop, even after it has been bounced on.
    Taut,
    /// It gives a falling cat a hop, and any other touch is a crash.
    Fierce,
}

/// How a piece's line places it, and how it then moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// It reaches the bottom of the screen.
    Built,
    /// It stands on the roof below.
    Standing,
    /// It reaches the top of the screen.
    Hanging,
    Still,
    Bobbing {
        pixels: i32,
    },
    Oncoming,
    Swinging,
    /// It rises out of the roof below as the cat draws near.
    Jet,
    /// It rides up on a jet.
    Riding,
}

pub struct Traits {
    /// Its word in pieces and in state lines.
    pub id: &'static str,
    pub touch: Touch,
    pub habit: Habit,
    /// Of its hit box. A side of 0 is set by where it is placed.
    pub size: (i32, i32),
}

const fn spring(launch: i32, body: Body) -> Touch {
    Touch::Spring(Spring { launch, points: tuning::BOUNCE_POINTS, body })
}

impl Kind {
    pub const ALL: [Kind; 24] = {
        use Kind::*;
        [
            Roof, Belt, Stack, Hanger, Kite, Cargo, Spire, Steam, Net, Gust, Pigeon, Line, Awning, Balloon, Buoy, Bell,
            Lid, Bat, Brolly, Vet, Fish, GoldFish, Poison, Potion,
        ]
    };

    pub const fn traits(self) -> Traits {
        const VET: Spring =
            Spring { launch: MIDDLE_BOUNCE_MILLIPIXELS, points: tuning::VET_POINTS, body: Body::Fierce };
        // It comes back with each pass, so it would be a well of points.
        const BROLLY: Spring = Spring { points: 0, body: Body::Airy, ..VET };
        let (id, touch, habit, size) = match self {
            Kind::Roof => ("roof", Touch::Ground { pace_percent: 100 }, Habit::Built, (0, 0)),
            Kind::Belt => ("belt", Touch::Ground { pace_percent: tuning::BELT_PACE_PERCENT }, Habit::Built, (0, 0)),
            Kind::Stack => ("stack", Touch::Block, Habit::Standing, (20, 0)),
            Kind::Hanger => ("hanger", Touch::Harm, Habit::Hanging, (20, 0)),
            Kind::Kite => ("kite", Touch::Harm, Habit::Bobbing { pixels: 12 }, (14, 14)),
            Kind::Cargo => ("cargo", Touch::Harm, Habit::Swinging, (22, 20)),
            Kind::Spire => ("spire", Touch::Harm, Habit::Standing, (10, 0)),
            Kind::Steam => ("steam", Touch::Harm, Habit::Jet, (14, 0)),
            Kind::Net => ("net", Touch::Harm, Habit::Still, (16, 16)),
            Kind::Gust => ("gust", Touch::Lift, Habit::Built, (0, 0)),
            Kind::Pigeon => ("pigeon", spring(LOW_BOUNCE_MILLIPIXELS, Body::Airy), Habit::Still, (16, 10)),
            Kind::Line => ("line", spring(MIDDLE_BOUNCE_MILLIPIXELS, Body::Taut), Habit::Still, (64, 6)),
            Kind::Awning => ("awning", spring(MIDDLE_BOUNCE_MILLIPIXELS, Body::Taut), Habit::Still, (44, 8)),
            Kind::Balloon => {
                ("balloon", spring(LOW_BOUNCE_MILLIPIXELS, Body::Airy), Habit::Bobbing { pixels: 9 }, (14, 14))
            }
            Kind::Buoy => ("buoy", spring(HIGH_BOUNCE_MILLIPIXELS, Body::Taut), Habit::Bobbing { pixels: 2 }, (22, 10)),
            Kind::Bell => ("bell", spring(HIGH_BOUNCE_MILLIPIXELS, Body::Airy), Habit::Still, (22, 20)),
            Kind::Lid => ("lid", spring(MIDDLE_BOUNCE_MILLIPIXELS, Body::Taut), Habit::Riding, (26, 8)),
            Kind::Bat => ("bat", spring(LOW_BOUNCE_MILLIPIXELS, Body::Fierce), Habit::Oncoming, (12, 8)),
            Kind::Brolly => ("brolly", Touch::Spring(BROLLY), Habit::Still, (40, 10)),
            Kind::Vet => ("vet", Touch::Spring(VET), Habit::Still, (26, 28)),
            Kind::Fish => ("fish", Touch::Food { points: tuning::FISH_POINTS }, Habit::Still, (18, 20)),
            Kind::GoldFish => ("gold-fish", Touch::Food { points: tuning::GOLD_FISH_POINTS }, Habit::Still, (18, 16)),
            Kind::Poison => ("poison", Touch::Bottle(Bottle::Poison), Habit::Still, (14, 16)),
            Kind::Potion => ("potion", Touch::Bottle(Bottle::Potion), Habit::Still, PICKUP_SIZE_PIXELS),
        };
        Traits { id, touch, habit, size }
    }

    pub fn touch(self) -> Touch {
        self.traits().touch
    }

    pub fn spring(self) -> Option<Spring> {
        if let Touch::Spring(spring) = self.touch() { Some(spring) } else { None }
    }
}

impl Touch {
    pub fn is_solid(self) -> bool {
        matches!(self, Touch::Ground { .. } | Touch::Block)
    }

    pub fn can_crash(self) -> bool {
        self.is_solid() || matches!(self, Touch::Harm | Touch::Spring(Spring { body: Body::Fierce, .. }))
    }
}
