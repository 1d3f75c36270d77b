//! A game and its modes.

use std::ops::Deref;
use std::sync::Arc;

use super::levels::LevelFiles;
use super::mode::{ControlHint, Mode};
use super::{Button, Canvas, Game, Row, Screen, Setup, Sprite};

/// The room for a picture on the title's seed packet.
pub const PACKET: Screen = Screen { width: 70, height: 52 };
/// The size that [`Cartridge::cover`] promises.
const WIDE_COVER: Screen = Screen { width: 160, height: 90 };
/// What a twin's key adds to its id.
pub const FOR_TWO: &str = "-for-two";

#[derive(Clone, Copy)]
pub struct Cover {
    pub icon: Option<Sprite>,
    pub tagline: &'static str,
    pub picture: fn(&mut Canvas, u32),
    pub size: Screen,
}

/// The hero's face, for panels: a head with its paws on a ledge. A second frame, such as a blink, shows now and then.
#[derive(Clone, Copy)]
pub struct Portraits {
    pub happy: Sprite,
    pub hurt: Sprite,
    pub asleep: Sprite,
}

/// A game, and all that the console shows about it.
#[derive(Clone)]
pub struct Cartridge {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) cover: Cover,
    pub(crate) portraits: Option<Portraits>,
    /// It runs along the top, and a dialog that would cut through it hides all of it.
    pub(crate) has_status_line: bool,
    modes: Vec<Mode>,
    screen: Screen,
    help: Vec<Row>,
    controls: Vec<ControlHint>,
}

impl Cartridge {
    /// `id` is the game's word on the command line and the leaderboard, in lower case and without spaces. `start` makes a new game.
    pub fn new<G: Game>(id: &'static str, name: &'static str, start: fn(&Setup) -> G) -> Cartridge {
        Cartridge::with_modes(id, name, vec![Mode::classic(start)])
    }

    /// The modes are in the order of their cards. The first is the one that the title opens, so it has no levels.
    pub(crate) fn with_modes(id: &'static str, name: &'static str, modes: Vec<Mode>) -> Cartridge {
        let cover = Cover { icon: None, tagline: name, picture: |_, _| {}, size: PACKET };
        let (help, controls) = (Vec::new(), Vec::new());
        Cartridge {
            id,
            name,
            cover,
            portraits: None,
            has_status_line: false,
            modes,
            screen: Screen::WIDE,
            help,
            controls,
        }
    }

    /// Sets the size of the game's picture, which is otherwise [`Screen::WIDE`].
    pub fn screen(self, screen: Screen) -> Cartridge {
        Cartridge { screen, ..self }
    }

    /// Offers a game for two as well.
    pub fn two_players<G: Game>(mut self, start: fn(&Setup) -> G) -> Cartridge {
        let mode = Mode::two_players(start);
        self.modes.retain(|other| other.id != mode.id);
        self.modes.push(mode);
        self
    }

    /// Sets what the title screen shows: an icon, a line of text, and a 160x90 picture that moves with a clock.
    /// The picture is shrunk to fit a seed packet, so bold shapes suit it best. The text gets two lines of 70 pixels.
    pub fn cover(self, icon: Sprite, tagline: &'static str, picture: fn(&mut Canvas, u32)) -> Cartridge {
        Cartridge { cover: Cover { icon: Some(icon), tagline, picture, size: WIDE_COVER }, ..self }
    }

    /// A cover that is drawn at the packet's own size.
    pub(crate) fn packet(self, icon: Sprite, tagline: &'static str, picture: fn(&mut Canvas, u32)) -> Cartridge {
        Cartridge { cover: Cover { icon: Some(icon), tagline, picture, size: PACKET }, ..self }
    }

    pub(crate) fn status_line(self) -> Cartridge {
        Cartridge { has_status_line: true, ..self }
    }

    pub(crate) fn portraits(self, happy: Sprite, hurt: Sprite, asleep: Sprite) -> Cartridge {
        Cartridge { portraits: Some(Portraits { happy, hurt, asleep }), ..self }
    }

    /// Adds a row to the panel that explains the game.
    pub fn help(mut self, row: Row) -> Cartridge {
        self.help.push(row);
        self
    }

    /// Tells the player what some buttons do.
    pub fn control(mut self, buttons: &'static [Button], action: &'static str) -> Cartridge {
        self.controls.push((buttons, action));
        self
    }
}

/// A mode together with its cartridge, which supplies whatever the mode leaves out.
#[derive(Clone)]
pub struct GameMode {
    pub game: Arc<Cartridge>,
    /// Its place among the cartridge's modes.
    pub index: usize,
}

impl GameMode {
    pub fn first(game: &Arc<Cartridge>) -> GameMode {
        GameMode { game: game.clone(), index: 0 }
    }

    pub fn all(game: &Arc<Cartridge>) -> impl Iterator<Item = GameMode> {
        (0..game.modes.len()).map(|index| GameMode { game: game.clone(), index })
    }

    /// The first mode whose levels are players' files, with their format.
    pub fn with_files(games: &[Arc<Cartridge>]) -> Option<(GameMode, LevelFiles)> {
        games.iter().flat_map(GameMode::all).find_map(|mode| mode.files().map(|files| (mode, files)))
    }

    /// Whether it is an earlier mode of the same id, played by two.
    pub fn is_twin(&self) -> bool {
        self.game.modes[..self.index].iter().any(|earlier| earlier.id == self.id)
    }

    /// What recordings and stored files call it, since they must tell it from its twin.
    pub fn key(&self) -> String {
        if self.is_twin() { format!("{}{FOR_TWO}", self.id) } else { self.id.into() }
    }

    pub fn screen(&self) -> Screen {
        self.screen.unwrap_or(self.game.screen)
    }

    pub fn help(&self) -> &[Row] {
        if self.help.is_empty() { &self.game.help } else { &self.help }
    }

    pub fn controls(&self) -> &[ControlHint] {
        if self.controls.is_empty() { &self.game.controls } else { &self.controls }
    }
}

impl Deref for GameMode {
    type Target = Mode;

    fn deref(&self) -> &Mode {
        &self.game.modes[self.index]
    }
}

impl PartialEq for GameMode {
    fn eq(&self, other: &GameMode) -> bool {
        self.game.id == other.game.id && self.index == other.index
    }
}
