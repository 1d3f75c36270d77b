//! Imports settings, which replace those here, and progress, which adds to it.

use std::sync::Arc;

use toml_edit::Value;

use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::shell::input::Slot;
use crate::shell::profile::days::{self, DAYS};
use crate::shell::profile::document::{self, Edit};
use crate::shell::profile::settings::{SPECS, Settings};
use crate::shell::profile::store::{Disk, PROGRESS, SETTINGS};
use crate::shell::profile::{Setting, route};

/// These suit one monitor, so they stay with their machine.
pub const MACHINE_SETTINGS: [Setting; 3] = [Setting::Fullscreen, Setting::WindowWidth, Setting::WindowHeight];

/// Each level has up to four. The time to add them grows as the square of their number.
const MOST_RESULTS: usize = 2000;

type Entries = [(Vec<String>, Option<Value>)];

fn path(edit: &Edit) -> Vec<String> {
    edit.tables.iter().chain([&edit.key]).cloned().collect()
}

/// An edit for every key of `settings.toml`, but for the settings that are `left_out`.
fn as_edits(mut settings: Settings, left_out: &[Setting]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for spec in SPECS.iter().filter(|spec| !left_out.contains(&spec.setting)) {
        edits.push(settings.set(spec.setting, settings.get(spec.setting)));
    }
    for (player, name) in settings.names.clone().iter().enumerate() {
        edits.push(settings.set_name(player, name));
    }
    edits.push(settings.set_address(settings.address.clone()));
    for slot in Slot::all() {
        let (table, key) = slot.path();
        let names = settings.bindings.controls(slot).map(|control| control.to_string());
        edits.push(Edit::new(&[table], &key, Value::from_iter(names)));
    }
    edits
}

/// Another program's file may share a key or two, and importing it would reset every other setting. So a file that does
/// not name its format must hold our keys alone, and more than a window's size.
pub fn has_settings(entries: &Entries, names_format: bool) -> bool {
    let count = |left_out: &[Setting]| {
        let known = Vec::from_iter(as_edits(Settings::default(), left_out).iter().map(path));
        entries.iter().filter(|(path, _)| known.contains(path)).count()
    };
    if names_format { count(&[]) > 0 } else { count(&[]) == entries.len() && count(&MACHINE_SETTINGS) > 0 }
}

/// Whether a key is one of a level's results. The level may be one that this version lacks.
pub fn is_progress(path: &[String], games: &[Arc<Cartridge>]) -> bool {
    matches!(path, [game, _, _] if games.iter().any(|known| known.id == game))
}

fn is_unlock(path: &[String], games: &[Arc<Cartridge>]) -> bool {
    let mut modes = games.iter().filter(|game| game.id == path[0]).flat_map(GameMode::all);
    modes.any(|mode| mode.unlocks.is_some_and(|unlocks| unlocks.table == path[1]))
}

/// Applies a change only if it would make a difference, and says whether it did.
fn change(disk: &dyn Disk, file: &str, rewrite: impl Fn(&[u8]) -> Result<Vec<u8>, String>) -> Result<bool, String> {
    let apply = || {
        let old = disk.read(file)?;
        if rewrite(&old)? == document::rewrite(&old, &[])? {
            return Ok(false);
        }
        disk.update(file, &mut |bytes| rewrite(bytes)).map(|()| true)
    };
    apply().map_err(|cause: String| format!("the {file} here cannot be changed: {cause}"))
}

/// The bindings are those that the file gives when it is read alone, so no key is left with two jobs.
pub fn import_settings(disk: &dyn Disk, name: &str, bytes: &[u8], warnings: &mut Vec<String>) -> Result<bool, String> {
    let (mut keys, entries) = (document::read(bytes)?, document::entries(bytes)?);
    let settings = Settings::read(&mut keys, Settings::default());
    warnings.extend(keys.into_notices(name));
    let (mut edits, mut absent) = (Vec::new(), Vec::new());
    for edit in as_edits(settings, &MACHINE_SETTINGS) {
        let (key, is_unbound) = (path(&edit), edit.value.as_array().is_some_and(|controls| controls.is_empty()));
        if entries.iter().any(|(path, _)| *path == key) && !is_unbound {
            edits.push(edit);
        } else {
            // Taken out and not set, since a default can depend on the machine, as less motion does.
            absent.push(key);
        }
    }
    change(disk, SETTINGS, |own| document::rewrite(&document::without(own, &absent)?, &edits))
}

pub fn import_progress(
    disk: &dyn Disk,
    games: &[Arc<Cartridge>],
    name: &str,
    bytes: &[u8],
    warnings: &mut Vec<String>,
) -> Result<bool, String> {
    let (mut edits, mut months) = (Vec::new(), Vec::new());
    for (path, value) in document::entries(bytes)?.into_iter().filter(|(path, _)| is_progress(path, games)) {
        if let (Some(_), Some(written)) = (days::month(&path[2]), value.as_ref().and_then(days::read_month)) {
            months.push(days::edit(&path[0], &path[1], &path[2], written));
            continue;
        }
        let edit = |value: Value| Edit::new(&[&path[0], &path[1]], &path[2], value);
        match (path[2].as_str(), value.as_ref().and_then(Value::as_bool), value.as_ref().and_then(Value::as_integer)) {
            ("score", _, Some(score @ 0..)) => edits.push(Edit { only_higher: true, ..edit(score.into()) }),
            ("won" | "par" | "feat", Some(earned), _) => edits.extend(earned.then(|| edit(true.into()))),
            (route::KEY, ..) if value.as_ref().and_then(route::read).is_some() => edits.extend(value.map(edit)),
            (_, Some(earned), _) if is_unlock(&path, games) => edits.extend(earned.then(|| edit(true.into()))),
            _ => warnings.push(format!("{name}: {} cannot be read, and is left out.", path.join("."))),
        }
    }
    if edits.len().max(months.len()) > MOST_RESULTS {
        return Err(format!("it has more than {MOST_RESULTS} awards and scores; check the file"));
    }
    let has_new_days = !months.is_empty() && change(disk, DAYS, |own| document::rewrite(own, &months))?;
    let has_new_results = change(disk, PROGRESS, |own| {
        // A puzzle that is under way here keeps its own position.
        let entries = document::entries(own)?.into_iter();
        let is_route =
            |value: &Option<Value>| value.as_ref().and_then(route::read).is_some_and(|moves| !moves.is_empty());
        let kept = Vec::from_iter(entries.filter(|(_, value)| is_route(value)).map(|(path, _)| path));
        document::rewrite(own, &Vec::from_iter(edits.iter().filter(|edit| !kept.contains(&path(edit))).cloned()))
    })?;
    Ok(has_new_days || has_new_results)
}
