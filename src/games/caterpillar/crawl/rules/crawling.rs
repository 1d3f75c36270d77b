//! The caterpillar's part of a tick: the step, what it runs into, and the ring that it closes.

use super::event::Event;
use super::field::Field;
use super::hazard::{BITE, Cause, PatchKind, SLIP};
use super::mutation_set::MutationSet;
use super::ring::Closing;
use crate::games::caterpillar::rules::grid::{Cell, Pose};

/// The ring that the head would close if it took these steps. No ring closes while it rides on the body.
pub fn closing_after(field: &Field, mutations: &MutationSet, steps: &[Cell]) -> Option<Closing> {
    let crawler = &field.plot.crawler;
    if crawler.riding_steps > 0 && steps.len() == 1 {
        return None;
    }
    let length = crawler.length_after(steps.len());
    mutations.closing(&field.plot.bed, &crawler.traits, &crawler.path_after(steps), length)
}

pub fn crawl(field: &mut Field, mutations: &MutationSet, invincible: bool) {
    if !field.plot.crawler.tick_stride() {
        return;
    }
    let to = field.plot.next_move();
    let closing = closing_after(field, mutations, &[to.cell]);
    let is_bite = closing.is_some_and(|closing| closing.on_body && field.is_empty(&closing.ring));
    let cause = field.danger_at(to.cell).or(is_bite.then_some(BITE));
    let hurts = |cause: Cause| mutations.soften(field, field.plot.hit_by(cause)).segments > 0;
    let would_hurt = !invincible && field.plot.crawler.safe_ticks == 0 && cause.is_some_and(hurts);

    if would_hurt && field.plot.crawler.flinch() {
        if field.plot.crawler.flinch_ticks == 1 {
            field.plot.events.push(Event::Flinched);
        }
        return;
    }
    if let Some(cause) = cause {
        field.plot.hurt(cause);
    }
    // The ring comes first, so that it holds exactly what it was shown to hold.
    if let Some(closing) = closing {
        field.coil(closing.ring);
    }
    step(field, to);
}

fn step(field: &mut Field, to: Pose) {
    let plot = &mut field.plot;
    plot.crawler.step(to);
    if plot.crawler.has_slipped() {
        plot.hurt(SLIP);
    }
    match plot.food.iter().position(|food| food.cell == to.cell) {
        Some(at) if plot.food[at].is_good() => plot.eat(at),
        Some(at) => _ = plot.food.remove(at),
        None => {}
    }
    for patch in plot.patches.iter_mut().filter(|patch| matches!(patch.kind, PatchKind::Strand(_))) {
        patch.cells.remove(to.cell);
    }
    plot.events.push(Event::Stepped);
}
