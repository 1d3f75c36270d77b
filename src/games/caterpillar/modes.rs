//! Caterpillar's modes.

use super::duel::DuelGame;
use super::solo::SoloGame;
use super::{check, editor, file, knots, levels};
use crate::assets::sprites::{awards, cabbages, caterpillar, caterpillar_cards as cards, stamps, terrain};
use crate::console::Row;
use crate::console::levels::{LevelFiles, Stamp};
use crate::console::mode::{Billing, BoardNames, Mode, Source};

const FILES: LevelFiles = LevelFiles {
    read: levels::own_level,
    title: file::read_title,
    recognise: file::recognise,
    check: check::check,
    editing: editor::EDITING,
};

pub fn classic() -> Mode {
    Mode { picture: Some(cards::CLASSIC), fast_forward: true, ..Mode::classic(SoloGame::classic) }
}

/// What the modes with gardens of their own share.
fn with_gardens(id: &'static str, name: &'static str, source: Source, board_prefix: &'static str) -> Mode {
    let boards = BoardNames::Prefixed(board_prefix);
    Mode { level_noun: "garden", boards, fast_forward: true, ..Mode::from_source(id, name, source) }
}

pub fn campaign() -> Mode {
    Mode {
        picture: Some(cards::CAMPAIGN),
        billing: Billing::Third,
        help: vec![
            Row::pictured(cabbages::GIANT, "24 gardens, from spring round to winter."),
            Row::pictured(terrain::GATE.frame(0), "Each win opens the next two."),
            Row::pictured(awards::AWARD.frame(1), "Earn butterflies for a win, the par and a feat."),
        ],
        ..with_gardens("campaign", "A year of gardens", Source::Campaign(levels::CAMPAIGN), "")
    }
}

pub fn daily() -> Mode {
    Mode {
        picture: Some(cards::DAILY),
        billing: Billing::Daily,
        stamp: Some(Stamp { picture: stamps::GARDEN, name: "Garden", emoji: "🥬" }),
        help: vec![
            Row::pictured(cabbages::GOOD, "A new garden each day, the same for everyone."),
            Row::pictured(awards::AWARD.frame(1), "It has its own par and its own board."),
            Row::pictured(cabbages::GOOD, "Try as often as you like."),
        ],
        ..with_gardens("daily", "Daily garden", Source::Daily(levels::daily), "daily-")
    }
}

pub fn own() -> Mode {
    Mode {
        picture: Some(cards::OWN),
        help: vec![
            Row::pictured(terrain::ROCK.frame(0), "Draw a garden or a knot, and play it at once."),
            Row::pictured(cabbages::GOOD, "Send it to a friend, or paste a friend's code."),
        ],
        puzzle: knots::as_puzzle,
        ..with_gardens("own", "Your own gardens", Source::Files(FILES), "own-")
    }
}

pub fn two_players() -> Mode {
    Mode {
        picture: Some(cards::TWO_PLAYERS),
        boards: BoardNames::Prefixed("two-players"),
        help: vec![
            Row::pictured(cabbages::GOOD, "Eat the most to take a round. Best of five."),
            Row::pictured(caterpillar::SMALL_BUTTERFLY, "The first one out of the gate gets 3 more."),
            Row::pictured(cabbages::POISON, "Poison or a crash loses the round."),
        ],
        ..Mode::two_players(DuelGame::new)
    }
}
