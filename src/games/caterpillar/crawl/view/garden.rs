//! A whole frame of a garden, from the ground up.

use super::cells::bounds;
use super::hazards;
use super::rings;
use super::show::Show;
use super::{banner, boss, gates, hero, pests, shelf, trip};
use crate::console::{Canvas, Colour};
use crate::games::caterpillar::crawl::rules::hazard::MarkKind;
use crate::games::caterpillar::crawl::rules::pest::Pest;
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::view::figure::Figure;
use crate::games::caterpillar::view::{features, weather};

pub fn draw(canvas: &mut Canvas, run: &Run, show: &Show) {
    let (round, plot) = (&run.round, &run.round.field.plot);
    let (garden, clock) = (&plot.bed.garden, round.ticks);
    let (scenery, mut figure) = (show.scenery.of(garden), hero::figure(run, show));

    scenery.use_palette(canvas, clock);
    let wheel_turn = show.clock.wrapping_mul(2);
    canvas.turn_wheel(wheel_turn);
    scenery.draw_ground(canvas, clock);
    trip::draw(canvas, show.trip, scenery, &show.lawn, clock);
    show.effects.draw_under(canvas, round);
    if let Some(preview) = show.preview {
        rings::draw_preview(canvas, preview, &plot.bed, wheel_turn);
    }
    canvas.layer(&scenery.fixtures);
    features::draw_lamps_and_flaps(canvas, garden, &scenery.features, clock);
    gates::draw(canvas, round, clock);
    if show.tips.is_teaching(run) {
        rings::draw_guide(canvas, plot, clock);
    }
    hazards::draw_patches(canvas, plot);
    for mark in &plot.marks {
        hazards::draw_mark(canvas, mark, clock);
    }
    if let Some(falling) = &scenery.climate.weather {
        weather::draw(canvas, falling, clock);
    }
    draw_actors(canvas, run, show, &mut figure);

    show.effects.draw_over(canvas, figure.head());
    shelf::draw(canvas, run);
    if let Some(boss) = &round.field.boss {
        boss::draw_count(canvas, boss);
    }
    gates::draw_words(canvas, round);
    banner::draw(canvas, round);
}

/// What is on the ground goes under the caterpillar, and what is in the air goes over it.
fn draw_actors(canvas: &mut Canvas, run: &Run, show: &Show, figure: &mut Figure) {
    let (field, plot) = (&run.round.field, &run.round.field.plot);
    let mut pests: Vec<&Pest> = field.pests.iter().collect();
    pests.sort_unstable_by_key(|pest| (pest.flying, pest.cell.1, pest.serial));
    let (walkers, fliers) = pests.split_at(pests.partition_point(|pest| !pest.flying));

    if let Some(boss) = &field.boss {
        boss::draw_ground(canvas, boss, plot);
    }
    hero::draw_thread(canvas, run);
    hazards::draw_food(canvas, &plot.food, plot.clock, run.round.ticks);
    if let Some(boss) = field.boss.as_ref().filter(|boss| !boss::is_on_top(boss)) {
        boss::draw(canvas, boss, plot);
    }
    for pest in walkers {
        pests::draw(canvas, pest, plot.clock);
    }
    hero::draw(canvas, run, figure, run.round.ticks);
    if let Some(preview) = show.preview {
        rings::draw_knot(canvas, preview, Colour::YELLOW);
    }
    for pest in fliers {
        pests::draw(canvas, pest, plot.clock);
    }
    if let Some(boss) = field.boss.as_ref().filter(|boss| boss::is_on_top(boss)) {
        boss::draw(canvas, boss, plot);
    }
    for shot in &plot.shots {
        hazards::draw_shot(canvas, shot);
    }
    for mark in plot.marks.iter().filter(|mark| mark.kind == MarkKind::Boot) {
        hazards::draw_boot(canvas, bounds(mark.cells), mark.ticks_left as i32);
    }
}
