//! Reaches a late moment of a long mode, through its built-in player and "Continue".

use serde_json::Value;

use super::picture::Picture;
use super::{Folder, Pipe};

pub struct LongMode {
    pub id: &'static str,
    /// The name of the file in which a play of it is suspended.
    pub suspended: &'static str,
}

impl LongMode {
    /// The built-in player's play, up to the first third of a second that ends in a wanted state.
    pub fn autoplay_until(&self, arguments: &[&str], is_wanted: impl Fn(&Value) -> bool) -> Pipe {
        let mut pipe = Pipe::open(&[&["--mode", self.id, "--autoplay"], arguments].concat());
        while !is_wanted(&pipe.state) {
            assert!(pipe.is_playing(), "it ended in {}", pipe.state["world"]);
            pipe.send("20");
        }
        pipe
    }

    /// A data folder in which the built-in player has left a play for the player to take over.
    pub fn left_at(&self, seed: &str, is_wanted: impl Fn(&Value) -> bool) -> Folder {
        let folder = Folder::new();
        self.autoplay_until(&["--seed", seed, "--record", &folder.path(self.suspended)], |state| {
            is_wanted(&state["world"])
        });
        folder
    }

    /// Continues the folder's play, and then puts its file back, since a replay of the pipe needs the folder as it was.
    pub fn continued(&self, folder: &Folder, play: impl FnOnce(&mut Pipe)) -> Pipe {
        let (suspended, mut pipe) = (folder.read(self.suspended), Pipe::with_data(folder, &[]));
        play(pipe.choose("Continue"));
        folder.write(self.suspended, suspended);
        pipe
    }

    /// The built-in player's moment as a player would see it, without the demonstration's label.
    pub fn picture_when(&self, is_wanted: &dyn Fn(&Value) -> bool) -> Picture {
        let folder = self.left_at("1", is_wanted);
        self.continued(&folder, |pipe| _ = pipe.send("44")).picture()
    }

    /// A play with this data folder, from its first tick.
    pub fn started(&self, folder: &Folder, arguments: &[&str]) -> Pipe {
        let mut pipe = Pipe::with_data(folder, &[&["--mode", self.id], arguments].concat());
        pipe.tap("a");
        pipe
    }
}
