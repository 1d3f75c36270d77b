//! Every mission, in the order in which they are given. Those of a district come after one that leads there.

use crate::games::cat::lives::rules::event::Event::{self, *};
use crate::games::cat::lives::rules::journey::{Journey, Route};
use crate::games::cat::lives::rules::kind::Kind;
use crate::games::cat::lives::rules::tuning::{LIVES, MOST_MULTIPLIER};

pub struct Mission {
    /// Names it in `progress.toml`.
    pub key: &'static str,
    pub text: &'static str,
    pub goal: u32,
    pub step: Step,
}

/// Takes the progress so far, an event and the play just after it, and gives the progress now.
type Step = fn(u32, Event, &Journey) -> u32;

const fn mission(key: &'static str, text: &'static str, goal: u32, step: Step) -> Mission {
    Mission { key, text, goal, step }
}

fn count(so_far: u32, happened: bool) -> u32 {
    so_far + u32::from(happened)
}

/// The same, but back to nothing if it is spoilt.
fn streak(so_far: u32, happened: bool, spoilt: bool) -> u32 {
    if spoilt { 0 } else { count(so_far, happened) }
}

fn bounced(event: Event, kind: Kind) -> bool {
    matches!(event, Bounced { off, .. } if off.kind == kind)
}

fn chain(best: u32, event: Event, _: &Journey) -> u32 {
    if let Bounced { chain, .. } = event { best.max(chain) } else { best }
}

fn ate(event: Event) -> bool {
    matches!(event, Ate { .. })
}

fn ate_gold(so_far: u32, event: Event, _: &Journey) -> u32 {
    count(so_far, matches!(event, Ate { fish, .. } if fish.kind == Kind::GoldFish))
}

fn perfect(event: Event) -> bool {
    matches!(event, Bounced { perfect: true, .. })
}

fn beat_vet(event: Event, journey: &Journey, district: &str) -> u32 {
    u32::from(event == VetBeaten && journey.district().id == district)
}

fn endless_districts(best: u32, _: Event, journey: &Journey) -> u32 {
    if journey.route == Route::Endless { journey.leg as u32 } else { best }
}

pub static MISSIONS: [Mission; 36] = [
    mission("fish", "Eat 15 fish", 15, |n, event, _| count(n, ate(event))),
    mission("pigeons", "Pounce on 3 pigeons", 3, |n, event, _| count(n, bounced(event, Kind::Pigeon))),
    mission("washing", "Pounce on 3 washing lines", 3, |n, event, _| count(n, bounced(event, Kind::Line))),
    mission("chain-3", "Bounce 3 times without landing", 3, chain),
    mission("chimneys", "Land on top of 2 stacks", 2, |n, event, _| {
        count(n, matches!(event, Landed { on: Kind::Stack, .. }))
    }),
    mission("vet-1", "Beat the vet", 1, |n, event, _| count(n, event == VetBeaten)),
    mission("perfect", "Hit 3 bounces dead centre", 3, |n, event, _| count(n, perfect(event))),
    mission("poison", "Drink a poison", 1, |n, event, _| {
        count(n, matches!(event, Drank { bottle, .. } if !bottle.is_harmful()))
    }),
    mission("awnings", "Pounce on 6 awnings", 6, |n, event, _| count(n, bounced(event, Kind::Awning))),
    mission("balloons", "Pop 6 balloons", 6, |n, event, _| count(n, bounced(event, Kind::Balloon))),
    mission("gold", "Catch a crowned fish", 1, ate_gold),
    mission("chain-6", "Bounce 6 times without landing", 6, chain),
    mission("airborne-fish", "Eat 12 fish without landing", 12, |n, event, _| {
        streak(n, ate(event), matches!(event, Landed { .. } | Crashed(_)))
    }),
    mission("vet-2", "Beat the vet at the market", 1, |_, event, journey| beat_vet(event, journey, "market")),
    mission("smash", "Smash 3 things on poison", 3, |n, event, journey| {
        count(n, matches!(event, Smashed(_)) && journey.runner.poison_ticks > 0)
    }),
    mission("endless-2", "Cross 2 districts in Endless flight", 2, endless_districts),
    mission("gusts", "Ride 3 gusts", 3, |n, event, _| count(n, event == EnteredGust)),
    mission("buoys", "Pounce on 6 buoys", 6, |n, event, _| count(n, bounced(event, Kind::Buoy))),
    mission("times-9", "Eat 5 fish at ×9", 5, |n, event, journey| {
        count(n, ate(event) && journey.runner.multiplier() == MOST_MULTIPLIER)
    }),
    mission("vet-3", "Beat the vet at the harbour", 1, |_, event, journey| beat_vet(event, journey, "harbour")),
    mission("perfect-row", "Hit 3 in a row dead centre", 3, |n, event, _| {
        streak(n, perfect(event), matches!(event, Bounced { perfect: false, .. }))
    }),
    mission("careful-fish", "Eat 100 fish without a crash", 100, |n, event, _| {
        streak(n, ate(event), matches!(event, Crashed(_)))
    }),
    mission("bells", "Ring 8 bells", 8, |n, event, _| count(n, bounced(event, Kind::Bell))),
    mission("bats", "Pounce on 4 bats", 4, |n, event, _| count(n, bounced(event, Kind::Bat))),
    mission("chain-15", "Bounce 15 times without landing", 15, chain),
    mission("vet-4", "Turn the vet's brolly inside out", 1, |n, event, _| count(n, bounced(event, Kind::Brolly))),
    mission("score-2500", "Score 2500", 2500, |_, _, journey| journey.runner.score),
    mission("lids", "Pounce on 6 boiler lids", 6, |n, event, _| count(n, bounced(event, Kind::Lid))),
    mission("gold-5", "Catch 5 crowned fish", 5, ate_gold),
    mission("home", "Get home", 1, |n, event, _| count(n, event == CameHome)),
    mission("endless-5", "Cross 5 districts in Endless flight", 5, endless_districts),
    mission("vet-perfect", "Hit the vet dead centre 3 times", 3, |n, event, _| {
        count(n, perfect(event) && bounced(event, Kind::Vet))
    }),
    mission("chain-30", "Bounce 30 times without landing", 30, chain),
    mission("unhurt-harbour", "Reach the harbour with nine lives", 1, |_, event, journey| {
        u32::from(event == LeftDistrict(1) && journey.lives == LIVES)
    }),
    mission("score-7000", "Score 7000", 7000, |_, _, journey| journey.runner.score),
    mission("home-6", "Get home with 6 lives or more", 1, |_, event, journey| {
        u32::from(event == CameHome && journey.lives >= 6)
    }),
];
