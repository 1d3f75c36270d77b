//! The last panel: how the play ended, how far it got, and the missions.

use super::missions::{MISSIONS, Missions};
use super::rules::district::DISTRICTS;
use super::rules::journey::{Journey, Phase, Route};
use super::rules::kind::Kind;
use super::view::{self, Show};
use crate::assets::sprites::lives_things as things;
use crate::console::{Ending, Outcome, Row};

const LOST_TICKS: u32 = 70;

fn cause(kind: Option<Kind>) -> &'static str {
    match kind {
        None => "You fell off the roofs.",
        Some(Kind::Stack) => "You ran into a stack.",
        Some(Kind::Hanger) => "You flew too high, and bumped your head.",
        Some(Kind::Kite) => "A kite got you.",
        Some(Kind::Cargo) => "The crane's load swung into you.",
        Some(Kind::Spire) => "That spire was sharp.",
        Some(Kind::Steam) => "That steam was hot.",
        Some(Kind::Bat) => "A bat bit you. Pounce on it first!",
        Some(Kind::Net) => "You were netted.",
        Some(Kind::Vet) => "The vet caught you. Pounce from above!",
        Some(_) => "You fell short of the roof.",
    }
}

fn route_row(journey: &Journey) -> Row {
    let (district, count) = (journey.district(), DISTRICTS.len());
    if journey.route == Route::Endless {
        let words = format!("District {}: {}", journey.leg + 1, district.name);
        return Row::pictured(things::DISTRICT.frame(journey.district_number() as u32), words);
    }
    let emblems =
        (0..count).map(|number| things::DISTRICT.frame(if number <= journey.leg { number } else { count } as u32));
    Row {
        icons: emblems.chain([things::HOME_ICON]).collect(),
        ..Row::text(format!("District {} of {count}: {}", journey.leg + 1, district.name))
    }
}

fn missions_row(missions: &Missions) -> Row {
    let done = format!("{} of {} missions.", missions.done(), MISSIONS.len());
    let words = missions.until_next_cat().map_or(done.clone(), |more| format!("{done} A new cat in {more}."));
    Row::pictured(things::MISSION.frame(1), words)
}

pub fn of(journey: &Journey, show: &Show, missions: &Missions) -> Option<Ending> {
    let mut ending = match journey.phase {
        Phase::Lost(kind) => {
            let title = if journey.route == Route::Home { "No lives left" } else { "Me-ow!" };
            Ending::new(Outcome::Lost, title).row(Row::text(cause(kind))).row(route_row(journey)).lingering(LOST_TICKS)
        }
        Phase::Home => {
            let lives =
                if journey.lives == 1 { "on your last life".into() } else { format!("with {} lives", journey.lives) };
            let row = Row::pictured(things::HOME_ICON, format!("In time for breakfast, {lives}."));
            Ending::new(Outcome::Won, "Home!").row(row).lingering(view::HOMECOMING_TICKS)
        }
        _ => return None,
    };
    if missions.are_in_play() {
        ending = ending.row(missions_row(missions));
    }
    Some(ending.scored(format!("Best chain {}", show.best_chain)))
}
