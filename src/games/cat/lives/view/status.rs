//! What the player is told along the top: the score, the lives, the chain, the way ahead, and where this is.

use super::show::Show;
use crate::assets::sprites::lives_things as art;
use crate::console::font::text_width;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Screen, Style};
use crate::games::cat::lives::rules::chase::Chase;
use crate::games::cat::lives::rules::district::DISTRICTS;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::{Journey, Route};
use crate::games::cat::lives::rules::tuning::{DISTRICT_POINTS, LIVES, MOST_MULTIPLIER};
use crate::games::cat::view::signs::{HEIGHT, MARGIN_PIXELS, PADDING, draw_plate, draw_rainbow_timer};

const SCREEN: Rect = Screen::WIDE.area();
const WAY_PIXELS: i32 = 66;
/// The plates leave a gap over the cat, which would be lost against them.
const CHAIN_PLATE: Rect = Rect::new(100, MARGIN_PIXELS, 65, HEIGHT + 4);
/// A district is named for this far. The first waits until the missions have been listed.
const NAMED_PIXELS: i32 = 200;

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    draw_score(canvas, journey);
    draw_chain(canvas, journey, show);
    let plate = Rect::new(SCREEN.w - MARGIN_PIXELS - WAY_PIXELS, MARGIN_PIXELS, WAY_PIXELS, HEIGHT);
    if journey.route == Route::Home {
        draw_lives(canvas, plate.x - 2, journey.lives);
    }
    draw_plate(canvas, plate);
    match &journey.chase {
        Some(chase) => draw_vet_health(canvas, plate, chase),
        None => draw_way(canvas, plate, journey),
    }
    draw_banner(canvas, journey, show);
}

fn draw_score(canvas: &mut Canvas, journey: &Journey) {
    let digits = journey.runner.score.to_string();
    let (indent, room) = (PADDING.0 + art::FISH.width() + 2, 6 * digits.len().max(3) as i32);
    let plate = Rect::new(MARGIN_PIXELS, MARGIN_PIXELS, indent + room + PADDING.0 - 1, HEIGHT);
    draw_plate(canvas, plate);
    canvas.sprite(art::FISH, plate.x + PADDING.0 - 1, plate.y + PADDING.1);
    canvas.text(&digits, plate.right() - PADDING.0 - text_width(&digits), plate.y + PADDING.1, Colour::PAPER);
    draw_rainbow_timer(canvas, plate, journey.runner.poison_ticks, journey.breed.poison_ticks);
}

fn draw_lives(canvas: &mut Canvas, right: i32, lives: u32) {
    let pitch = art::LIFE.width() + 1;
    let width = LIVES as i32 * pitch + 7;
    draw_plate(canvas, Rect::new(right - width, MARGIN_PIXELS, width, HEIGHT));
    for life in 0..LIVES {
        let x = right - width + 4 + life as i32 * pitch;
        canvas.sprite(art::LIFE.frame(u32::from(life >= lives)), x, MARGIN_PIXELS + PADDING.1);
    }
}

/// The multiplier in large figures and the count beside it, over a bar that drains until the chain lapses.
fn draw_chain(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let (runner, plate) = (&journey.runner, CHAIN_PLATE);
    if runner.chain == 0 {
        return;
    }
    let colour = if runner.multiplier() == MOST_MULTIPLIER { Colour::YELLOW } else { Colour::PAPER };
    draw_plate(canvas, plate);
    let bar = Rect::new(plate.x + 2, plate.bottom() - 4, plate.w - 4, 2);
    canvas.fill(bar, Colour::PEAT);
    canvas.fill(Rect { w: between(0, bar.w, runner.chain_ticks, journey.breed.chain_ticks), ..bar }, colour);
    let hop = show.age_of(|event| matches!(event, Event::Bounced { .. })).map_or(0, |age| between(2, 0, age, 6));
    canvas.display_label(&format!("×{}", runner.multiplier()), plate.x + 15, plate.y + 2 - hop, colour);
    canvas.sprite(art::PIGEON_ICON, plate.x + 28, plate.y + 2);
    canvas.text(&runner.chain.min(999).to_string(), plate.x + 45, plate.y + PADDING.1, colour);
}

/// A paw walks from the district's emblem to what waits at its end.
fn draw_way(canvas: &mut Canvas, plate: Rect, journey: &Journey) {
    let (y, number) = (plate.centre().1, journey.district_number() as u32);
    let track = Rect::new(plate.x + 18, y, plate.w - 36, 1);
    let next = if journey.route == Route::Home {
        art::VET_ICON
    } else {
        art::DISTRICT.frame((number + 1) % DISTRICTS.len() as u32)
    };
    let walked = between(0, track.w, journey.runner.x(), journey.course.exit.unwrap_or(journey.course.length));
    canvas.fill(track, Colour::PEAT);
    canvas.fill(Rect { w: walked, ..track }, Colour::PINE);
    canvas.centred(art::DISTRICT.frame(number), plate.x + 9, y, Style::new());
    canvas.centred(next, plate.right() - 10, y, Style::new());
    canvas.centred(art::PAW, track.x + walked, y, Style::new());
}

fn draw_vet_health(canvas: &mut Canvas, plate: Rect, chase: &Chase) {
    let y = plate.centre().1;
    canvas.centred(art::VET_ICON, plate.right() - 10, y, Style::new());
    for pip in 0..chase.trick.passes.len() {
        let x = plate.right() - 23 - 10 * pip as i32;
        canvas.centred(art::VET_PIP.frame(u32::from(pip >= chase.health())), x, y, Style::new());
    }
}

fn draw_banner(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let (x, y) = (SCREEN.centre().0, 44);
    let named_from = if journey.leg == 0 { NAMED_PIXELS } else { 30 };
    if show.age_of(|event| event == Event::VetBeaten).is_some() {
        canvas.display_label("Got away!", x, y, Colour::YELLOW);
    } else if (named_from..named_from + NAMED_PIXELS).contains(&journey.runner.x()) && !journey.is_over() {
        canvas.display_label(journey.district().name, x, y, Colour::PAPER);
        if journey.leg > 0 {
            canvas.label(&format!("+{DISTRICT_POINTS}"), x, y + 17, Colour::YELLOW);
        }
    }
}
