//! The last panel: how the run ended, its route and its build.

use super::rules::run::Run;
use super::rules::tuning;
use super::view::{self, art};
use crate::assets::sprites::crawl_things as things;
use crate::console::{Ending, Outcome, Row, Sprite};
use crate::games::caterpillar::view::clock;

const DEATH_TICKS: u32 = 100;

/// For a garden that was not reached.
fn icon_ahead(number: u32) -> Sprite {
    if number.is_multiple_of(tuning::GARDENS_PER_SEASON) { things::BOSS_AHEAD } else { things::STOP_AHEAD }
}

pub fn of(run: &Run) -> Option<Ending> {
    let (mut ending, remark) = match run.death() {
        Some(cause) => {
            let row = Row::pictured(art::cause_picture(cause), cause.words);
            (Ending::new(Outcome::Lost, "Squashed!").row(row).lingering(DEATH_TICKS), "(half)".into())
        }
        None if run.is_won() => {
            let (title, ticks) =
                if run.is_complete() { ("Wings!", view::HATCHING_TICKS) } else { ("Cocooned", view::SPINNING_TICKS) };
            (Ending::new(Outcome::Won, title).lingering(ticks), format!("in {}", clock(run.tally.ticks)))
        }
        None => return None,
    };
    let names = Vec::from_iter(run.route.iter().map(|stop| stop.name()));
    let route = format!("Garden {} of {}: {}", names.len(), tuning::GARDENS, names.join(", "));
    let icons = run.route.iter().map(art::stop_icon).chain((names.len() as u32 + 1..=tuning::GARDENS).map(icon_ahead));
    ending = ending.row(Row { icons: icons.collect(), ..Row::text(route) });
    let build = Vec::from_iter(run.mutations.iter().map(|mutation| mutation.name));
    if !build.is_empty() {
        let icons = run.mutations.iter().map(art::mutation_segment).collect();
        ending = ending.row(Row { icons, ..Row::text(format!("Mutations: {}", build.join(", "))) });
    }
    Some(ending.scored(remark))
}
