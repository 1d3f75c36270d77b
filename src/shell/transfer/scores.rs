//! Adds another leaderboard's plays to ours, each once.
//!
//! A play has no number of its own, so two lines are one play if their board, score and date agree, and their names do
//! too or one is known to have been signed over the other.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::shell::level_folder::Folders;
use crate::shell::profile::Board;
use crate::shell::profile::leaderboard::{self, Boards, Change, Entry};
use crate::shell::profile::settings::Settings;
use crate::shell::profile::signings::{self, Signing};
use crate::shell::profile::store::{LEADERBOARD, SIGNINGS};

/// What is known of the names that plays have had.
pub struct History {
    pub signings: Vec<Signing>,
    /// A leaderboard that comes without its signings: there, any name may have been signed over a default one.
    pub is_partial: bool,
    default_names: [String; 2],
}

impl History {
    pub fn new(signings: Vec<Signing>, is_partial: bool) -> History {
        History { signings, is_partial, default_names: Settings::default().names }
    }

    /// Every name that a play's has been changed to, in one signing or several.
    fn later_names<'a>(&'a self, play: &'a Entry) -> Vec<&'a str> {
        let (mut names, mut done) = (vec![play.name.as_str()], 0);
        while let Some(&name) = names.get(done) {
            for Signing { old, new_name } in &self.signings {
                if result(old) == result(play) && old.name == name && !names.contains(&new_name.as_str()) {
                    names.push(new_name);
                }
            }
            done += 1;
        }
        names.split_off(1)
    }

    fn is_unsigned(&self, play: &Entry) -> bool {
        self.default_names.contains(&play.name)
    }
}

fn result(play: &Entry) -> (&Board, u64, Date) {
    (&play.board, play.score, play.date)
}

fn plays(boards: &Boards) -> impl Iterator<Item = &Entry> {
    boards.names().flat_map(|board| boards.entries(board))
}

#[derive(Default)]
struct Difference {
    /// Our plays that have since been signed elsewhere.
    signed: Vec<Change>,
    new: Vec<Entry>,
}

/// Those of our plays that have not yet been paired with one of theirs: how many there are, by result and then by name.
struct Unpaired<'a>(BTreeMap<(&'a Board, u64, Date), BTreeMap<&'a str, usize>>);

impl<'a> Unpaired<'a> {
    /// Two plays can be alike in every way, so each of ours stands for only one of theirs.
    fn take(&mut self, like: &'a Entry, name: &str) -> bool {
        let Some(names) = self.0.get_mut(&result(like)) else { return false };
        let Some(count) = names.get_mut(name) else { return false };
        *count -= 1;
        if *count == 0 {
            names.remove(name);
        }
        true
    }

    fn take_signed(&mut self, like: &'a Entry, history: &History) -> bool {
        let mut names = self.0.get(&result(like)).into_iter().flat_map(BTreeMap::keys).copied();
        let signed = names.find(|name| history.default_names.iter().all(|default| default != name));
        signed.is_some_and(|name| self.take(like, name))
    }
}

fn compare(ours: &Boards, theirs: &Boards, history: &History) -> Difference {
    let mut unpaired = Unpaired(BTreeMap::new());
    for play in plays(ours) {
        *unpaired.0.entry(result(play)).or_default().entry(&play.name).or_default() += 1;
    }
    // Lines that agree in full are paired first, so that a guess never takes their partner.
    let mut rest: Vec<&Entry> = plays(theirs).filter(|play| !unpaired.take(play, &play.name)).collect();
    rest.retain(|play| !history.later_names(play).into_iter().any(|name| unpaired.take(play, name)));
    let mut difference = Difference::default();
    for play in rest {
        let mut earlier_names = Vec::new();
        for Signing { old, .. } in history.signings.iter().filter(|signing| result(&signing.old) == result(play)) {
            if history.later_names(old).contains(&play.name.as_str()) {
                earlier_names.push(&old.name);
            }
        }
        if history.is_partial && !history.is_unsigned(play) {
            earlier_names.extend(&history.default_names);
        }
        if let Some(name) = earlier_names.into_iter().find(|name| unpaired.take(play, name)) {
            difference
                .signed
                .push(Change { old: Some(Entry { name: name.clone(), ..play.clone() }), new: play.clone() });
        } else if !(history.is_partial && history.is_unsigned(play) && unpaired.take_signed(play, history)) {
            difference.new.push(play.clone());
        }
    }
    difference
}

/// Returns how many plays are new, or newly signed.
pub fn import(disk: &dyn Folders, games: &[&str], theirs: &Boards, mut history: History) -> Result<usize, String> {
    let known = signings::read(&disk.read(SIGNINGS)?).map_err(|cause| format!("{SIGNINGS}: {cause}"))?.list;
    history.signings.retain(|signing| !known.contains(signing));
    let learnt = history.signings.clone();
    history.signings.extend(known);
    let Difference { signed, new } = compare(&read(disk, LEADERBOARD, games)?, theirs, &history);
    let count = signed.len() + new.len();
    if count > 0 && !learnt.is_empty() {
        disk.update(SIGNINGS, &mut |bytes| signings::rewrite(bytes, |file| file.add(&learnt)))?;
    }
    sign(disk, games, signed)?;
    if !new.is_empty() {
        disk.update(LEADERBOARD, &mut |bytes| {
            // Again, now that the lock is held: another import may have added the same plays.
            let new = compare(&read(disk, LEADERBOARD, games)?, theirs, &history).new;
            // As changes, each would be compared with every line.
            let mut file = leaderboard::rewrite(bytes, &[])?;
            let newline = if file.ends_with(b"\r\n") { "\r\n" } else { "\n" };
            for play in new {
                file.extend(format!("{play}{newline}").bytes());
            }
            Ok(file)
        })?;
    }
    Ok(count)
}

fn sign(disk: &dyn Folders, games: &[&str], mut waiting: Vec<Change>) -> Result<(), String> {
    for part in disk.leaderboard_parts() {
        if waiting.is_empty() {
            break;
        }
        // A change whose old entry is not in this part would be added to it as a new play.
        let (mut boards, mut here) = (read(disk, &part, games)?, Vec::new());
        for change in std::mem::take(&mut waiting) {
            if change.old.as_ref().is_some_and(|old| boards.place(old).is_some()) {
                boards.apply(change.clone());
                here.push(change);
            } else {
                waiting.push(change);
            }
        }
        if !here.is_empty() {
            disk.update(&part, &mut |bytes| leaderboard::rewrite(bytes, &here))?;
        }
    }
    Ok(())
}

/// Notes that the plays so far are leaving, so that signing one of them is noted too.
pub fn mark_as_exported(disk: &dyn Folders, games: &[&str]) -> Result<(), String> {
    let latest = plays(&read(disk, LEADERBOARD, games)?).map(|play| play.date).max();
    if latest <= signings::read(&disk.read(SIGNINGS)?)?.exported_to {
        return Ok(());
    }
    disk.update(SIGNINGS, &mut |bytes| signings::rewrite(bytes, |file| file.exported_to = latest))
}

fn read(disk: &dyn Folders, name: &str, games: &[&str]) -> Result<Boards, String> {
    leaderboard::read(&disk.read(name)?, games, |_, _| {})
}
