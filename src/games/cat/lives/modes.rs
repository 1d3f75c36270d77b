//! The journey and the endless flight, each with a choice of cat.

use std::any::Any;
use std::sync::LazyLock;

use super::game::NineLives;
use super::missions::{self, Missions};
use super::rules::breed::BREEDS;
use super::rules::journey::{Journey, Phase, Route};
use super::view;
use crate::assets::sprites::{cat as bottles, lives_cards as cards, lives_things as things};
use crate::console::any_game::{AnyGame, starter};
use crate::console::levels::{Level, LevelTitle};
use crate::console::loadouts::{Loadouts, Pick, PickOption, Unlocks};
use crate::console::mode::{Billing, Mode, Source};
use crate::console::outline::Outline;
use crate::console::{Button, Row};

const CATS: Loadouts = Loadouts {
    label: "Cats",
    picture: cards::CATS,
    picks,
    titles: || &TITLES,
    level: |number| level(Route::Home, number),
};

const UNLOCKS: Unlocks = Unlocks {
    table: "missions",
    earned: |game| game_of(game).map_or(Vec::new(), |game| game.missions.earned()),
    brief: Some(|game, keys, replayed_ticks| {
        if let Some(game) = (game as &mut dyn Any).downcast_mut::<NineLives>() {
            game.missions = Missions::after(keys, replayed_ticks);
        }
    }),
    draw_on_title: |_, _, _| {},
};

static TITLES: LazyLock<Vec<LevelTitle>> =
    LazyLock::new(|| BREEDS.iter().map(|breed| LevelTitle { key: breed.id.into(), name: breed.name.into() }).collect());

pub fn modes() -> [Mode; 2] {
    let journey = Mode {
        level_noun: "cat",
        picture: Some(cards::JOURNEY),
        help: vec![
            Row::pictured(things::HOME_ICON, "Run home over five districts' roofs."),
            Row::pictured(things::POUNCE_ICON, "Pounce on things, and you bounce."),
            Row::pictured(things::PIGEON_ICON, "Bounces in a row multiply your fish."),
        ],
        controls: vec![(&[Button::A], "Leap"), (&[Button::Down], "Pounce")],
        rewinds_in_steps: true,
        suspends: true,
        part: |game| game_of(game).map_or(0, |game| game.journey.leg as u32),
        billing: Billing::Second,
        unlocks: Some(UNLOCKS),
        hint: |game| game_of(game).and_then(|game| view::tips::hint(&game.journey, &game.show)),
        goals: |game| game_of(game).map_or(Vec::new(), |game| view::mission_rows(&game.missions)),
        ghost: outline,
        ..Mode::from_source("nine-lives", "Nine Lives", Source::Loadouts(CATS))
    };
    let endless = Mode {
        id: "endless",
        name: "Endless flight",
        source: Source::Loadouts(Loadouts { level: |number| level(Route::Endless, number), ..CATS }),
        picture: Some(cards::ENDLESS),
        help: vec![
            Row::pictured(things::LIFE.frame(0), "One life, no vet, and no way home."),
            Row::pictured(things::POUNCE_ICON, "Pounce from bird to bird for a big score."),
            Row::pictured(things::FISH, "The pace rises, and the streets get harder."),
        ],
        billing: Billing::Third,
        ..journey.clone()
    };
    [journey, endless]
}

fn game_of(game: &dyn AnyGame) -> Option<&NineLives> {
    (game as &dyn Any).downcast_ref()
}

/// It shows only while the two are in the same district. Whoever has crashed less is ahead.
fn outline(game: &dyn AnyGame, ghost: &dyn AnyGame) -> Option<Outline> {
    let (own, other) = (&game_of(game)?.journey, &game_of(ghost)?.journey);
    (own.leg == other.leg && own.phase != Phase::Home).then(|| view::ghost(other, own.runner.x()))?
}

fn level(route: Route, number: usize) -> Option<Level> {
    let breed = BREEDS.get(number)?;
    let mut help = vec![
        Row::pictured(bottles::ICON, "Leap off a roof, and again in mid-air."),
        Row::pictured(things::POUNCE_ICON, "Pounce on birds, washing, bells, even bats."),
        Row::pictured(things::PIGEON_ICON, "Each bounce adds 1 to the multiplier, up to 9."),
        Row::pictured(things::FISH, "Landing ends a chain. Fish refill its bar."),
        Row::pictured(things::AIM, "A bounce in the very middle pays double."),
        Row::pictured(bottles::POISON, "Poison is a treat: you smash through things."),
        Row::pictured(bottles::POTION, "Potion costs 3, and your chain. Yuck!"),
    ];
    if route == Route::Home {
        help.push(Row::pictured(things::VET_ICON, "Only a pounce on her helmet stops the vet."));
    }
    let start = starter(move |setup| NineLives::new(Journey::new(route, breed, setup.seed)));
    Some(Level {
        title: TITLES[number].clone(),
        hint: breed.knack.into(),
        par: None,
        feat: None,
        help,
        start,
        layout: None,
    })
}

fn picks() -> Vec<Pick> {
    let options = BREEDS.iter().enumerate().map(|(number, breed)| PickOption {
        name: breed.name.into(),
        picture: cards::CAT.frame(number as u32),
        help: vec![Row::text(breed.knack)],
        lock: missions::lock(number),
    });
    vec![Pick { title: "Which cat?", options: options.collect(), locked_picture: cards::LOCKED }]
}
