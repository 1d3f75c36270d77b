//! Whole states, compared on every tick, for every mode and every built-in level.

use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::console::any_game::AnyGame;
use crate::console::mode::Source;
use crate::console::{Controller, Cues};
use crate::shell::session::{Assists, LevelId, Scenario, Session};

const TICKS: usize = 900;

fn scenarios(mode: &GameMode) -> Vec<Scenario> {
    let levels = match mode.source {
        Source::Single(_) => vec![None],
        Source::Campaign(campaign) => {
            (0..(campaign.titles)().len()).map(|number| Some(LevelId::Stage(number))).collect()
        }
        Source::Loadouts(_) => (0..mode.titles().len()).map(|number| Some(LevelId::Loadout(number))).collect(),
        Source::Daily(_) => (25..29).map(|day| Some(LevelId::Date(jiff::civil::date(2026, 12, day)))).collect(),
        Source::Files(_) => {
            let bytes = include_bytes!("../../../tests/formats/1/window-box.toml").to_vec();
            vec![Some(LevelId::File { path: "window-box.toml".into(), bytes })]
        }
    };
    levels.into_iter().map(|level| Scenario::load(mode, level).finish().unwrap()).collect()
}

fn random_inputs(rng: &mut Rng) -> Vec<Input> {
    let mut player = || {
        let pressed = Buttons::from_iter(Button::ALL.into_iter().take(6).filter(|_| rng.range(0, 24) == 0));
        Controller { held: pressed, pressed }
    };
    (0..TICKS).map(|_| Input { players: [player(), player()], ..Input::default() }).collect()
}

fn picture(game: &dyn AnyGame, scenario: &Scenario) -> Vec<u8> {
    let mut canvas = Canvas::new(scenario.mode.screen());
    game.draw(&mut canvas);
    canvas.indices().to_vec()
}

/// Whether a second play of the same buttons, a rewound one, and a replay of the file all give the first play's states.
fn is_deterministic(games: &[Arc<Cartridge>], scenario: &Scenario) -> bool {
    let inputs = random_inputs(&mut Rng::new(1));
    let tick = |session: &mut Session, at: usize| {
        // Invincible at first, so that the play lasts, and then not, so that it may end.
        let assists = Assists { invincible: at < TICKS * 2 / 3, speed_percent: 100, best_score: at as u64 / 400 };
        session.tick(inputs[at], false, assists, &mut Cues::default());
    };
    let mut first = Session::new(scenario.clone(), 3);
    let mut states: Vec<Box<dyn AnyGame>> = vec![first.game().duplicate()];
    for at in 0..TICKS {
        tick(&mut first, at);
        states.push(first.game().duplicate());
    }
    let agrees = |session: &Session| session.game().equals(&*states[session.ticks() as usize]);

    let mut second = Session::new(scenario.clone(), 3);
    for held_ticks in [0, 1, 45, 130, 400] {
        for _ in 0..held_ticks {
            second.tick_rewind(true, &mut Cues::default());
            if !agrees(&second) {
                return false;
            }
        }
        if picture(second.game(), scenario) != picture(&*states[second.ticks() as usize], scenario) {
            return false;
        }
        for at in second.ticks() as usize..TICKS {
            tick(&mut second, at);
            if !agrees(&second) {
                return false;
            }
        }
    }
    let file = recording::write(&second.recording()).unwrap();
    replay(games, recording::read(file.as_bytes()).unwrap())
        .finish()
        .is_ok_and(|replayed| replayed.session.ticks() as usize == TICKS && agrees(&replayed.session))
}

#[test]
fn every_mode_and_level_gives_the_same_whole_states_again_rewound_and_replayed() {
    let games = built_in();
    for mode in games.iter().flat_map(GameMode::all) {
        for scenario in scenarios(&mode) {
            assert!(is_deterministic(&games, &scenario), "{} {} {:?}", mode.game.id, mode.id, scenario.level_key());
        }
    }
}

#[test]
fn state_that_leaks_in_is_caught_even_where_no_score_or_picture_shows_it() {
    #[derive(Clone, PartialEq, Eq)]
    struct Leaky(u32);
    impl Game for Leaky {
        fn tick(&mut self, _: Input, _: &mut Cues) {
            static OUTSIDE: AtomicU32 = AtomicU32::new(0);
            self.0 = OUTSIDE.fetch_add(1, Ordering::Relaxed);
        }
        fn draw(&self, _: &mut Canvas) {}
        fn score(&self) -> u32 {
            0
        }
        fn ending(&self) -> Option<Ending> {
            None
        }
    }
    let games = [Arc::new(Cartridge::new("leaky", "Leaky", |_| Leaky(0)))];
    assert!(!is_deterministic(&games, &scenarios(&GameMode::first(&games[0]))[0]));
}
