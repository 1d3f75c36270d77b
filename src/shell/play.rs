//! One game, from its opening panel to its last.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::history::History;
use super::rewind::Rewind;
use super::store::leaderboard::Entry;
use crate::console::cartridge::AnyGame;
use crate::console::levels::Level;
use crate::console::{Buttons, Cartridge, Cues, Ending, Input, Pilot, Setup};

/// Which of a cartridge's games it is.
#[derive(Clone)]
pub enum Mode {
    Solo,
    Duo,
    Level(Level, Origin),
}

#[derive(Clone)]
pub enum Origin {
    Stage(usize),
    Daily,
    /// With the contents last seen.
    File(PathBuf, Vec<u8>),
}

pub struct Play {
    pub mode: Mode,
    pub cartridge: Cartridge,
    history: History,
    pub rewind: Option<Rewind>,
    pub setup: Setup,
    /// What each player has on the leaderboard for it.
    pub entries: [Option<Entry>; 2],
    /// Whether any tick so far has had help.
    pub assisted: bool,
    slowing: Slowing,
    /// The built-in player, if it has the controls, and the buttons that it holds.
    pilot: Option<(Pilot<dyn AnyGame>, Buttons)>,
}

/// Runs a game on only some of the ticks, and loses no press on the others.
#[derive(Default)]
struct Slowing {
    percent: u32,
    presses: VecDeque<Input>,
}

impl Slowing {
    fn pass(&mut self, input: Input, speed_percent: u32) -> Option<Input> {
        if input.players.iter().any(|player| !player.pressed.is_empty()) {
            self.presses.push_back(input);
        }
        self.percent += speed_percent;
        self.percent = self.percent.checked_sub(100)?;
        Some(self.presses.pop_front().unwrap_or(input))
    }
}

impl Play {
    pub fn new(cartridge: Cartridge, mode: Mode, setup: Setup) -> Play {
        let game = match (&mode, &cartridge.duo) {
            (Mode::Level(level, _), _) => (level.start)(&setup),
            (Mode::Duo, Some(start)) => start(&setup),
            _ => (cartridge.solo)(&setup),
        };
        Play {
            history: History::new(game),
            rewind: None,
            mode,
            cartridge,
            setup,
            entries: [None, None],
            assisted: false,

            slowing: Slowing::default(),
            pilot: None,
        }
    }

    pub fn players(&self) -> usize {
        if matches!(self.mode, Mode::Duo) { 2 } else { 1 }
    }

    /// Its place in the campaign, if it has one.
    pub fn stage(&self) -> Option<usize> {
        if let Mode::Level(_, Origin::Stage(number)) = self.mode { Some(number) } else { None }
    }

    /// Hands the controls to the built-in player, if there is one.
    pub fn autoplay(&mut self) {
        self.pilot = self.game().pilot().map(|pilot| (pilot, Buttons::default()));
    }

    pub fn is_autoplay(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn tick(&mut self, input: Input, speed_percent: u32, cues: &mut Cues) {
        self.assisted |= self.ending().is_none() && (input.invincible || speed_percent < 100);
        let Some(mut input) = self.slowing.pass(input, speed_percent) else { return };
        if let Some((pilot, before)) = &mut self.pilot {
            let Some(held) = pilot(&*self.history.now.game) else { return };
            input = Input { players: Input::changing(std::mem::replace(before, held), held).players, ..input };
        }
        self.history.tick(input, cues);
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.history.now.game
    }

    pub fn ticks_kept(&self) -> u32 {
        self.history.ticks() as u32
    }

    /// Watching an ending again is no help, but going back before it is.
    pub fn go_back(&mut self, ticks: u32) {
        self.history.rewind(ticks as usize);
        self.assisted |= self.ending().is_none();
        self.pause();
    }

    /// Forgets presses that were waiting, so that they do not act after a pause.
    pub fn pause(&mut self) {
        self.slowing.presses.clear();
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.history.now.ended.as_ref().map(|(ending, _)| ending)
    }

    /// Whether the ending has played out, so that its panel is due.
    pub fn is_over(&self) -> bool {
        self.history.now.ended.as_ref().is_some_and(|(ending, ticks)| *ticks >= ending.linger_ticks)
    }

    pub fn board(&self) -> String {
        let mode = if self.assisted { Some("assisted") } else { self.game().mode() };
        mode.map_or(self.cartridge.id.into(), |mode| format!("{}/{mode}", self.cartridge.id))
    }

    /// The scores that are final and not yet stored, each with its player and the entry that it betters, if any.
    ///
    /// A rewound play keeps the entry that it earned unassisted, and has one more, its best, on the assisted board.
    pub fn unstored_scores(&self, leaving: bool) -> Vec<(usize, u64, Option<Entry>)> {
        let standings = self.game().standings().into_iter().zip(&self.entries).enumerate();
        let due = standings.filter(|(_, (standing, _))| {
            !self.is_autoplay() && (leaving || standing.finished || self.ending().is_some())
        });
        let unstored = due.filter_map(|(player, (standing, entry))| {
            let score = u64::from(standing.score);
            // One who was out before the other player took help has not had any.
            let old = entry.as_ref().filter(|entry| {
                entry.board == self.board() || standing.finished && self.players() > 1 && entry.score == score
            });
            (score > old.map_or(0, |old| old.score)).then(|| (player, score, old.cloned()))
        });
        unstored.collect()
    }
}
