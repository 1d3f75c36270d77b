//! Whole runs by bots with human limits. The xtask's figures come from this too.

use crate::console::{Buttons, Input};
use crate::games::caterpillar::crawl::bot::{Bot, Shopper, Skill};
use crate::games::caterpillar::crawl::rules::run::Run;

/// Its presses err by about 40 ms, which puts one turn in twelve in the wrong step.
pub const PRACTISED: Skill = Skill { reaction_ticks: 12, slips: Some(12), overlooks: Some(4), coils: true };

/// Plays a run to its end. `watch` sees it after each tick, with that tick's buttons.
pub fn play(mut run: Run, skill: Skill, shopper: Shopper, mut watch: impl FnMut(&Run, Buttons)) -> Run {
    let (mut bot, mut before, mut events) =
        (Bot::new(skill, shopper, run.route[0].seed), Buttons::default(), Vec::new());
    while !run.is_won() && run.death().is_none() {
        let held = bot.play(&run);
        events.clear();
        run.tick(Input::changing(before, held), &mut events);
        watch(&run, held);
        before = held;
    }
    run
}
