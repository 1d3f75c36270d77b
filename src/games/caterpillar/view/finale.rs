//! The endings: a death for each cause, and the change into a butterfly.

use super::figure::{Figure, Mood, UNIT};
use super::geometry::Point;
use super::skin::Skin;
use super::{body, butterfly, head, particles};
use crate::assets::sprites::caterpillar as art;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Rect, Style};
use crate::games::caterpillar::rules::event::Hazard;
use crate::games::caterpillar::rules::player::{Finish, Player};
use crate::games::caterpillar::rules::terrain::Terrain;

/// The picture holds still this long on the moment of death.
const HIT_STOP_TICKS: i32 = 8;
const GATHERED_TICK: i32 = 36;
const HATCHED_TICK: i32 = 78;

pub fn finale_ticks(finish: Finish) -> u32 {
    if finish == Finish::Escaped { 190 } else { 90 }
}

/// One thump. A longer shake would make the whole body flicker.
pub fn shake(player: &Player) -> i32 {
    if player.is_dead() && player.ticks_since_finish() < HIT_STOP_TICKS as u32 / 2 { 3 } else { 0 }
}

pub fn draw_death(canvas: &mut Canvas, player: &Player, figure: &mut Figure, hazard: Hazard) {
    let age = player.ticks_since_finish();
    let (x, y) = figure.head();
    figure.mood = Mood::Dead;
    figure.rippling = false;
    let time = (age as i32 - HIT_STOP_TICKS).max(0);
    if time == 0 {
        canvas.centred(art::IMPACT, x, y, Style::new());
    }
    match hazard {
        Hazard::Cabbage(..) | Hazard::Slug => wilt(canvas, figure, time),
        Hazard::OwnBody | Hazard::Rival | Hazard::Bird => {
            tumble(canvas, figure, segments_to_wound(player, hazard), time)
        }
    }
}

/// Poison runs down the body, and a small soul leaves.
fn wilt(canvas: &mut Canvas, figure: &mut Figure, time: i32) {
    let count = figure.segments.len() as i32;
    let since = |number: i32| time - number * 30 / count.max(10);
    for (segment, number) in figure.segments.iter_mut().zip(0..).filter(|(_, number)| since(*number) > 0) {
        segment.skin = Skin::Sick;
        segment.bulging = since(number) < 4;
    }
    body::draw(canvas, figure, 0);
    for (segment, number) in figure.segments.iter().zip(0..).step_by(2) {
        let (age, (x, y)) = (since(number) - 6, segment.at);
        if (0..30).contains(&age) {
            canvas.centred(
                art::BUBBLE.frame(age as u32 / 10),
                x + sine(age * 9 + number * 50, 2),
                y - 6 - age / 2,
                Style::new(),
            );
        }
    }
    if time > 24 {
        let (x, y) = figure.head();
        canvas.centred(
            art::SOUL.frame(time as u32 / 12),
            x + sine(time * 5, 3),
            y - 10 - (time - 24) / 2,
            Style::new(),
        );
    }
}

/// How many segments reach from the head to the one that was bitten or pecked.
fn segments_to_wound(player: &Player, hazard: Hazard) -> i32 {
    let caterpillar = &player.state.caterpillar;
    let wound = if hazard == Hazard::Bird { player.state.segment_on(Terrain::Seed) } else { Some(caterpillar.head()) };
    let wounded = caterpillar.body.iter().copied().zip(1..).skip(1).find(|&(cell, _)| Some(cell) == wound);
    wounded.map_or(2, |(_, count)| count)
}

/// The segments burst one after another from the tail, and stars circle the head. The first `kept` stay, to show the cause.
pub fn tumble(canvas: &mut Canvas, figure: &mut Figure, kept: i32, time: i32) {
    let count = figure.length() / UNIT + 1;
    let since = |behind: i32| time - 12 - (count - behind / UNIT) * 45 / count.max(15);
    let has_burst = |behind: i32| behind >= kept * UNIT && since(behind) > 0;
    let burst = Vec::from_iter(figure.segments.iter().copied().filter(|segment| has_burst(segment.behind)));
    figure.segments.retain(|segment| !has_burst(segment.behind));
    body::draw(canvas, figure, 0);
    // Scraps from every segment of a long body would be a flicker.
    for segment in burst.iter().filter(|segment| segment.behind / UNIT % (1 + count / 12) == 0) {
        particles::draw_scraps(canvas, segment.skin.scraps(figure.rival), segment.at, since(segment.behind));
    }
    let (x, y) = figure.head();
    if time > 0 {
        // The head lies on a body of its own colour, and this sets it apart.
        canvas.centred(art::BUMP, x, y, Style::new());
        head::draw(canvas, figure, 0);
        for angle in [0, 128].map(|star| time * 4 + star) {
            let star = art::STAR.frame((sine(angle, 3) < 0).into());
            canvas.centred(star, x + cosine(angle, 11), y - 19 + sine(angle, 2), Style::new());
        }
    }
}

/// The body winds itself into a chrysalis, which shivers, splits, and lets out a butterfly.
pub fn draw_escape(canvas: &mut Canvas, figure: &mut Figure, age: u32, flock: bool) {
    let (time, head) = (age as i32, figure.head());
    let (x, y) = (head.0.clamp(24, 296), head.1.clamp(40, 160));
    if time < GATHERED_TICK {
        figure.shorten(between(figure.length(), 0, time, GATHERED_TICK - 6));
        figure.taper();
        figure.mood = Mood::Happy;
        let hop = |from, to| between(0, to - from, time - (GATHERED_TICK - 8), 8);
        canvas.shifted(hop(head.0, x), hop(head.1, y), |canvas| body::draw(canvas, figure, 0));
        return;
    }
    let (chrysalis, wings) =
        if figure.rival { (art::HORNED_CHRYSALIS, art::SWALLOWTAIL) } else { (art::CHRYSALIS, art::BUTTERFLY) };
    let shadow = canvas.shadow();
    canvas.ellipse(Rect::around(x + 2, y + 11, 16, 6), shadow);
    if time < HATCHED_TICK {
        let ripe = time - GATHERED_TICK;
        draw_sparkles(canvas, (x, y), ripe, 6);
        let shiver = sine(ripe * ripe, ripe / 14);
        // It springs up from the shape of the head.
        let stretch = sine(between(192, 384, ripe, 10), 4);
        let style = Style::new().sized(chrysalis.width() - stretch, chrysalis.height() + 2 * stretch);
        canvas.centred(chrysalis.frame((ripe / 15) as u32), x + shiver, y - stretch, style);
        return;
    }
    if time < HATCHED_TICK + HIT_STOP_TICKS {
        canvas.centred(art::IMPACT, x, y - 4, Style::new());
    }
    canvas.centred(chrysalis.frame(3), x, y, Style::new());
    draw_sparkles(canvas, (x, y), time - HATCHED_TICK, 10);
    butterfly::draw_flight(canvas, wings, (x, y), time - HATCHED_TICK);
    if flock {
        butterfly::draw_flock(canvas, time - HATCHED_TICK);
    }
}

fn draw_sparkles(canvas: &mut Canvas, (x, y): Point, age: i32, count: i32) {
    for sparkle in (0..count).filter(|_| age < 30) {
        let (angle, reach) = (sparkle * 256 / count, 14 + (count + sparkle % 2 * count) * 3 / 2 * age / (age + 6));
        let star = art::STAR.frame((age + sparkle % 2 * 5).min(29) as u32 / 10);
        canvas.centred(star, x + cosine(angle, reach), y + sine(angle, reach), Style::new());
    }
}
