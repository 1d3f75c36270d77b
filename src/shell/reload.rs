//! Follows changes that an import or another tab has made to the stored files, without disturbing this launch.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::context::{Action, Context};
use super::profile::settings::Settings;
use super::profile::store::{Disk, Rewrite};
use super::profile::{SMALL_FILES, Setting, suspended_file};
use super::transfer::MACHINE_SETTINGS;
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;

/// A change to one of these would put a play that has begun on another board.
const ASSISTS: [Setting; 2] = [Setting::Speed, Setting::Invincible];

/// The small stored files, read where waiting for a disk does no harm.
#[derive(Clone)]
pub struct Snapshot(BTreeMap<String, Result<Vec<u8>, String>>);

impl Snapshot {
    pub fn take(disk: &dyn Disk, games: &[Arc<Cartridge>]) -> Snapshot {
        let mut names = SMALL_FILES.map(String::from).to_vec();
        names.extend(
            games.iter().flat_map(GameMode::all).filter(|mode| mode.suspends).map(|mode| suspended_file(&mode)),
        );
        Snapshot(names.into_iter().map(|name| (name.clone(), disk.read(&name))).collect())
    }
}

impl Disk for Snapshot {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        self.0.get(name).cloned().unwrap_or(Ok(Vec::new()))
    }

    fn update(&self, name: &str, _: Rewrite) -> Result<(), String> {
        self.remove(name)
    }

    fn remove(&self, _: &str) -> Result<(), String> {
        Err("it is only a copy".into())
    }

    fn sizes(&self, _: &str) -> Vec<(String, u64)> {
        Vec::new()
    }
}

/// A stored value that waits for the play on screen to be left.
struct Waiting {
    setting: Setting,
    in_force: u32,
    stored: u32,
}

pub struct Reloader {
    defaults: Settings,
    /// The command line has switched invincibility on, and the player has not switched it off.
    invincible_for_launch: bool,
    waiting: Vec<Waiting>,
}

fn is_in_play(cx: &Context) -> bool {
    cx.session().is_some_and(|session| session.is_played() && session.ticks() > 0)
}

impl Reloader {
    pub fn new(defaults: Settings, invincible_for_launch: bool) -> Reloader {
        Reloader { defaults, invincible_for_launch, waiting: Vec::new() }
    }

    pub fn reload(&mut self, files: &Snapshot, cx: &mut Context) {
        let before = cx.profile.settings().clone();
        // What is wrong with the files was said at launch, and would be said again at each of another tab's saves.
        cx.profile.load(files, self.defaults.clone(), &cx.games);
        self.waiting.clear();
        for setting in ASSISTS {
            let (in_force, stored) = (before.get(setting), cx.profile.settings().get(setting));
            cx.profile.set_for_this_launch(setting, in_force);
            if !(setting == Setting::Invincible && self.invincible_for_launch) {
                self.waiting.push(Waiting { setting, in_force, stored });
            }
        }
        for setting in MACHINE_SETTINGS {
            cx.profile.set_for_this_launch(setting, before.get(setting));
        }
        for mode in cx.games.iter().flat_map(GameMode::all) {
            if mode.files().is_some() {
                cx.actions.push(Action::ListLevels(mode));
            }
        }
        self.tick(cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let settings = cx.profile.settings();
        self.invincible_for_launch &= settings.is_on(Setting::Invincible);
        // What the player has chosen here since is newer.
        self.waiting.retain(|waiting| settings.get(waiting.setting) == waiting.in_force);
        if !is_in_play(cx) {
            for Waiting { setting, stored, .. } in self.waiting.drain(..) {
                cx.profile.set_for_this_launch(setting, stored);
            }
        }
    }
}
