//! The caterpillar's part of a tick: steering, flinching, the step, and the ring that it closes.

use super::event::Event;
use super::field::Field;
use super::hazard::{BITE, Cause, PatchKind, SLIP};
use super::mutation_set::MutationSet;
use super::ring::Closing;
use super::tuning;
use crate::console::Input;
use crate::games::caterpillar::rules::grid::{Cell, Pose};
use crate::games::caterpillar::rules::player::STRIDE;

pub fn steer(field: &mut Field, input: Input) {
    let crawler = &mut field.plot.crawler;
    crawler.steering.read(input, crawler.caterpillar.heading, crawler.flinch_ticks > 0);
}

/// The ring that the head would close if it took these steps. No ring closes while it rides on the body.
pub fn closing_after(field: &Field, mutations: &MutationSet, steps: &[Cell]) -> Option<Closing> {
    let crawler = &field.plot.crawler;
    if crawler.riding_steps > 0 && steps.len() == 1 {
        return None;
    }
    let length = crawler.caterpillar.body.len() + steps.len().min(crawler.caterpillar.growing as usize);
    mutations.closing(&field.plot.bed, &crawler.traits, &crawler.path_after(steps), length)
}

pub fn crawl(field: &mut Field, mutations: &MutationSet, invincible: bool) {
    let crawler = &mut field.plot.crawler;
    if crawler.flinch_ticks == 0 {
        crawler.progress +=
            if crawler.is_dashing() { tuning::DASH_STEPS_PER_SECOND } else { crawler.traits.steps_per_second };
    }
    if crawler.progress < STRIDE {
        return;
    }
    let to = field.plot.next_move();
    let closing = closing_after(field, mutations, &[to.cell]);
    let is_bite = closing.is_some_and(|closing| closing.on_body && field.is_empty(&closing.ring));
    let cause = field.danger_at(to.cell).or(is_bite.then_some(BITE));
    let hurts = |cause: Cause| mutations.soften(field, field.plot.hit_by(cause)).segments > 0;
    let would_hurt = !invincible && field.plot.crawler.safe_ticks == 0 && cause.is_some_and(hurts);

    let crawler = &mut field.plot.crawler;
    if would_hurt && crawler.flinch_ticks < tuning::FLINCH_TICKS {
        if crawler.flinch_ticks == 0 {
            field.plot.events.push(Event::Flinched);
        }
        crawler.flinch_ticks += 1;
        return;
    }
    crawler.progress -= STRIDE;
    crawler.flinch_ticks = 0;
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
    let crawler = &mut plot.crawler;
    let is_riding = crawler.caterpillar.staying().any(|cell| cell == to.cell);
    // A turn that is pressed in a dash waits for its end.
    if !crawler.is_dashing() {
        crawler.steering.stepped(to.heading);
    }
    crawler.advance(to);
    crawler.riding_steps = if is_riding { crawler.riding_steps + 1 } else { 0 };
    if crawler.riding_steps > tuning::MOST_RIDING_STEPS {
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
