//! Caterpillar's picture. Nothing here changes the game.

mod body;
mod cover;
mod creatures;
mod decor;
mod features;
mod finale;
mod ground;
mod map;
mod scenery;
mod status;
mod trip;
mod weather;

pub use cover::draw_cover;
pub use decor::{Decor, Mark};
pub use finale::finale_ticks;
pub use map::{award, draw_map};
pub use status::clock;

use super::cabbage::Cabbage;
use super::duel::Duel;
use super::grid::{Cell, Direction};
use super::{Caterpillar, Fate, tuning};
use crate::assets::sprites::garden as art;
use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use body::Figure;

const CELL: i32 = 10;
const STATUS_HEIGHT: i32 = 10;

type Point = (i32, i32);

fn corner(cell: Cell) -> Point {
    (i32::from(cell.0) * CELL, STATUS_HEIGHT + i32::from(cell.1) * CELL)
}

fn centre(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

fn luck(cell: Cell, salt: i32) -> u32 {
    scatter([cell.0.into(), cell.1.into(), salt])
}

pub fn draw(game: &Caterpillar, canvas: &mut Canvas) {
    draw_garden(canvas, vec![(game, Figure::of(game))]);
    status::draw(canvas, game);
}

pub fn draw_duel(duel: &Duel, canvas: &mut Canvas) {
    let [first, second] = &duel.racers;
    draw_garden(canvas, vec![(first, Figure::of(first)), (second, Figure::of(second).rival())]);
    status::draw_duel(canvas, duel);
    if let Some(left) = tuning::DUEL_COUNTDOWN_TICKS.checked_sub(duel.round_ticks) {
        canvas.label(
            &format!("Round {} in {}", duel.results.len() + 1, left.div_ceil(30).max(1)),
            160,
            15,
            Colour::YELLOW,
        );
        for (racer, name) in duel.racers.iter().zip(["Player 1", "Player 2"]) {
            let (x, y) = centre(racer.plot.crawler.body[1]);
            canvas.label(name, x, y - 26, Colour::WHITE);
        }
    }
}

/// The garden and its cabbages are those of the first racer.
fn draw_garden(canvas: &mut Canvas, racers: Vec<(&Caterpillar, Figure)>) {
    let games: Vec<&Caterpillar> = racers.iter().map(|&(game, _)| game).collect();
    let Some(&(game, ref figure)) = racers.first() else { return };
    let (plot, garden, clock, head) = (&game.plot, &game.plot.garden, game.ticks, figure.head());
    // Outside a trip the wheel turns by whole hues, so that the caterpillar's greens can hold still on it.
    canvas.turn_wheel(if games.iter().any(|game| game.is_tripping()) { clock * 2 } else { clock / 8 * 16 });
    let scenery = game.decor.scenery.of(garden);
    scenery.draw_ground(canvas, garden, clock);
    canvas.recede();
    if let Some((game, figure)) = racers.iter().max_by_key(|(game, _)| game.decor.trip_reach) {
        trip::draw(canvas, game, &scenery.tones, figure.head());
    }
    canvas.layer(&scenery.fixtures);
    features::draw_moving(canvas, plot, &scenery.features, clock);
    games.iter().for_each(|game| game.decor.draw_under(canvas, clock));
    canvas.shaken(games.iter().map(|game| finale::shake(game)).max().unwrap_or(0), 0, |canvas| {
        for cabbage in &plot.cabbages {
            draw_cabbage(canvas, cabbage, (cabbage.variety.guise)(cabbage, plot), clock);
        }
        creatures::draw_slugs(canvas, game);
        if garden.night && game.fate.is_none() {
            weather::draw_night(canvas, game, &scenery.features, head);
        }
        for (game, figure) in racers {
            match game.fate {
                None => figure.draw(canvas, clock),
                Some((Fate::Escaped, tick)) => {
                    finale::draw_escape(canvas, figure, clock - tick, garden.farewell.is_some())
                }
                Some((Fate::Killed(peril), tick)) => finale::draw_death(canvas, figure, peril, clock - tick),
            }
        }
    });
    creatures::draw_birds(canvas, game, &scenery.features);
    weather::draw(canvas, garden.season, clock);
    if plot.is_clear() && game.fate.is_none() {
        draw_arrows(canvas, game);
    }
    games.iter().for_each(|game| game.decor.draw_over(canvas, clock));
}

fn draw_cabbage(canvas: &mut Canvas, cabbage: &Cabbage, guise: Option<Sprite>, clock: u32) {
    let (x, y) = corner(cabbage.cell);
    // The sway crosses the garden like a breeze.
    let frame = (clock + 1000 - (x + y / 2) as u32 / 3) / 20;
    canvas.ellipse(Rect::new(x + 1, y + 6, 10, 5), Recolour::SHADOW);
    canvas.centred(guise.unwrap_or(cabbage.variety.sprite.frame(frame)), x + CELL / 2, y + CELL / 2, Style::new());
}

/// An arrow bobs just inside each entrance that can be left by, and points through it.
fn draw_arrows(canvas: &mut Canvas, game: &Caterpillar) {
    let garden = &game.plot.garden;
    if garden.is_outside(game.plot.crawler.head()) {
        return;
    }
    for &entrance in &garden.entrances {
        let leads_out =
            |&way: &Direction| garden.is_outside(entrance.toward(way)) && garden.terrain(entrance).admits(way, true);
        let Some(out) = Direction::ALL.into_iter().find(leads_out) else { continue };
        let ((x, y), (right, down)) = (centre(entrance), out.offset());
        let away = 13 + sine((game.ticks % 256) as i32 * 6, 2);
        canvas.centred(art::ARROW, x - right * away, y - down * away, Style::new().turned(out as i32));
    }
}
