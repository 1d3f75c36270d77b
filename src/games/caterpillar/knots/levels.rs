//! Knots as the shell's levels: the five chapters, and players' files.

use std::sync::{Arc, LazyLock, OnceLock};

use super::game::{KnotGame, as_puzzle, outline};
use super::hint::{Advice, advise};
use super::rules::Attempt;
use super::{view, words};
use crate::assets::sprites::{awards, knot_cards, knot_things};
use crate::assets::{KNOTS, sounds};
use crate::console::any_game::starter;
use crate::console::job::Job;
use crate::console::levels::{Campaign, Epilogue, Level, LevelTitle, Opening};
use crate::console::mode::{Billing, Mode, Source};
use crate::console::{Button, Row};
use crate::games::caterpillar::file::{self, KnotFile};

const CHAPTERS: Campaign = Campaign {
    titles,
    level: built_in_level,
    opening: Opening::FirstUnwon(4),
    draw_map: view::draw_map,
    spot_area: view::spot_area,
    map_tune: &sounds::knots_map::THEME,
    epilogue: Epilogue { ticks: view::EPILOGUE_TICKS, draw: view::draw_epilogue, tune: &sounds::knots_ending::THEME },
};

static TITLES: LazyLock<Vec<LevelTitle>> = LazyLock::new(|| file::built_in_titles(KNOTS));

pub fn titles() -> &'static [LevelTitle] {
    &TITLES
}

pub fn mode() -> Mode {
    Mode {
        level_noun: "knot",
        picture: Some(knot_cards::KNOTS),
        help: vec![
            Row::pictured(knot_things::SMALL_STEP, "40 puzzles. One step a press, and no clock."),
            Row::pictured(knot_things::UNDO_ICON, "Nothing can hurt you. Undo all you like."),
            Row::pictured(awards::AWARD.frame(1), "Butterflies for a win, and the fewest steps."),
        ],
        controls: vec![(&[Button::Left, Button::Up, Button::Down, Button::Right], "Step")],
        billing: Billing::Second,
        puzzle: as_puzzle,
        ghost: outline,
        guest_levels: Some(|bytes| file::read_knot(bytes).map(own_level)),
        ..Mode::from_source("knots", "Knots", Source::Campaign(CHAPTERS))
    }
}

/// Each is read when it is first wanted. A test holds its `par` to the fewest steps, so it needs no search.
fn built_in_level(number: usize) -> Option<Level> {
    static LEVELS: [OnceLock<Option<Level>>; KNOTS.len()] = [const { OnceLock::new() }; KNOTS.len()];
    let &(key, text) = KNOTS.get(number)?;
    let read = || {
        let mut file = file::read_knot(text.as_bytes()).ok()?;
        file.title.key = key.into();
        Some(level(&file, file.par, None))
    };
    LEVELS[number].get_or_init(read).clone()
}

/// Its `par` may be out of date, so that counts only if the room is too open to search.
pub fn own_level(file: KnotFile) -> Job<Level> {
    // The search takes its room as it begins, which a caller that only looks for flaws never lets it.
    Job::once(move || file).then(|mut file| {
        advise(&Attempt::new(Arc::new(file.knot.clone()))).map(move |advice| {
            let fewest = match advice {
                Advice::Win { route, .. } => Some(route.len() as u32),
                Advice::TooOpen => file.par,
                Advice::NoWin => {
                    file.hint = words::advice(&advice);
                    None
                }
            };
            Level { layout: file.layout, ..level(&file, fewest, Some(format!("own-{}", file.title.key).into())) }
        })
    })
}

pub fn level(file: &KnotFile, fewest: Option<u32>, board: Option<Arc<str>>) -> Level {
    let (knot, name, place) = (Arc::new(file.knot.clone()), file.title.name.clone(), file.place);
    Level {
        title: file.title.clone(),
        hint: file.hint.clone(),
        par: fewest.map(words::par),
        feat: None,
        layout: None,
        help: words::help(&knot),
        start: starter(move |_| KnotGame::new(knot.clone(), fewest, &name, place).on_board(board.clone())),
    }
}
