//! The file that the editor saves in. It follows the level's name, unless the player has named it otherwise.

use std::path::Path;

use crate::console::cartridge::GameMode;
use crate::console::levels::LevelTitle;
use crate::shell::context::{Action, Context};
use crate::shell::level_folder::{self, file_called, numbered, stem_for_level};
use crate::shell::profile::LevelSave;
use crate::shell::profile::store::Contents;

/// A name with a number after it must still fit in a level's file.
const LONGEST_STEM: usize = 27;

pub struct LevelFile {
    /// As a `Disk` takes it.
    name: String,
    /// Empty until the first save of a new level.
    saved: Vec<u8>,
}

/// One that is neither the name nor the file of any of the player's levels.
pub fn free_name(mode: &GameMode, wanted: &str, cx: &Context) -> String {
    let files = cx.profile.own_levels(mode).map_or(&[][..], |levels| &levels.files);
    let is_taken = |name: &str| {
        let (name, stem) = (name.to_lowercase(), stem_for_level(name, mode.level_noun));
        let has_name = |title: &LevelTitle| title.name.to_lowercase() == name;
        files.iter().any(|file| file.is_called(Path::new(&stem)) || file.title.as_ref().is_some_and(has_name))
    };
    numbered(String::from_iter(wanted.chars().take(LONGEST_STEM)).trim_end(), is_taken)
}

impl LevelFile {
    pub fn new(name: String, saved: Vec<u8>) -> LevelFile {
        LevelFile { name, saved }
    }

    pub fn label(&self) -> String {
        level_folder::file_name(Path::new(&self.name))
    }

    /// The names are the level's own, at the last save and now.
    pub fn save(&mut self, mode: &GameMode, text: &str, old_name: &str, name: &str, cx: &mut Context) {
        let [old, new] = [old_name, name].map(|name| stem_for_level(name, mode.level_noun));
        let mut save =
            LevelSave { known: std::mem::replace(&mut self.saved, text.into()), text: text.into(), replaces: None };
        if self.name == file_called(mode, &old) && old.to_lowercase() != new.to_lowercase() {
            let files = cx.profile.own_levels(mode).map_or(&[][..], |levels| &levels.files);
            let label =
                numbered(&new, |label| files.iter().any(|file| file.label.to_lowercase() == label.to_lowercase()));
            let old_file = std::mem::replace(&mut self.name, file_called(mode, &label));
            save.replaces = Some((old_file, std::mem::take(&mut save.known)));
        }
        let is_new_file = save.known.is_empty();
        cx.profile.save_whole(self.name.clone(), Contents::Level(save));
        cx.actions.extend(is_new_file.then(|| Action::ListLevels(mode.clone())));
    }

    /// A file that this level was never saved in may be another's.
    pub fn delete(&self, cx: &mut Context) {
        if !self.saved.is_empty() {
            cx.profile.save_whole(self.name.clone(), Contents::Removed);
        }
    }
}
