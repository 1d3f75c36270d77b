//! Whole runs by bots with human limits. The xtask's figures come from this too.

use crate::console::{Button, Buttons, Input, Rng};
use crate::games::caterpillar::crawl::bot::{Bot, Shopper, Skill};
use crate::games::caterpillar::crawl::rules::mutation_set::MutationSet;
use crate::games::caterpillar::crawl::rules::route::{Stop, next_stops};
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::species::SPECIES;
use crate::games::caterpillar::crawl::rules::year::Year;

/// Its presses err by about 40 ms, which puts one turn in twelve in the wrong step.
pub const PRACTISED: Skill = Skill { reaction_ticks: 12, slips: Some(12), overlooks: Some(4), coils: true };

/// A run at the entrance of one of its gardens, which it has reached by the top gates.
pub fn run_at(garden: u32, length: u32, owned: MutationSet, seed: u64) -> Run {
    let mut route = vec![Stop::first(false, seed)];
    while route.len() < garden as usize {
        route.push(next_stops(&route, &mut Rng::new(route[route.len() - 1].seed))[0]);
    }
    Run::with(&SPECIES[0], Year(1), owned, route, length)
}

/// Plays a run to its end, or until `stop` holds. That sees it after each tick, with the tick's buttons.
pub fn play_until(mut run: Run, skill: Skill, shopper: Shopper, mut stop: impl FnMut(&Run, Buttons) -> bool) -> Run {
    let (mut bot, mut before, mut events) =
        (Bot::new(skill, shopper, run.route[0].seed), Buttons::default(), Vec::new());
    while !run.is_won() && run.death().is_none() {
        let held = bot.play(&run);
        events.clear();
        run.tick(Input::changing(before, held), &mut events);
        if stop(&run, held) {
            break;
        }
        before = held;
    }
    run
}

/// A line of a script, which lies within one garden and the screens that follow it.
pub struct Line {
    pub text: String,
    pub garden: u32,
}

/// A first year of the first species, and the script that plays it once the opening panel is dismissed.
pub fn script(seed: u64, skill: Skill, shopper: Shopper) -> (Run, Vec<Line>) {
    let mut ticks = Vec::new();
    let run = play_until(Run::new(&SPECIES[0], Year(1), seed), skill, shopper, |run, held| {
        ticks.push((run.round.stop.number, held));
        false
    });
    let line = |same: &[(u32, Buttons)]| {
        let (garden, held) = same[0];
        let names = Vec::from_iter(Button::ALL.into_iter().filter(|&button| held.has(button)).map(Button::name));
        Line { text: format!("{} {}", same.len(), names.join(" ")), garden }
    };
    (run, ticks.chunk_by(|one, other| one == other).map(line).collect())
}
