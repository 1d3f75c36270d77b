//! One way to play a game, as data. The shell knows a mode only by these fields.

use super::any_game::{AnyGame, Start, starter};
use super::levels::{Campaign, Daily, LevelFiles, LevelTitle, ReadLevel, Stamp};
use super::loadouts::{Loadouts, Unlocks};
use super::outline::Outline;
use super::puzzle::Puzzle;
use super::question::Question;
use super::{Button, Buttons, Game, Row, Screen, Setup, Sprite};

#[derive(Clone)]
pub struct Mode {
    /// Its word on the command line, in recordings and on the leaderboard: lower case, without spaces.
    /// A later mode for two may have the same id. It then shares the first one's boards, and `--players 2` opens it.
    pub id: &'static str,
    pub name: &'static str,
    pub source: Source,
    /// What it calls a level. With an `s`, that also names the player's folder of them.
    pub level_noun: &'static str,
    /// For its card. Without one, the cartridge's icon is shown.
    pub picture: Option<Sprite>,
    pub players: usize,
    /// Its players play one after the other.
    pub takes_turns: bool,
    /// The first player starts on the right, and so has that side of a touch screen which two share.
    pub first_on_right: bool,
    /// Without one, it has the cartridge's.
    pub screen: Option<Screen>,
    /// If it is empty, the cartridge's is shown.
    pub help: Vec<Row>,
    /// If there are none, the cartridge's are shown.
    pub controls: Vec<ControlHint>,
    pub pointer: PointerControl,
    /// With this, the mode can be steered with two buttons, which turn to the left and right of it.
    pub heading: Option<Heading>,
    /// The newest version of its rules. Every lower number from 1 must stay playable, through `Setup::rules`.
    pub rules: u32,
    pub boards: BoardNames,
    /// Whether holding `forward` speeds it up. It must keep within the flash limit at that speed.
    pub fast_forward: bool,
    /// It is too busy to be shown at speed within the flash limit, so a quick rewind shows four pictures a second.
    pub rewinds_in_steps: bool,
    /// Whether a play that is left unfinished is kept, and offered as "Continue".
    pub suspends: bool,
    /// Which part of a long play this is. It is saved as each begins, so that a crash never loses one that is done.
    pub part: fn(&dyn AnyGame) -> u32,
    /// How much of its score a play keeps if it is given up.
    pub unfinished_percent: u32,
    pub billing: Billing,
    pub unlocks: Option<Unlocks>,
    /// What the game is asking the player, if anything.
    pub question: fn(&dyn AnyGame) -> Option<Question>,
    /// A button to show over the game at this moment.
    pub hint: fn(&dyn AnyGame) -> Option<ControlHint>,
    /// What "How to play" says of the play on screen, before the mode's own help.
    pub notes: fn(&dyn AnyGame) -> Vec<Row>,
    /// What the player is trying for besides a score. The pause panel lists it.
    pub goals: fn(&dyn AnyGame) -> Vec<Row>,
    /// The game as a puzzle, if it is one.
    pub puzzle: fn(&dyn AnyGame) -> Option<&dyn Puzzle>,
    /// Lets a mode whose levels are built in play a file that `--level` names.
    pub guest_levels: Option<ReadLevel>,
    /// Takes the game and its ghost's, and says how the ghost shows in the first.
    pub ghost: fn(&dyn AnyGame, &dyn AnyGame) -> Option<Outline>,
    /// Puts a daily mode on the calendar.
    pub stamp: Option<Stamp>,
}

/// Where a mode's games come from.
#[derive(Clone)]
pub enum Source {
    /// It has no levels.
    Single(Start),
    Campaign(Campaign),
    Daily(Daily),
    Files(LevelFiles),
    Loadouts(Loadouts),
}

/// Where a mode's card hangs, after "Play". Up and down take the cards in the order of the modes whatever this is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Billing {
    /// First, and twice as wide.
    Top,
    Second,
    Third,
    /// Together, after the calendar.
    Daily,
    Plain,
}

/// The way that a player will face once the turns already asked for are made.
pub type Heading = fn(&dyn AnyGame, usize) -> Option<Button>;

/// Some buttons, and what they do.
pub type ControlHint = (&'static [Button], &'static str);

/// Which buttons a mouse or a finger presses in play. The rules and recordings see only the buttons.
#[derive(Debug, Clone, Copy)]
pub enum PointerControl {
    /// A tap presses `a`, and a swipe holds its direction.
    TapAndSwipe,
    /// Left or right is held until the game's focus is level with the pointer, and then `a` is pressed repeatedly.
    Follow,
    /// The game says which buttons a player holds while their pointer is down in this column. It is asked with no column
    /// for two who share a touch screen, since they have a cross each and nothing to fire with.
    Aim(fn(&dyn AnyGame, usize, Option<i32>) -> Buttons),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardNames {
    /// `GAME/MODE`, or `GAME/MODE-KEY` for a level that is not a loadout. Assisted plays go on `GAME/MODE-assisted`.
    ById,
    /// The names of the first release: `GAME/` with this prefix and any level's key, or plain `GAME` if both are
    /// empty. Assisted plays share `GAME/assisted`.
    Prefixed(&'static str),
}

impl Mode {
    /// A mode for one player, with no levels.
    pub fn new<G: Game>(id: &'static str, name: &'static str, start: fn(&Setup) -> G) -> Mode {
        Mode::from_source(id, name, Source::Single(starter(start)))
    }

    pub fn from_source(id: &'static str, name: &'static str, source: Source) -> Mode {
        Mode {
            id,
            name,
            source,
            level_noun: "level",
            picture: None,
            players: 1,
            takes_turns: false,
            first_on_right: false,
            screen: None,
            help: Vec::new(),
            controls: Vec::new(),
            pointer: PointerControl::TapAndSwipe,
            heading: None,
            rules: 1,
            boards: BoardNames::ById,
            fast_forward: false,
            rewinds_in_steps: false,
            suspends: false,
            part: |_| 0,
            unfinished_percent: 100,
            billing: Billing::Plain,
            unlocks: None,
            question: |_| None,
            hint: |_| None,
            notes: |_| Vec::new(),
            goals: |_| Vec::new(),
            puzzle: |_| None,
            guest_levels: None,
            ghost: |_, ghost| ghost.focus().map(Outline::around),
            stamp: None,
        }
    }

    /// The mode that every cartridge has first.
    pub fn classic<G: Game>(start: fn(&Setup) -> G) -> Mode {
        Mode { boards: BoardNames::Prefixed(""), ..Mode::new("classic", "Classic", start) }
    }

    pub fn two_players<G: Game>(start: fn(&Setup) -> G) -> Mode {
        Mode { id: "two-players", name: "Two players", players: 2, ..Mode::classic(start) }
    }

    pub fn players_at_once(&self) -> usize {
        if self.takes_turns { 1 } else { self.players }
    }

    pub fn campaign(&self) -> Option<Campaign> {
        if let Source::Campaign(campaign) = self.source { Some(campaign) } else { None }
    }

    pub fn loadouts(&self) -> Option<Loadouts> {
        if let Source::Loadouts(loadouts) = self.source { Some(loadouts) } else { None }
    }

    /// Its built-in levels, in order.
    pub fn titles(&self) -> &'static [LevelTitle] {
        match self.source {
            Source::Campaign(campaign) => (campaign.titles)(),
            Source::Loadouts(loadouts) => (loadouts.titles)(),
            Source::Single(_) | Source::Daily(_) | Source::Files(_) => &[],
        }
    }

    /// What a score comes to if its play is given up.
    pub fn unfinished_score(&self, score: u32) -> u64 {
        u64::from(score) * u64::from(self.unfinished_percent) / 100
    }

    /// How it reads a level's file, if it can play one.
    pub fn level_reader(&self) -> Option<ReadLevel> {
        self.files().map(|files| files.read).or(self.guest_levels)
    }

    pub fn files(&self) -> Option<LevelFiles> {
        if let Source::Files(files) = self.source { Some(files) } else { None }
    }
}
