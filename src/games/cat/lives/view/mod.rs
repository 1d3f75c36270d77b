//! The picture of Nine Lives. Nothing here changes the game.

mod coats;
mod hero;
mod home;
mod mission_plates;
mod particles;
mod roofs;
mod scenery;
mod show;
mod status;
mod things;
pub mod tips;
mod vet;

pub use mission_plates::mission_rows;
pub use show::{HOMECOMING_TICKS, Show};

use super::missions::Missions;
use super::rules::event::Event;
use super::rules::journey::{Journey, Phase};
use super::rules::kind::Kind;
use crate::console::motion::{between, sine};
use crate::console::outline::Outline;
use crate::console::{Canvas, Rect, wipe};
use crate::games::cat::rules::tuning::CAT_X_PIXELS;
use crate::games::cat::view::figure;

/// The cat runs this far while one district is wiped away, and as far while the next appears.
const WIPE_PIXELS: i32 = 40;

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show, missions: &Missions) {
    if journey.phase == Phase::Home {
        home::draw(canvas, journey, show);
        return;
    }
    let (x, clock) = (journey.runner.x(), show.clock());
    let scene = scenery::of(journey);
    scene.use_palette(canvas, clock);
    let shown = wipe::uncovered(if journey.leg == 0 { WIPE_PIXELS } else { x }, WIPE_PIXELS);
    canvas.within(shown, |canvas| {
        scene.draw_backdrop(canvas, x, clock);
        canvas.recede();
        canvas.shaken(0, shake(show), |canvas| {
            canvas.shifted(CAT_X_PIXELS - x, 0, |canvas| things::draw(canvas, journey, show));
        });
    });
    canvas.shifted(CAT_X_PIXELS - x, 0, |canvas| vet::draw(canvas, journey, show));
    if let Some(exit) = journey.course.exit {
        wipe::draw(canvas, x - exit, WIPE_PIXELS);
    }
    if journey.leg > 0 {
        wipe::draw(canvas, x, WIPE_PIXELS);
    }
    status::draw(canvas, journey, show);
    mission_plates::draw(canvas, missions, clock);
    canvas.shifted(CAT_X_PIXELS - x, 0, |canvas| particles::draw(canvas, journey, show));
    hero::draw(canvas, journey, show);
}

/// The cat on screen. After the last crash it takes in what was hit, and where the cat comes to rest.
pub fn focus(journey: &Journey, show: &Show) -> Rect {
    if journey.phase == Phase::Home {
        return home::focus(show);
    }
    let (x, y) = hero::centre(&journey.runner);
    let cat = figure::BOUNDS.moved(x, y.min(160));
    if let Phase::Lost(_) = journey.phase { Rect::new(cat.x - 20, cat.y, cat.w + 40, 180 - cat.y) } else { cat }
}

/// The outline of a cat on another journey, for a player whose own is at `own_x`.
pub fn ghost(journey: &Journey, own_x: i32) -> Option<Outline> {
    let (x, y) = hero::centre(&journey.runner);
    Outline::of_parts(&figure::GHOST, (x + journey.runner.x() - own_x, y))
}

/// A crash rattles the street. A pounce on the vet or on a roof presses it down once, since any step back would flicker.
fn shake(show: &Show) -> i32 {
    if let Some(age) = show.age_of(|event| matches!(event, Event::Crashed(_))) {
        return sine(age * 24, between(3, 0, age, 10));
    }
    let is_heavy = |event| match event {
        Event::Bounced { off, .. } => off.kind == Kind::Vet,
        _ => matches!(event, Event::Landed { pouncing: true, .. }),
    };
    show.age_of(is_heavy).map_or(0, |age| between(2, 0, age, 8))
}
