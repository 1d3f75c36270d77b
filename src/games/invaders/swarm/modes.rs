//! Swarm for one player and for two, each from any stage that has been reached.

use std::any::Any;
use std::sync::LazyLock;

use super::game::Swarm;
use super::rules::battle::{Battle, Phase};
use super::rules::stage::STAGES;
use super::rules::tuning::RULES;
use super::{finger, view};
use crate::assets::sprites::{swarm_cards as cards, swarm_pests as pests, swarm_things as things};
use crate::console::any_game::{AnyGame, starter};
use crate::console::levels::{Level, LevelTitle};
use crate::console::loadouts::{Loadouts, Lock, Pick, PickOption, Unlock, Unlocks};
use crate::console::mode::{Billing, ControlHint, Mode, PointerControl, Source};
use crate::console::{Button, Buttons, Row};
use crate::games::invaders::game::outline;

const FIRE: ControlHint = (&[Button::A], "Fire");

const PRACTICE: Loadouts =
    Loadouts { label: "Stages", picture: cards::PRACTICE, picks, titles: || &TITLES, level: |stage| level(stage, 1) };

static TITLES: LazyLock<Vec<LevelTitle>> =
    LazyLock::new(|| STAGES.iter().map(|stage| LevelTitle { key: stage.id.into(), name: stage.name.into() }).collect());

pub fn modes() -> [Mode; 2] {
    let chains = Row::pictured(pests::APHID.frame(0), "Shoot four of a kind in a row for a weapon.");
    let fever = Row::pictured(pests::SAUCER_ICON, "Two chains in a row call the saucer. Hit it!");
    let alone = Mode {
        level_noun: "stage",
        picture: Some(cards::SOLO),
        screen: Some(view::SCREEN),
        help: vec![chains.clone(), fever, Row::pictured(things::CABBAGE.frame(0), "Guard your cabbages.")],
        pointer: PointerControl::Aim(|game, player, x| {
            battle_of(game).map_or(Buttons::default(), |battle| finger::buttons(battle, player, x))
        }),
        rules: RULES,
        rewinds_in_steps: true,
        suspends: true,
        part: |game| battle_of(game).map_or(0, |battle| battle.stage as u32),
        billing: Billing::Second,
        unlocks: Some(Unlocks { table: "swarm", earned, brief: None, draw_on_title: |_, _, _| {} }),
        hint: |game| (game as &dyn Any).downcast_ref::<Swarm>().filter(|game| game.show.shots == 0).map(|_| FIRE),
        ghost: |game, ghost| {
            outline(game, ghost).filter(|_| battle_of(game).is_some_and(|own| own.phase != Phase::Won))
        },
        ..Mode::from_source("swarm", "Swarm", Source::Loadouts(PRACTICE))
    };
    let together = Mode {
        name: "Swarm for two",
        players: 2,
        first_on_right: true,
        source: Source::Loadouts(Loadouts { level: |stage| level(stage, 2), ..PRACTICE }),
        picture: Some(cards::TOGETHER),
        help: vec![
            chains,
            Row::pictured(things::BLUE_LIFE, "A chain revives a fallen partner."),
            Row::pictured(things::SIGHT, "Up fires too, so two can share a keyboard."),
        ],
        billing: Billing::Third,
        ..alone.clone()
    };
    [alone, together]
}

fn battle_of(game: &dyn AnyGame) -> Option<&Battle> {
    (game as &dyn Any).downcast_ref::<Swarm>().map(|game| &game.battle)
}

/// The stages that a play has fought its way to.
fn earned(game: &dyn AnyGame) -> Vec<Unlock> {
    let reached = battle_of(game).map_or(&[][..], |battle| &STAGES[battle.first_stage + 1..battle.stage + 1]);
    reached.iter().map(|stage| Unlock { key: stage.id.into(), news: None }).collect()
}

fn level(stage: usize, players: usize) -> Option<Level> {
    let help = vec![
        Row::pictured(pests::APHID_PIP, "Four of a kind in a row drop a pod. Catch it!"),
        Row::pictured(things::SPREAD_POD, "Four green aphids drop the spread."),
        Row::pictured(things::BEAM_POD, "Four amber wasps drop a piercing beam."),
        Row::pictured(things::BOMB_POD, "Four violet spiders drop the bomb."),
        Row::pictured(things::SHIELD_POD, "Four blue beetles drop a shield."),
        Row::pictured(pests::WASP_PIP, "A chain adds 1 to the multiplier. A break halves it."),
        Row::pictured(pests::THIEF_SPIDER.frame(0), "Divers and thieves never break a chain."),
        Row::pictured(pests::SAUCER_ICON, "The saucer starts a fever, which costs no lives."),
        Row::pictured(things::WARNING, "Stripes mark where harm is coming."),
        Row::pictured(things::CABBAGE.frame(0), "Keep all five cabbages for an extra life."),
    ];
    Some(Level {
        title: TITLES.get(stage)?.clone(),
        hint: String::new(),
        par: None,
        feat: None,
        help,
        start: starter(move |setup| Swarm::new(Battle::new(setup.seed, setup.rules, stage, players))),
        layout: None,
    })
}

fn picks() -> Vec<Pick> {
    let pictures = [cards::PATCH, cards::ORCHARD, cards::POND, cards::HOTHOUSE];
    let options = STAGES.iter().zip(pictures).enumerate().map(|(number, (stage, picture))| {
        let before = number.checked_sub(1).map(|before| STAGES[before].boss.name);
        PickOption {
            name: stage.name.trim_start_matches("The ").into(),
            picture,
            help: vec![Row::text(match before {
                None => "The whole game, from the start.".into(),
                Some(_) => format!("Practise from here, against {}.", stage.boss.name),
            })],
            lock: before.map(|boss| Lock { key: stage.id.into(), deed: format!("Beat {boss} to practise here.") }),
        }
    });
    vec![Pick { title: "Start where?", options: options.collect(), locked_picture: cards::LOCKED }]
}
