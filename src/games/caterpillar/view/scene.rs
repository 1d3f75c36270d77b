//! A whole frame, from the ground up.

use super::effects::Effects;
use super::figure::Figure;
use super::geometry::centre;
use super::scenery::{Scenery, SceneryCache};
use super::{
    animation, body, cabbages, countdown, counters, creatures, features, finale, night, status, trip, weather,
};
use crate::assets::sprites::garden as art;
use crate::console::motion::sine;
use crate::console::{Canvas, Style};
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::grid::Direction;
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
    draw_garden(canvas, &mut [Actor::new(player, effects)], scenery.of(&player.state.garden));
    status::draw(canvas, player);
}

pub fn draw_duel(canvas: &mut Canvas, duel: &Duel, effects: &[Effects; 2]) {
    let mut actors = [0, 1].map(|number| Actor::new(&duel.players[number], &effects[number]));
    actors[1].figure.dress_as_rival();
    draw_garden(canvas, &mut actors, Scenery::of_duel(&duel.players[0].state.garden));
    status::draw_duel(canvas, duel);
    countdown::draw(canvas, duel);
}

/// The garden and its cabbages are those of the first actor.
fn draw_garden(canvas: &mut Canvas, actors: &mut [Actor], scenery: &Scenery) {
    let (first, head) = (actors[0].player, actors[0].figure.head());
    let (state, garden, clock) = (&first.state, &first.state.garden, first.ticks);

    // Outside a trip the wheel turns by whole hues, so that the caterpillar's greens can hold still on it.
    let tripping = actors.iter().any(|actor| actor.player.is_tripping());
    canvas.turn_wheel(if tripping { clock * 2 } else { clock / 8 * 16 });
    // The scenery holds the season's spare entries, whose colours are set anew for each frame.
    if let Some(season) = garden.season {
        weather::ground_tint(canvas, season);
    }
    let widest_trip = actors.iter().max_by_key(|actor| actor.effects.trip.reach);
    if !widest_trip.is_some_and(|actor| actor.effects.trip.covers_screen()) {
        scenery.draw_ground(canvas, clock);
    }
    if let Some(actor) = widest_trip {
        trip::draw(canvas, actor.effects.trip, garden, &scenery.tones, actor.figure.head(), clock);
    }
    canvas.layer(&scenery.fixtures);
    features::draw_moving(canvas, state, &scenery.features, clock);
    for actor in actors.iter() {
        actor.effects.draw_under(canvas, clock);
    }

    let shake = actors.iter().map(|actor| finale::shake(actor.player)).max().unwrap_or(0);
    canvas.shaken(shake, 0, |canvas| {
        cabbages::draw_all(canvas, state, clock);
        creatures::draw_slugs(canvas, first);
        counters::draw_on_cabbages(canvas, state);
        if garden.night && first.finish.is_none() {
            night::draw(canvas, state, &scenery.features, head, clock);
        }
        for actor in actors.iter_mut() {
            draw_caterpillar(canvas, actor.player, &mut actor.figure);
        }
    });

    creatures::draw_birds(canvas, first, &scenery.features);
    if first.finish.is_none() {
        counters::draw_on_seed(canvas, state, &scenery.features);
    }
    weather::draw(canvas, garden.season, clock);
    if state.is_clear() && first.finish.is_none() {
        draw_exit_arrows(canvas, state, clock);
    }
    for actor in actors.iter() {
        actor.effects.draw_over(canvas, clock);
    }
}

fn draw_caterpillar(canvas: &mut Canvas, player: &Player, figure: &mut Figure) {
    match player.finish {
        None if canvas.is_hurried() => {
            for segment in &mut figure.segments {
                segment.bulging = false;
            }
            body::draw(canvas, figure, 0);
        }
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
