use proptest::prelude::*;

use super::gardens::assert_can_be_left;
use super::trials::{self, PRACTISED};
use super::*;
use crate::console::{Buttons, Canvas, Cues, Game, Rng, Screen};
use crate::games::caterpillar::crawl::bot::{Bot, Shopper, Skill};
use crate::games::caterpillar::crawl::deeds;
use crate::games::caterpillar::crawl::game::CrawlGame;
use crate::games::caterpillar::crawl::rules::mutations::all;
use crate::games::caterpillar::crawl::rules::run::Phase;
use crate::games::caterpillar::crawl::rules::tuning::{GARDENS, LEAST_LENGTH, MOST_MUTATIONS, SECOND};
use crate::testing::seeded;

/// No garden is still being played after this long, by a bot or by random buttons.
const LONGEST_GARDEN_TICKS: u32 = 12 * 60 * SECOND;

fn random_run(seed: u64) -> Run {
    let mut rng = Rng::new(seed);
    let (mut stock, mut owned) = (Vec::from_iter(all()), MutationSet::default());
    rng.shuffle(&mut stock);
    for mutation in stock.into_iter().take(rng.range(0, MOST_MUTATIONS as i32) as usize) {
        owned.add(mutation, owned.displaced_by(mutation));
    }
    let (species, year) = (&SPECIES[rng.range(0, 3) as usize], Year(rng.range(1, 6) as u32));
    let route = run_at(rng.range(1, GARDENS as i32) as u32, 12, owning(&[]), seed).route;
    Run::with(species, year, owned, route, rng.range(4, species.traits.most_length as i32) as u32)
}

fn assert_sound(run: &Run) {
    let (round, plot) = (&run.round, &run.round.field.plot);
    assert!((LEAST_LENGTH..=plot.crawler.traits.most_length).contains(&run.length()));
    assert!(plot.crawler.caterpillar.body.iter().all(|&cell| plot.bed.garden.is_open(cell)));
    assert!(round.ticks < LONGEST_GARDEN_TICKS, "garden {} does not end", round.stop.number);
    assert!(run.mutations.iter().filter(|mutation| mutation.hooks.active.is_some()).count() <= 1);
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Buttons are random, and now and then the bot takes over, so that the later parts of a garden are reached too.
    #[test]
    fn any_build_with_any_buttons_can_leave_each_garden_and_comes_to_an_end(seed: u64, is_helped: bool) {
        let (mut game, mut rng) = (CrawlGame::new(random_run(seed)), Rng::new(seed));
        let mut bot = Bot::new(Skill::PERFECT, Shopper::weighing("gut"), seed);
        let (mut canvas, mut before, mut tick) = (Canvas::new(Screen::WIDE), Buttons::default(), 0_u32);
        while game.ending().is_none() {
            let random = Buttons::from_iter(Button::ALL.into_iter().take(6).filter(|_| rng.range(0, 30) == 0));
            let held = if is_helped && tick / 600 % 3 > 0 { bot.play(&game.run) } else { random };
            game.tick(Input::changing(before, held), &mut Cues::default());
            (before, tick) = (held, tick + 1);
            assert_sound(&game.run);
            let (round, plot) = (&game.run.round, &game.run.round.field.plot);
            if tick % 900 == 0 && round.end.is_none() {
                let gates = Vec::from_iter(round.gates.iter().map(|gate| gate.cell));
                assert_can_be_left(&plot.bed, &gates, plot.crawler.caterpillar.pose());
            }
            if tick % 41 == 0 {
                game.draw(&mut canvas);
            }
        }
        let score = game.score();
        for _ in 0..500 {
            game.tick(Input::pressing(&[Button::A]), &mut Cues::default());
            game.draw(&mut canvas);
        }
        prop_assert_eq!(game.score(), score);
    }
}

#[test]
fn a_strike_on_the_whole_body_never_falls_on_what_could_not_have_been_moved() {
    let mut checked = 0;
    for seed in 0..4 {
        let (mut run, mut before) = (run_at(12 + seed as u32, 50, owning(&[]), seed), Buttons::default());
        let mut bot = Bot::new(PRACTISED, Shopper::weighing("gut"), seed);
        for _ in 0..120 * SECOND {
            let held = bot.play(&run);
            run.tick(Input { invincible: true, ..Input::changing(before, held) }, &mut Vec::new());
            before = held;
            let plot = &run.round.field.plot;
            for mark in plot.marks.iter().filter(|mark| mark.kind.strikes_body() && mark.ticks_left + 1 == mark.ticks) {
                let staying = plot.crawler.length().saturating_sub(mark.ticks * 7 / SECOND) as usize;
                assert!(plot.crawler.caterpillar.body.iter().take(staying).all(|&cell| !mark.cells.contains(cell)));
                checked += 1;
            }
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn a_bot_that_never_coils_does_not_pass_the_first_boss() {
    for seed in 1..=4 {
        let run = trials::play_until(
            Run::new(&SPECIES[0], Year(1), seed),
            Skill { coils: false, ..PRACTISED },
            Shopper::weighing("gut"),
            |_, _| false,
        );
        assert!(run.death().is_some() && run.round.stop.number <= 4, "seed {seed}");
    }
}

#[test]
fn a_whole_year_unlocks_the_next_and_a_butterfly_with_its_mutations() {
    let won = |run: &Run| run.is_complete();
    let play = |seed| {
        trials::play_until(Run::new(&SPECIES[0], Year(1), seed), Skill::PERFECT, Shopper::weighing("silk"), |_, _| {
            false
        })
    };
    let mut run = (1..6).map(play).find(won).expect("the bot wins one of five");
    let keys = Vec::from_iter(deeds::earned(&run).into_iter().map(|unlock| unlock.key));
    assert!(keys.contains(&"bear".into()) && keys.contains(&"year-2".into()), "{keys:?}");
    let wings = keys.iter().find_map(|key| deeds::wings(key)).unwrap();
    assert!(!wings.is_empty() && wings.into_iter().eq(run.mutations.iter()));
    run.phase = Phase::Garden;
    assert!(deeds::earned(&run).iter().all(|unlock| SPECIES.iter().any(|species| species.id == unlock.key)));
    assert!(deeds::earned(&Run::new(&SPECIES[0], Year(1), 1)).is_empty());
}
