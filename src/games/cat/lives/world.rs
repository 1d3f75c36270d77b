//! Nine Lives' part of a state line. Its boxes are hit boxes on screen.

use serde::Serialize;

use super::rules::journey::{Journey, Phase};
use super::rules::kind::{Body, Touch};
use super::rules::runner::Stance;
use super::rules::thing::Sighting;
use super::rules::tuning::{MILLI, STEPS_A_PIXEL, STREET_PIXELS};
use crate::console::{Rect, Screen};
use crate::games::cat::rules::tuning::CAT_X_PIXELS;

#[derive(Serialize)]
pub struct World {
    cat: Rect,
    speed: i32,
    state: &'static str,
    invincible: i32,
    ground: i32,
    /// It goes on past 5 in the endless flight.
    district: usize,
    place: &'static str,
    lives: u32,
    distance: i32,
    pace: i32,
    chain: u32,
    multiplier: u32,
    vet: Option<Vet>,
    roofs: Vec<Thing>,
    hazards: Vec<Thing>,
    springs: Vec<Thing>,
    gusts: Vec<Thing>,
    pickups: Vec<Thing>,
}

#[derive(Serialize)]
struct Vet {
    health: usize,
}

#[derive(Serialize)]
struct Thing {
    kind: &'static str,
    #[serde(flatten)]
    hit_box: Rect,
}

/// What can still be touched. Its box is cut to the screen's height, since much goes on beyond that.
fn on_screen(journey: &Journey) -> Vec<Sighting> {
    let (runner, screen) = (&journey.runner, Screen::WIDE.area());
    let things = journey.course.things.iter().filter_map(|thing| thing.seen_from(runner.x()));
    let seen = things.filter(|thing| runner.can_touch(thing)).filter_map(|thing| {
        let area = thing.area.moved(CAT_X_PIXELS - runner.x(), 0);
        let shown = area.intersection(screen)?;
        Some(Sighting { area: Rect { y: shown.y, h: shown.h, ..area }, ..thing })
    });
    seen.collect()
}

impl World {
    pub fn of(journey: &Journey) -> World {
        let (runner, seen) =
            (&journey.runner, if journey.phase == Phase::Home { Vec::new() } else { on_screen(journey) });
        let list = |belongs: fn(Touch) -> bool| {
            let things = seen.iter().filter(|thing| belongs(thing.touch));
            things.map(|thing| Thing { kind: thing.kind.traits().id, hit_box: thing.area }).collect()
        };
        World {
            cat: Rect { x: CAT_X_PIXELS, ..runner.hit_box() },
            speed: runner.speed,
            state: match (journey.phase, runner.stance) {
                (Phase::Starting(_), _) => "starting",
                (Phase::Crashed(_) | Phase::Lost(_), _) => "crashed",
                (Phase::Home, _) => "home",
                (_, Stance::Running { .. }) => "running",
                (_, Stance::Flying) => "flying",
                (_, Stance::Pouncing { .. }) => "pouncing",
            },
            invincible: runner.poison_ticks.max(runner.grace_ticks),
            ground: STREET_PIXELS,
            district: journey.leg + 1,
            place: journey.district().id,
            lives: journey.lives,
            distance: runner.x(),
            pace: journey.pace() * MILLI / STEPS_A_PIXEL,
            chain: runner.chain,
            multiplier: runner.multiplier(),
            vet: journey.chase.map(|chase| Vet { health: chase.health() }),
            roofs: list(Touch::is_solid),
            hazards: list(|touch| {
                touch == Touch::Harm || matches!(touch, Touch::Spring(spring) if spring.body == Body::Fierce)
            }),
            springs: list(|touch| matches!(touch, Touch::Spring(_))),
            gusts: list(|touch| touch == Touch::Lift),
            pickups: list(|touch| matches!(touch, Touch::Food { .. } | Touch::Bottle(_))),
        }
    }
}
