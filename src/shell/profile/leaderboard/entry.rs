//! A play on the leaderboard, and the boards that rank them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use super::cells::SEPARATORS;
use super::values::is_time;
use crate::shell::profile::board::Board;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub board: Board,
    pub score: u64,
    pub date: Date,
    pub name: String,
}

impl Entry {
    fn order(&self) -> (Reverse<u64>, Date) {
        (Reverse(self.score), self.date)
    }

    /// A name that is only a time does not count.
    pub(super) fn has_time_before_name(&self) -> bool {
        self.name.split_once(' ').is_some_and(|(first, _)| is_time(first) && !is_time(&self.name))
    }
}

/// Its line in the file.
impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // After a tab, no part of the name is taken for a time of day or for a spreadsheet's empty cells.
        let gap = if self.has_time_before_name() || self.name.ends_with(SEPARATORS) { '\t' } else { ' ' };
        write!(out, "{} {} {}{gap}{}", self.board, self.score, self.date, self.name)
    }
}

/// A new entry, which takes the place of `old` if that is still there.
#[derive(Debug, Clone)]
pub struct Change {
    pub old: Option<Entry>,
    pub new: Entry,
}

/// Every board by name, with the best play first, and the earlier of two equal ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Boards(BTreeMap<Board, Vec<Entry>>);

impl Boards {
    pub fn names(&self) -> impl Iterator<Item = &Board> {
        self.0.keys()
    }

    pub fn entries(&self, board: &Board) -> &[Entry] {
        self.0.get(board).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, board: &Board) -> Option<u64> {
        self.entries(board).first().map(|entry| entry.score)
    }

    /// Where an entry stands on its board, counted from 0.
    pub fn place(&self, entry: &Entry) -> Option<usize> {
        let entries = self.entries(&entry.board);
        let end = entries.partition_point(|other| other.order() <= entry.order());
        entries[..end].iter().rposition(|other| other == entry)
    }

    /// Out of order, until `sorted` is called.
    pub(super) fn push(&mut self, entry: Entry) {
        self.0.entry(entry.board.clone()).or_default().push(entry);
    }

    pub(super) fn sorted(mut self) -> Boards {
        for entries in self.0.values_mut() {
            entries.sort_by_key(Entry::order);
        }
        self
    }

    pub fn apply(&mut self, Change { old, new }: Change) {
        let place = old.as_ref().filter(|old| old.board == new.board).and_then(|old| self.place(old));
        let entries = self.0.entry(new.board.clone()).or_default();
        if let Some(place) = place {
            // A new name keeps its place among equal scores.
            if entries[place].order() == new.order() {
                entries[place] = new;
                return;
            }
            entries.remove(place);
        }
        entries.insert(entries.partition_point(|other| other.order() <= new.order()), new);
    }
}
