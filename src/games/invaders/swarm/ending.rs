//! The last panel: how the play ended, and how far it got.

use super::rules::battle::{Battle, Phase};
use super::rules::hazard::Harm;
use super::rules::patch::CABBAGES;
use super::rules::stage::STAGES;
use super::view::{self, Show};
use crate::assets::sprites::{swarm_pests as pests, swarm_things as things};
use crate::console::{Ending, Outcome, Row};

const LOST_TICKS: u32 = 80;

fn cause(harm: Harm) -> Row {
    let (picture, words) = match harm {
        Harm::Bomb => (things::STING, "A sting got you."),
        Harm::Dive => (pests::DIVING_WASP, "A wasp dived on you."),
        Harm::Jet => (things::JET, "You were caught in a jet."),
        Harm::Puddle => (things::LUMP, "You were caught in the goo."),
        Harm::Slam => (things::WARNING, "You were squashed flat."),
        Harm::Landing => (pests::APHID, "The pests reached the hedges."),
    };
    Row::pictured(picture.frame(0), words)
}

pub fn of(battle: &Battle, show: &Show) -> Option<Ending> {
    let ending = match battle.phase {
        Phase::Lost(harm) => {
            let stage = battle.design();
            let foe =
                if battle.boss.is_some() { stage.boss.name.into() } else { format!("wave {}", battle.wave_number + 1) };
            let place = Row::pictured(view::boss_icon(battle.stage), format!("{}, {foe}", stage.name));
            Ending::new(Outcome::Lost, "Game over").row(cause(harm)).row(place).lingering(LOST_TICKS)
        }
        Phase::Won => {
            let grown = (STAGES.len() - battle.first_stage) * CABBAGES;
            let harvest = format!("{} of {grown} cabbages made the show.", battle.harvested);
            Ending::new(Outcome::Won, "Best in show!")
                .row(Row::pictured(things::CABBAGE.frame(0), harvest))
                .lingering(view::SHOW_TICKS)
        }
        _ => return None,
    };
    Some(ending.scored(match (&battle.cannons[..], show.chains) {
        ([first, second], _) => format!("{} + {}", second.score, first.score),
        (_, 1) => "1 chain".into(),
        (_, chains) => format!("{chains} chains"),
    }))
}
