//! A whole frame, from the ground up.

use super::effects::Effects;
use super::figure::{Figure, UNIT};
use super::geometry::centre;
use super::scenery::{NIGHTFALL_TICKS, Scenery, SceneryCache};
use super::{
    animation, body, cabbages, countdown, counters, creatures, features, finale, night, status, trip, weather,
};
use crate::assets::sprites::terrain as art;
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Mask, Point, Style};
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::grid::{Direction, Pose};
use crate::games::caterpillar::rules::player::{Finish, Player};
use crate::games::caterpillar::rules::state::GardenState;

/// All that is drawn for one player.
struct Actor<'a> {
    player: &'a Player,
    effects: &'a Effects,
    figure: Figure,
}

impl<'a> Actor<'a> {
    fn new(player: &'a Player, effects: &'a Effects) -> Actor<'a> {
        Actor { player, effects, figure: animation::figure(player, effects) }
    }
}

pub fn draw_solo(canvas: &mut Canvas, player: &Player, effects: &Effects, scenery: &SceneryCache) {
    draw_garden(canvas, &mut [Actor::new(player, effects)], scenery.of(&player.state.garden), |canvas| {
        status::draw(canvas, player)
    });
}

pub fn draw_duel(canvas: &mut Canvas, duel: &Duel, effects: &[Effects; 2]) {
    let mut actors = [0, 1].map(|number| Actor::new(&duel.players[number], &effects[number]));
    actors[1].figure.rival = true;
    for actor in &mut actors {
        actor.figure.banded = false;
    }
    draw_garden(canvas, &mut actors, Scenery::of_duel(&duel.players[0].state.garden), |canvas| {
        status::draw_duel(canvas, duel)
    });
    countdown::draw(canvas, duel);
}

/// A garden that is being made, which may not be fit to play. Nothing is hidden by night.
pub fn draw_draft(canvas: &mut Canvas, state: &GardenState, has_head: bool, scenery: &SceneryCache, clock: u32) {
    let (scenery, player) = (scenery.of(&state.garden), Player { ticks: clock, ..Player::new(state.clone()) });
    scenery.use_palette(canvas, clock.saturating_add(NIGHTFALL_TICKS as u32));
    canvas.turn_wheel(clock * 2);
    scenery.draw_ground(canvas, clock);
    canvas.layer(&scenery.fixtures);
    features::draw_moving(canvas, state, &scenery.features, clock);
    draw_pieces(canvas, &player, None);
    for scattered in &state.cabbages[state.garden.planted.len()..] {
        let (x, y) = centre(scattered.cell);
        canvas.label("?", x + 4, y - 7, Colour::YELLOW);
    }
    if has_head {
        let start = state.caterpillar.pose();
        let ahead = Pose { cell: start.cell.toward(start.heading), ..start };
        body::draw(canvas, &animation::between_steps(&state.caterpillar, ahead, UNIT * 7 / 10), clock);
    }
}

/// The garden and its cabbages are those of the first actor.
fn draw_garden(canvas: &mut Canvas, actors: &mut [Actor], scenery: &Scenery, draw_status: impl FnOnce(&mut Canvas)) {
    let (first, head) = (actors[0].player, actors[0].figure.head());
    let (state, garden, clock) = (&first.state, &first.state.garden, first.ticks);

    scenery.use_palette(canvas, clock);
    canvas.turn_wheel(clock * 2);
    let widest_trip = actors.iter().max_by_key(|actor| actor.effects.trip.reach);
    if !widest_trip.is_some_and(|actor| actor.effects.trip.covers_screen()) {
        scenery.draw_ground(canvas, clock);
    }
    if let Some(actor) = widest_trip {
        trip::draw(canvas, actor.effects.trip, garden, &scenery.tones, actor.figure.head(), clock);
    }
    canvas.layer(&scenery.fixtures);
    if let Some(lamps) = &scenery.lamps {
        lamps.light_ground(canvas, head);
    }
    features::draw_moving(canvas, state, &scenery.features, clock);
    creatures::draw_warning(canvas, first, &scenery.features);
    if first.finish.is_none() {
        counters::draw_by_seed(canvas, state, &scenery.features);
    }
    for actor in actors.iter() {
        actor.effects.draw_under(canvas, clock);
    }

    let shake = actors.iter().map(|actor| finale::shake(actor.player)).max().unwrap_or(0);
    let lamps = scenery.lamps.as_ref().filter(|_| first.finish.is_none());
    let visible = lamps.map(|lamps| lamps.visible(head, clock as i32, NIGHTFALL_TICKS));
    canvas.shaken(shake, 0, |canvas| draw_pieces(canvas, first, visible.as_ref()));
    if let Some(falling) = scenery.climate.weather.as_ref().filter(|_| garden.season.is_some()) {
        weather::draw(canvas, falling, clock);
    }
    // A caterpillar in the top row is taller than its cell, and must not go under the shelf.
    draw_status(canvas);
    canvas.shaken(shake, 0, |canvas| {
        for actor in actors.iter_mut() {
            draw_caterpillar(canvas, actor.player, &mut actor.figure);
        }
    });

    creatures::draw_birds(canvas, first, &scenery.features);
    if state.is_clear() && first.finish.is_none() {
        draw_exit_arrows(canvas, state, clock);
    }
    for actor in actors.iter() {
        actor.effects.draw_over(canvas, clock);
    }
}

/// At night each shows whole if its middle is `visible`, and otherwise not at all.
fn draw_pieces(canvas: &mut Canvas, player: &Player, visible: Option<&Mask>) {
    let is_seen = |at: Point| visible.is_none_or(|visible| visible.contains(at));
    let state = &player.state;
    if let Some(visible) = visible {
        night::draw_glints(canvas, state, visible, player.ticks);
    }
    cabbages::draw_all(canvas, state, player.ticks, is_seen);
    creatures::draw_slugs(canvas, player, is_seen);
    counters::draw_on_cabbages(canvas, state, is_seen);
}

fn draw_caterpillar(canvas: &mut Canvas, player: &Player, figure: &mut Figure) {
    match player.finish {
        None => body::draw(canvas, figure, player.ticks),
        Some(Finish::Escaped) => {
            let ends_story = player.state.garden.farewell.is_some();
            finale::draw_escape(canvas, figure, player.ticks_since_finish(), ends_story);
        }
        Some(Finish::Killed(hazard)) => finale::draw_death(canvas, player, figure, hazard),
    }
}

/// An arrow bobs just inside each entrance that can be left by, and points through it.
fn draw_exit_arrows(canvas: &mut Canvas, state: &GardenState, clock: u32) {
    let garden = &state.garden;
    if garden.is_outside(state.caterpillar.head()) {
        return;
    }
    for &entrance in &garden.entrances {
        let leads_out =
            |&way: &Direction| garden.is_outside(entrance.toward(way)) && garden.terrain(entrance).admits(way, true);
        let Some(out) = Direction::ALL.into_iter().find(leads_out) else { continue };
        let ((x, y), (right, down)) = (centre(entrance), out.offset());
        let away = 13 + sine((clock % 256) as i32 * 6, 2);
        canvas.centred(art::ARROW, x - right * away, y - down * away, Style::new().turned(out as i32));
    }
}
