//! Rivals for one and for two, and what is picked before a match.

use std::any::Any;
use std::sync::LazyLock;

use super::bot::{STRENGTHS, Strength};
use super::game::RivalsGame;
use super::rules::arena::{ARENAS, Arena};
use crate::assets::sprites::{cabbages, crawl_cards, crawl_things, rivals as art};
use crate::console::any_game::{AnyGame, starter};
use crate::console::levels::{Level, LevelTitle};
use crate::console::loadouts::{Loadouts, Pick, PickOption};
use crate::console::mode::{Billing, Mode, Source};
use crate::console::{Button, Row, Sprite};

const FOR_ONE: Loadouts = Loadouts {
    label: "Rival and arena",
    picture: art::TOUR_CARD,
    picks: || vec![strength_pick(), arena_pick()],
    titles: || &TITLES,
    level: |number| level(number, true),
};

/// Its levels have the same keys, so `--level pond-fierce` works with `--players 2` too. A key's strength is ignored.
const FOR_TWO: Loadouts =
    Loadouts { label: "Arena", picks: || vec![arena_pick()], level: |number| level(number, false), ..FOR_ONE };

static TITLES: LazyLock<Vec<LevelTitle>> = LazyLock::new(|| {
    let title = |(strength, arena): (&Strength, Option<&Arena>)| LevelTitle {
        key: if *strength == STRENGTHS[0] {
            place(arena).0.into()
        } else {
            format!("{}-{}", place(arena).0, strength.id)
        },
        name: format!("{}: {}", strength.name, place(arena).1),
    };
    (0..).map_while(loadout).map(title).collect()
});

pub fn modes() -> [Mode; 2] {
    let [steal, win] = [
        Row::pictured(art::RINGED_TAIL, "Loop round the other's gold tail to steal it."),
        Row::pictured(art::CROWN, "Be the longer when the gates close."),
    ];
    let for_one = Mode {
        picture: Some(art::CARD),
        help: vec![steal.clone(), win.clone(), Row::pictured(art::HORNED, "Best of five, against the computer.")],
        heading: Some(heading),
        rewinds_in_steps: true,
        billing: Billing::Third,
        ..Mode::from_source("rivals", "Rivals", Source::Loadouts(FOR_ONE))
    };
    let for_two = Mode {
        name: "Rivals for two",
        source: Source::Loadouts(FOR_TWO),
        picture: Some(art::CARD_FOR_TWO),
        players: 2,
        first_on_right: true,
        help: vec![steal, win, Row::pictured(art::HORNED, "Best of five. Player 2 is blue, with horns.")],
        ..for_one.clone()
    };
    [for_one, for_two]
}

fn heading(game: &dyn AnyGame, seat: usize) -> Option<Button> {
    let game = (game as &dyn Any).downcast_ref::<RivalsGame>()?;
    Some(game.contest.round.rivals.get(seat)?.aim().button())
}

/// A strength, and an arena unless it is a tour of them.
fn loadout(number: usize) -> Option<(&'static Strength, Option<&'static Arena>)> {
    let places = ARENAS.len() + 1;
    Some((STRENGTHS.get(number / places)?, (number % places).checked_sub(1).map(|arena| &ARENAS[arena])))
}

/// Its id and its name.
fn place(arena: Option<&Arena>) -> (&'static str, &'static str) {
    arena.map_or(("tour", "The Tour"), |arena| (arena.id, arena.name))
}

fn level(number: usize, has_computer: bool) -> Option<Level> {
    let (strength, arena) = loadout(number)?;
    let mut title = TITLES[number].clone();
    if !has_computer {
        title.name = place(arena).1.into();
    }
    let help = vec![
        Row::pictured(crawl_cards::RING, "Cross your own body to close a ring."),
        Row::pictured(art::RINGED_TAIL, "If it holds any gold tail, you steal some."),
        Row::pictured(crawl_things::TALLY_LENGTH, "A bigger ring steals more, as does being behind."),
        Row::pictured(art::SAFE_BEAD, "A robbed tail is safe until its gold is back."),
        Row::pictured(cabbages::GOOD, "Cabbages add one each, eaten or ringed."),
        Row::pictured(crawl_things::ALARM, "A ring round nothing is a bite, and costs 2."),
        Row::pictured(art::HORNED, "You can crawl over each other unharmed."),
        Row::pictured(art::CROWN, "Be the longer when the gates close."),
    ];
    let start = starter(move |setup| RivalsGame::new(has_computer.then_some(strength), arena, setup.seed));
    let hint = "Ring the gold tail, and guard your own.".into();
    Some(Level { title, hint, par: None, feat: None, help, start, layout: None })
}

fn option(name: &str, picture: Sprite, lines: &[&str]) -> PickOption {
    PickOption { name: name.into(), picture, help: lines.iter().copied().map(Row::text).collect(), lock: None }
}

fn strength_pick() -> Pick {
    let options = STRENGTHS.iter().zip(0..).map(|(strength, frame)| {
        let pay = format!("Your points count ×{}.", strength.points_factor);
        option(strength.name, art::STRENGTH_CARD.frame(frame), &[strength.text, &pay])
    });
    Pick { title: "Who is your rival?", options: options.collect(), locked_picture: crawl_cards::LOCKED }
}

fn arena_pick() -> Pick {
    let tour = option(place(None).1, art::TOUR_CARD, &["The meadow, and two others that change with every match."]);
    let arenas =
        ARENAS.iter().map(|arena| option(arena.name, art::ARENA_CARD.frame(arena.number as u32), &[arena.text]));
    Pick { title: "Where?", options: [tour].into_iter().chain(arenas).collect(), locked_picture: crawl_cards::LOCKED }
}
