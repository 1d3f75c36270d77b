//! The cat on screen: its pose at each moment, its halo after a crash, and the mark on what a pounce would hit.

use super::coats;
use super::show::Show;
use crate::assets::sprites::{self, cat as classic, lives_things as art};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Point, Recolour, Rect, Sprite, Style};
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::{Journey, Phase};
use crate::games::cat::lives::rules::runner::{Runner, Stance, pounce_zone};
use crate::games::cat::lives::rules::tuning::{self, MILLI};
use crate::games::cat::rules::tuning::{CAT_X_PIXELS, WARNING_TICKS};
use crate::games::cat::view::figure::{Face, Figure, Pose, SEAT_PIXELS, draw_stars};
use crate::games::cat::view::ribbon;

/// A running cat's paws are this far below the centre of its picture.
pub const PAWS_PIXELS: i32 = 8;
/// Where it sits if no roof is under it, with its head still in view.
const DOWN_IN_THE_STREET: i32 = 184;
const FRAME_TICKS: i32 = 3;
const BONK_TICKS: i32 = 8;
const SICK_TICKS: i32 = 50;
const REELING_PIXELS: i32 = 5;
const KNOCK_BACK_PIXELS: i32 = 18;

/// Of its picture, on screen.
pub fn centre(runner: &Runner) -> Point {
    let cat = Rect { x: CAT_X_PIXELS, ..runner.hit_box() };
    (cat.centre().0, cat.bottom() - PAWS_PIXELS)
}

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let (runner, coat) = (&journey.runner, coats::of(journey.breed));
    let (x, y) = centre(runner);
    match journey.phase {
        Phase::Starting(_) => {
            Figure::new((x, y + PAWS_PIXELS - SEAT_PIXELS), Pose::Sitting).draw_in(canvas, coat, show.clock())
        }
        Phase::Crashed(left) => draw_crash(canvas, (x, y), coat, tuning::CRASH_TICKS - left),
        Phase::Lost(_) => draw_last_crash(canvas, journey, show.over_ticks.min(60_000) as i32),
        _ => {
            draw_aim(canvas, journey);
            ribbon::draw(canvas, x, show.ribbon_pixels, |_| y);
            draw_moving(canvas, runner, show, coat);
            draw_halo(canvas, (x + 2, y - 17), runner.grace_ticks);
        }
    }
}

/// One of the whole figures, if the cat is doing anything that classic's cannot.
fn own_pose(runner: &Runner, show: &Show) -> Option<Sprite> {
    let frame = |sprite: Sprite, age: i32| sprite.frame_once(age / FRAME_TICKS);
    let change = show
        .latest(|event| matches!(event, Event::Leapt | Event::Landed { .. } | Event::Bounced { .. } | Event::Pounced));
    match (runner.stance, change.map(|effect| (effect.event, effect.age))) {
        (Stance::Pouncing { ticks: ticks @ ..=tuning::CURL_TICKS }, _) => {
            Some(sprites::TABBY_CURL.frame(ticks as u32 / 2))
        }
        (Stance::Pouncing { ticks }, _) => Some(sprites::TABBY_DIVE.frame(ticks as u32 / 3)),
        (Stance::Running { .. }, last) => {
            let landing = last.and_then(|(event, age)| {
                frame(sprites::TABBY_LAND, age).filter(|_| matches!(event, Event::Landed { .. }))
            });
            landing.or(Some(sprites::TABBY_RUN.frame(runner.x() as u32 * 2 / 9)))
        }
        (_, Some((Event::Bounced { perfect: true, .. }, age @ 6..))) => frame(sprites::TABBY_FLIP, age - 6),
        (_, Some((Event::Bounced { .. }, age))) => frame(sprites::TABBY_SPRING, age),
        _ => None,
    }
}

fn draw_moving(canvas: &mut Canvas, runner: &Runner, show: &Show, coat: &'static Recolour) {
    let (x, y) = centre(runner);
    let is_sick = show
        .age_of(|event| matches!(event, Event::Drank { bottle, .. } if bottle.is_harmful()))
        .is_some_and(|age| age < SICK_TICKS);
    canvas.turn_wheel(show.clock().wrapping_mul(if runner.poison_ticks > WARNING_TICKS { 7 } else { 2 }));
    let coat = if is_sick {
        Figure::QUEASY
    } else if runner.poison_ticks > 0 {
        &coats::GLOWING
    } else {
        coat
    };
    if let Some(sprite) = own_pose(runner, show) {
        canvas.centred(sprite, x, y, Style::new().recoloured(coat));
        return;
    }
    let pose = Pose::at_speed(runner.speed);
    let face = if is_sick {
        Face::Sick
    } else if runner.poison_ticks > WARNING_TICKS {
        Face::Gleeful
    } else {
        pose.face()
    };
    Figure { centre: (x, y), pose, face }.draw_in(canvas, coat, show.clock());
}

/// It shrinks as the cat's safety runs out.
fn draw_halo(canvas: &mut Canvas, (x, y): Point, ticks_left: i32) {
    if ticks_left > 0 {
        let halo = Rect::around(x, y, between(5, 15, ticks_left, WARNING_TICKS), 5);
        canvas.ellipse(halo.moved(0, 1), Colour::INK);
        canvas.ellipse(halo, Colour::YELLOW);
        canvas.fill(Rect::around(x, y, halo.w - 6, 1), Colour::AMBER);
    }
}

/// Over the spring that a pounce on this tick would hit.
fn draw_aim(canvas: &mut Canvas, journey: &Journey) {
    let (runner, cat) = (&journey.runner, journey.runner.hit_box());
    if runner.stance != Stance::Flying {
        return;
    }
    let springs =
        journey.course.things.iter().filter(|thing| thing.kind.spring().is_some() && !runner.has_used(thing.number));
    for thing in springs {
        let Some(now) = thing.seen_from(cat.x).filter(|now| now.area.y > cat.bottom() + 10) else { continue };
        let ticks = tuning::CURL_TICKS + 1 + (now.area.y - cat.bottom()) * MILLI / tuning::DIVE_MILLIPIXELS;
        let x = cat.x + ticks * journey.pace() / tuning::STEPS_A_PIXEL;
        if thing.seen_from(x).is_some_and(|then| pounce_zone(&then).overlaps(Rect { x, y: then.area.y, ..cat })) {
            canvas.centred(art::AIM, now.area.centre().0 - cat.x + CAT_X_PIXELS, now.area.y - 9, Style::new());
            return;
        }
    }
}

/// It reels back, and comes round to where it was. A somersault here would flash.
fn draw_crash(canvas: &mut Canvas, (x, y): Point, coat: &'static Recolour, age: i32) {
    if age < BONK_TICKS {
        canvas.centred(classic::BANG, x + 11, y, Style::new());
        Figure::new((x, y), Pose::Bonked).draw_in(canvas, coat, 0);
        return;
    }
    let part = between(0, 128, age - BONK_TICKS, tuning::CRASH_TICKS - BONK_TICKS);
    let (x, y) = (x - sine(part, REELING_PIXELS), y);
    Figure::new((x, y), Pose::Bonked).draw_in(canvas, coat, 0);
    draw_stars(canvas, (x + 2, y - 15), age);
}

/// It tumbles down to whatever is under it, and sits there seeing stars.
fn draw_last_crash(canvas: &mut Canvas, journey: &Journey, age: i32) {
    let (cat, coat, (x, y)) = (journey.runner.hit_box(), coats::of(journey.breed), centre(&journey.runner));
    let time = age - BONK_TICKS;
    if time < 0 {
        return draw_crash(canvas, (x, y), coat, age);
    }
    let spot = cat.centre().0 - KNOCK_BACK_PIXELS;
    let floors = journey
        .course
        .things
        .iter()
        .filter(|thing| thing.kind.touch().is_solid() && !journey.runner.has_used(thing.number));
    let under = floors.filter(|floor| (floor.home.x..floor.home.right()).contains(&spot) && floor.home.y >= cat.y);
    let seat = under.map(|floor| floor.home.y).min().unwrap_or(DOWN_IN_THE_STREET) - SEAT_PIXELS;
    let airborne = time.min(70);
    let (x, y) = (x - between(0, KNOCK_BACK_PIXELS, time, 22), y - airborne * 2 + airborne * airborne / 7);
    if y < seat || time < 12 && cat.y < DOWN_IN_THE_STREET {
        return Figure::new((x, y), Pose::Tumbling(-time / 5)).draw_in(canvas, coat, 0);
    }
    Figure::new((x, seat), Pose::Slumped).draw_in(canvas, coat, time as u32 / 2);
    draw_stars(canvas, (x + 1, seat - 13), time);
}
