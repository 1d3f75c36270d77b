//! The endings: a death for each cause, and the change into a butterfly.

use super::body;
use super::figure::{Figure, Mood, Skin};
use super::geometry::Point;
use crate::assets::sprites::caterpillar as art;
use crate::console::motion::{between, cosine, flung, scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::rules::event::Hazard;
use crate::games::caterpillar::rules::player::{Finish, Player};
use crate::games::caterpillar::rules::terrain::Terrain;

/// The picture holds still this long on the moment of death.
const HIT_STOP_TICKS: i32 = 8;
const GATHERED_TICK: i32 = 36;
const HATCHED_TICK: i32 = 78;
const SICK: Skin = Skin::Steady(13);
const SICK_HEAD: &Recolour = &Recolour::swapping(&[
    (Colour::SPROUT, Colour::BLUSH),
    (Colour::LIME, Colour::PINK),
    (Colour::LEAF, Colour::VIOLET),
]);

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
    let time = (age as i32 - HIT_STOP_TICKS).max(0);
    match hazard {
        Hazard::Cabbage(..) | Hazard::Slug => wilt(canvas, figure, time),
        Hazard::OwnBody | Hazard::Rival | Hazard::Bird => {
            tumble(canvas, figure, segments_to_wound(player, hazard), time)
        }
    }
    if time == 0 {
        canvas.centred(art::IMPACT.frame(age / 4), x, y, Style::new());
    }
}

/// Poison runs down the body, which shrivels behind it, and a small soul leaves.
fn wilt(canvas: &mut Canvas, figure: &mut Figure, time: i32) {
    let count = figure.segments.len() as i32;
    let since = |number: i32| time - number * 30 / count.max(10);
    for (segment, number) in figure.segments.iter_mut().zip(0..).filter(|(_, number)| since(*number) > 0) {
        segment.skin = SICK;
        segment.bulging = since(number) < 4;
    }
    if time > 30 {
        figure.shrivelled = true;
        figure.folds = Skin::Steady(12);
    }
    figure.head_colours = Some(SICK_HEAD);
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
        canvas.centred(art::SOUL.frame(time as u32 / 12), x + sine(time * 5, 3), y - 4 - (time - 24) / 2, Style::new());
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
fn tumble(canvas: &mut Canvas, figure: &mut Figure, kept: i32, time: i32) {
    let count = figure.segments.len() as i32;
    let since = |number: i32| time - 12 - (count - number) * 45 / count.max(15);
    let mut burst: Vec<(Point, i32)> = Vec::new();
    for number in kept..count {
        if since(number) > 0 {
            burst.push((figure.segments[number as usize].at, since(number)));
        }
    }
    figure.shorten(count as usize - burst.len());
    body::draw(canvas, figure, 0);
    for ((x, y), age) in burst.into_iter().filter(|&(_, age)| age < 18) {
        for scrap in 0..5 {
            let ((right, down), size) = (flung(scatter([x, y, scrap]), age, 14, 12), between(3, 0, age, 20));
            canvas.fill(
                Rect::new(x + right, y + down, size, size),
                if scrap % 2 == 0 { Colour::LIME } else { Colour::LEAF },
            );
        }
    }
    let (x, y) = figure.head();
    for star in 0..3 {
        let angle = time * 5 + star * 85;
        canvas.centred(art::STAR.frame(star as u32), x + cosine(angle, 10), y - 10 + sine(angle, 3), Style::new());
    }
}

/// The body winds itself into a chrysalis, which shivers, splits, and lets out a butterfly.
pub fn draw_escape(canvas: &mut Canvas, figure: &mut Figure, age: u32, flock: bool) {
    let (time, head) = (age as i32, figure.head());
    let (x, y) = (head.0.clamp(24, 296), head.1.clamp(40, 160));
    if time < GATHERED_TICK {
        figure.shorten(between(figure.segments.len() as i32, 1, time, GATHERED_TICK - 6) as usize);
        figure.mood = Mood::Chewing;
        let hop = |from, to| between(0, to - from, time - (GATHERED_TICK - 8), 8);
        canvas.shifted(hop(head.0, x), hop(head.1, y), |canvas| body::draw(canvas, figure, 0));
        return;
    }
    canvas.ellipse(Rect::around(x + 2, y + 9, 14, 5), Recolour::SHADOW);
    if time < HATCHED_TICK {
        let ripe = time - GATHERED_TICK;
        let shiver = sine(ripe * ripe, ripe / 14);
        canvas.centred(art::CHRYSALIS.frame((ripe / 15) as u32), x + shiver, y, Style::new());
        draw_sparkles(canvas, (x, y), ripe, 8);
        return;
    }
    canvas.centred(art::CHRYSALIS.frame(3), x, y, Style::new());
    draw_sparkles(canvas, (x, y), time - HATCHED_TICK, 28);
    draw_flight(canvas, (x, y), time - HATCHED_TICK);
    if flock {
        draw_flock(canvas, time - HATCHED_TICK);
    }
}

/// A butterfly for every garden of the year rises to meet the last.
fn draw_flock(canvas: &mut Canvas, time: i32) {
    for number in 0..24 {
        let noise = scatter([number, 11]);
        let (x, rest) = (8 + number * 13, 18 + (noise % 150) as i32);
        let style = Style::new().recoloured(Recolour::hue(number));
        let wings = art::SMALL_BUTTERFLY.frame((time + number * 5) as u32 / 12);
        canvas.centred(wings, x + sine(time * 2 + number * 70, 6), (rest + 170 - time * 3 / 2).max(rest), style);
    }
}

fn draw_flight(canvas: &mut Canvas, (x, y): Point, time: i32) {
    // It dries its wings, then crosses the garden and leaves by the far side.
    let across = if x < 160 { 1 } else { -1 };
    let place = |time: i32| {
        let flown = (time - 22).max(0);
        let rise = between(0, 12, time, 14) + between(0, y - 60, flown, 80);
        (x + across * (flown + flown * flown / 28), y - rise + sine(flown * 6, flown.min(24) / 2))
    };
    for back in (2..40).step_by(2).filter(|back| time - back > 22) {
        let born = (time - back) / 2 * 2;
        let ((x, y), noise) = (place(born), scatter([born]));
        let style = Style::new().recoloured(Recolour::hue(born / 2));
        canvas.centred(
            art::STAR.frame(back as u32 / 14),
            x + (noise % 9) as i32 - 4,
            y + (noise / 9 % 13) as i32 + back / 4,
            style,
        );
    }
    let (x, y) = place(time);
    let wings = art::BUTTERFLY.frame(if time < 22 { 0 } else { (time - 22) as u32 / 5 });
    let style = Style::new().sized(between(5, wings.width(), time, 14), between(12, wings.height(), time, 8));
    canvas.centred(wings, x + 4, y + 12, style.silhouette(Recolour::SHADOW));
    canvas.centred(wings, x, y, style);
}

fn draw_sparkles(canvas: &mut Canvas, (x, y): Point, age: i32, count: i32) {
    for sparkle in (0..count).filter(|_| age < 30) {
        let (right, down) = flung(scatter([sparkle, count]), age - age * age / 60, 20 + count, 0);
        canvas.centred(art::STAR.frame(age as u32 / 10), x + right, y + down, Style::new());
    }
}
