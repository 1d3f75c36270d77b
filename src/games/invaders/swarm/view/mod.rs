//! The picture of Swarm. Nothing here changes the game.

mod banners;
mod boss;
mod cannons;
mod chains;
mod hazards;
mod kinds;
mod particles;
mod patch;
mod pests;
mod prizes;
mod scenery;
mod show;
mod status;
mod warnings;

pub use boss::icon as boss_icon;
pub use prizes::SHOW_TICKS;
pub use show::Show;
use show::WIPE_TICKS;

use super::rules::battle::{Battle, Phase};
use super::rules::event::Event;
use super::rules::hazard::Harm;
use super::rules::tuning::{GROUND, HARVEST_TICKS};
use crate::console::motion::between;
use crate::console::{Canvas, Rect, Screen, wipe};

pub const SCREEN: Screen = Screen::WIDE;

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    if battle.phase == Phase::Won {
        prizes::draw(canvas, battle, show);
        wipe::draw(canvas, battle.ticks, WIPE_TICKS);
        return;
    }
    scenery::draw(canvas, battle, show);
    canvas.shaken(0, jolt(show), |canvas| {
        cannons::draw_shots(canvas, battle);
        patch::draw(canvas, battle, show);
        boss::draw(canvas, battle, show);
        chains::draw_halos(canvas, battle);
        pests::draw(canvas, battle, show);
    });
    particles::draw(canvas, battle, show);
    chains::draw(canvas, battle, show);
    warnings::draw(canvas, battle);
    status::draw(canvas, battle, show);
    banners::draw(canvas, battle, show);
    cannons::draw(canvas, battle, show);
    // These come last, so that nothing can hide one.
    hazards::draw(canvas, battle, show.clock);
    if battle.phase == Phase::Harvest {
        wipe::draw(canvas, battle.ticks - HARVEST_TICKS, WIPE_TICKS);
    } else if let Some(age) = show.age_of(|event| event == Event::StageBegan) {
        wipe::draw(canvas, age, WIPE_TICKS);
    }
}

/// A blow presses the play down once, since a rattle would flash.
fn jolt(show: &Show) -> i32 {
    let is_heavy =
        |event| matches!(event, Event::Fell { .. } | Event::Struck { harm: Harm::Slam, .. } | Event::BrokeOff { .. });
    show.age_of(is_heavy).map_or(0, |age| between(2, 0, age / 7, 1))
}

/// The first player's cannon, or whichever fell last.
pub fn focus(battle: &Battle) -> Rect {
    if battle.phase == Phase::Won {
        return prizes::FOCUS;
    }
    let last_fallen = battle.cannons.iter().filter(|_| battle.is_over()).min_by_key(|cannon| cannon.fallen_ticks);
    Rect::around(last_fallen.unwrap_or(&battle.cannons[0]).x, GROUND - 18, 24, 36)
}
