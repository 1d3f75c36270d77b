//! The vet on her flying bicycle, and the warnings of what she is about to do. All is in the course's coordinates.

use super::show::Show;
use crate::assets::sprites::{self, lives_things as art};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Point, Rect, Sprite, Style};
use crate::games::cat::lives::rules::chase::Chase;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::lives::rules::kind::Kind;
use crate::games::cat::lives::rules::motion::along;
use crate::games::cat::lives::rules::thing::Thing;
use crate::games::cat::lives::rules::tricks::{DART_PIXELS, PERCH, READY_AT, SWOOP_AT};
use crate::games::cat::rules::tuning::CAT_X_PIXELS;

/// From the centre of her hit box to that of her picture.
const LIFT_PIXELS: i32 = 2;
/// She draws her arm back while the cat runs this far, and follows through for as long.
const THROWING_PIXELS: i32 = 22;
/// After a hit she is squashed for the first of these, and is herself again after the last, when her next pass has begun.
const SQUASHED_TICKS: i32 = 16;
const DART_TICKS: i32 = 2;
const DAZED_TICKS: i32 = 76;

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let Some(chase) = &journey.chase else { return };
    let (runner, clock) = (&journey.runner, show.clock());
    let latest = |kind: Kind| journey.course.things.iter().rfind(|thing| thing.kind == kind);
    for thing in journey.course.things.iter().filter(|thing| thing.is_thrown() && !runner.has_used(thing.number)) {
        draw_mark(canvas, thing, runner.x());
    }
    if let Some(hit) = show.latest(|event| matches!(event, Event::Bounced { off, .. } if off.kind == Kind::Vet))
        && let Event::Bounced { off, .. } = hit.event
    {
        let (x, y) = off.area.centre();
        let (place, perch) = ((x + runner.hit_box().centre().0 - hit.at.0, y), (runner.x() + PERCH.0, PERCH.1));
        if hit.age < DAZED_TICKS || chase.health() == 0 {
            return draw_knocked(canvas, place, perch, hit.age, chase.health() == 0);
        }
    }
    let Some(vet) =
        latest(Kind::Vet).filter(|vet| !runner.has_used(vet.number)).and_then(|vet| vet.seen_from(runner.x()))
    else {
        return;
    };
    let (run, (x, y)) = (runner.x() - chase.pass_began, vet.area.centre());
    let is_returning =
        run > SWOOP_AT && along(chase.pass.route, run - 4).is_some_and(|before| before.0 < x - runner.x());
    canvas.centred(pose(chase, run, clock), x, y - LIFT_PIXELS, Style::new().flip_x(is_returning));
    if let Some(brolly) = latest(Kind::Brolly).and_then(|brolly| brolly_pose(brolly, journey, show)) {
        canvas.sprite(brolly, x - brolly.width() / 2, vet.area.y + 4 - brolly.height());
    }
    let left_edge = runner.x() - CAT_X_PIXELS;
    if (READY_AT + DART_PIXELS..SWOOP_AT).contains(&run) {
        canvas.centred(art::ALARM, x - 34, y - 14, Style::new());
    } else if x < left_edge - 20 && y > PERCH.1 && chase.pass.route.last().is_some_and(|&(_, end)| end.0 > 0) {
        canvas.centred(art::ALARM, left_edge + 10, y, Style::new());
    }
}

fn pose(chase: &Chase, run: i32, clock: u32) -> Sprite {
    let throw = chase.pass.throws.iter().map(|&(time, ..)| run - time).find(|since| since.abs() < THROWING_PIXELS);
    match (run, throw) {
        (SWOOP_AT.., _) => sprites::VET_SWOOP.frame(clock / 8),
        (READY_AT.., _) => sprites::VET_READY.frame(clock / 10),
        (_, Some(since)) => sprites::VET_LOB.frame(u32::from(since >= -3) + u32::from(since >= 8)),
        _ => sprites::VET_FLY.frame(clock / 7),
    }
}

/// Once it has been pounced on it is squashed, then inside out, and then gone.
fn brolly_pose(brolly: &Thing, journey: &Journey, show: &Show) -> Option<Sprite> {
    if !journey.runner.has_used(brolly.number) {
        return Some(sprites::VET_BROLLY);
    }
    let age = show.touch_age(brolly.number).filter(|&age| age < 2 * SQUASHED_TICKS)?;
    Some(sprites::VET_BROLLY.frame(if age < SQUASHED_TICKS / 2 { 1 } else { 2 }))
}

/// She is squashed where she was hit, and then knocked back to her perch. Beaten, she hangs there, and then drops.
fn draw_knocked(canvas: &mut Canvas, (x, y): Point, perch: Point, age: i32, is_beaten: bool) {
    let time = age - SQUASHED_TICKS;
    let sprite = match (time, is_beaten) {
        (..0, _) => sprites::VET_HIT,
        (_, true) => sprites::VET_FALL.frame(age as u32 / 15),
        (_, false) => sprites::VET_HIT.frame(1),
    };
    let drop = if is_beaten { between(0, 170, age - DAZED_TICKS, 4 * DART_TICKS) } else { 0 };
    let (x, y) = (between(x, perch.0, time, DART_TICKS), between(y, perch.1, time, DART_TICKS));
    canvas.centred(sprite, x, y - LIFT_PIXELS + drop, Style::new());
}

/// Brackets where something that has been thrown will cross the cat's path.
fn draw_mark(canvas: &mut Canvas, thing: &Thing, cat_x: i32) {
    if thing.seen_from(cat_x).is_none() || thing.home.x < cat_x + 12 {
        return;
    }
    let colour = if thing.kind.touch().can_crash() { Colour::CORAL } else { Colour::BLUSH };
    let mark = thing.home.inset(-2);
    for (y, tip) in [(mark.y, 1), (mark.bottom() - 1, -2)] {
        let parts =
            [Rect { y, h: 1, ..mark }, Rect::new(mark.x, y + tip, 1, 2), Rect::new(mark.right() - 1, y + tip, 1, 2)];
        for (margin, colour) in [(1, Colour::INK), (0, colour)] {
            for part in parts {
                canvas.fill(part.inset(-margin), colour);
            }
        }
    }
}
