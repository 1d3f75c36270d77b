//! How bots fare in the Long Crawl. These are the tables of `docs/long-crawl.md`.

use super::cores::on_every_core;
use crate::console::TICKS_PER_SECOND;
use crate::crawl_trials::{self, PRACTISED};
use crate::games::caterpillar::crawl::bot::{Shopper, Skill};
use crate::games::caterpillar::crawl::rules::mutation::Mutation;
use crate::games::caterpillar::crawl::rules::mutation_set::MutationSet;
use crate::games::caterpillar::crawl::rules::mutations::{self, FAMILIES};
use crate::games::caterpillar::crawl::rules::pest::Stance;
use crate::games::caterpillar::crawl::rules::run::{Phase, Run};
use crate::games::caterpillar::crawl::rules::species::{SPECIES, Species};
use crate::games::caterpillar::crawl::rules::tuning::LEAST_LENGTH;
use crate::games::caterpillar::crawl::rules::year::Year;
use crate::support::Pipe;

/// Its presses err by about 65 ms.
const SLOPPY: Skill = Skill { reaction_ticks: 18, slips: Some(4), overlooks: Some(2), coils: true };

#[derive(Clone, Copy)]
struct Player {
    skill: Skill,
    /// Takes the seed.
    shopper: fn(u64) -> Shopper,
    /// The family that it keeps to.
    family: Option<&'static str>,
    species: &'static Species,
    year: Year,
}

static USUAL: Player =
    Player { skill: PRACTISED, shopper: weighing, family: None, species: &SPECIES[0], year: Year(1) };

fn weighing(seed: u64) -> Shopper {
    Shopper::weighing(FAMILIES[seed as usize % FAMILIES.len()].id)
}

fn buying_nothing(seed: u64) -> Shopper {
    Shopper { most_mutations: 0, ..weighing(seed) }
}

fn buying_the_dearest(_: u64) -> Shopper {
    Shopper { family: None, keeps_to_family: false, reserves: [LEAST_LENGTH; 2], most_mutations: usize::MAX }
}

struct Outcome {
    run: Run,
    idle_ticks: u32,
}

/// With nothing to eat, dodge or choose. The wait at the entrance and the pauses between screens count too.
fn is_idle(run: &Run) -> bool {
    let (field, plot) = (&run.round.field, &run.round.field.plot);
    if run.phase != Phase::Garden || run.round.end.is_some() || run.round.is_waiting() {
        return run.cursor().is_none();
    }
    let has_pest = field.pests.iter().any(|pest| pest.stance != Stance::Arriving);
    !has_pest && field.boss.is_none() && !plot.gates_open && plot.food.iter().all(|food| !food.is_good())
}

impl Player {
    fn play(&self, seed: u64) -> Outcome {
        let run = Run::new(self.species, self.year, seed);
        let shopper = match self.family {
            Some(family) => Shopper { keeps_to_family: true, ..Shopper::weighing(family) },
            None => (self.shopper)(seed),
        };
        let mut idle_ticks = 0;
        let run = crawl_trials::play_until(run, self.skill, shopper, |run, _| {
            idle_ticks += u32::from(is_idle(run));
            false
        });
        Outcome { run, idle_ticks }
    }
}

fn percent(outcomes: &[Outcome], is_counted: impl Fn(&Run) -> bool) -> String {
    format!("{:.0}%", 100.0 * mean(outcomes, |run| is_counted(run).into()))
}

fn mean(outcomes: &[Outcome], figure: impl Fn(&Run) -> u32) -> f64 {
    outcomes.iter().map(|outcome| f64::from(figure(&outcome.run))).sum::<f64>() / outcomes.len() as f64
}

fn print_row(name: &str, player: Player, seeds: u64) {
    let outcomes = on_every_core(seeds, |seed| player.play(seed));
    let mut wins =
        Vec::from_iter(outcomes.iter().filter(|outcome| outcome.run.is_won()).map(|outcome| outcome.run.tally.ticks));
    wins.sort_unstable();
    let minutes = wins
        .get(wins.len() / 2)
        .map_or("–".into(), |&ticks| format!("{:.1}", f64::from(ticks / TICKS_PER_SECOND) / 60.0));
    let idle: u32 = outcomes.iter().map(|outcome| outcome.idle_ticks).sum();
    let cells = [
        name.into(),
        percent(&outcomes, |run| run.route.len() >= 4),
        percent(&outcomes, |run| run.tally.bosses >= 1),
        percent(&outcomes, |run| run.tally.bosses >= 2),
        percent(&outcomes, |run| run.tally.bosses >= 3),
        percent(&outcomes, Run::is_won),
        minutes,
        format!("{:.0}%", 100.0 * f64::from(idle) / mean(&outcomes, |run| run.tally.ticks) / seeds as f64),
    ];
    println!("| {} |", cells.join(" | "));
}

pub fn bots(seeds: u64) {
    assert_the_pipe_agrees();
    println!("| Bot | Meets the snail | Beats it | The queen | The mole | Wins | Minutes to win | Idle |");
    println!("|---|---|---|---|---|---|---|---|");
    print_row("Slow and sloppy", Player { skill: SLOPPY, ..USUAL }, seeds);
    print_row("Practised", USUAL, seeds);
    print_row("Practised, in a sixth year", Player { year: Year(6), ..USUAL }, seeds);
    print_row("Buys nothing", Player { shopper: buying_nothing, ..USUAL }, seeds);
    print_row("Always buys the dearest", Player { shopper: buying_the_dearest, ..USUAL }, seeds);
    for family in FAMILIES {
        print_row(&format!("Keeps to {}", family.name), Player { family: Some(family.id), ..USUAL }, seeds);
    }
    print_row("Never coils", Player { skill: Skill { coils: false, ..PRACTISED }, ..USUAL }, seeds);
    for species in &SPECIES[1..] {
        print_row(species.name, Player { species, ..USUAL }, seeds);
    }
    print_row("Overlooks no warning", Player { skill: Skill { overlooks: None, ..PRACTISED }, ..USUAL }, seeds);
    print_row("No limits, as the built-in player", Player { skill: Skill::PERFECT, ..USUAL }, seeds);
}

/// The bots play in this process, for speed. The same presses must give the same run through a pipe.
fn assert_the_pipe_agrees() {
    let (run, script) = crawl_trials::script(1, PRACTISED, weighing(1));
    let mut pipe = Pipe::open(&["--mode", "crawl", "--seed", "1"]);
    pipe.send("1 a");
    for line in &script {
        pipe.send(&line.text);
    }
    assert!(!pipe.is_playing() && pipe.number("score") == u64::from(run.score()), "{}", pipe.state);
}

/// What each mutation gains by itself. The practised bot takes it into the tenth garden with 30 segments.
pub fn gains(seeds: u64) {
    let figures = |mutation: Option<&'static Mutation>| {
        let runs = on_every_core(seeds, |seed| {
            let mut owned = MutationSet::default();
            if let Some(mutation) = mutation {
                owned.add(mutation, None);
            }
            let run = crawl_trials::run_at(10, 30, owned, seed);
            crawl_trials::play_until(run, PRACTISED, weighing(seed), |run, _| run.round.end.is_some())
        });
        let average = |figure: fn(&Run) -> u32| runs.iter().map(figure).sum::<u32>() as f64 / seeds as f64;
        (average(|run| if run.death().is_some() { 0 } else { run.length() }), average(Run::score))
    };
    let (length, score) = figures(None);
    println!("With none it leaves with {length:.1} segments and {score:.0} points.");
    for mutation in mutations::all() {
        let (with, points) = figures(Some(mutation));
        let Mutation { name, price, text, .. } = mutation;
        println!("| {name} | {price} | {text} | {:+.1} | {:+.0}% |", with - length, 100.0 * (points / score - 1.0));
    }
}
