mod built_in;
mod criteria;
mod files;
mod playing;
mod searching;
mod steps;
mod stock;
mod survey;

use std::sync::Arc;

use proptest::prelude::*;

use super::rules::{Attempt, Command, Event, Knot, layout};
use crate::games::caterpillar::rules::grid::Direction;

/// The rows are parted by spaces.
fn knot(map: &str) -> Knot {
    layout::parse(&Vec::from_iter(map.split_whitespace())).unwrap()
}

/// `b` is undo, and `a` a restart.
fn command(letter: char) -> Command {
    match letter {
        'b' => Command::Undo,
        'a' => Command::Restart,
        _ => Command::Step(Direction::ALL["RDLU".find(letter).unwrap()]),
    }
}

/// None of the steps may be refused.
#[track_caller]
fn after(map: &str, letters: &str) -> Attempt {
    let mut attempt = Attempt::new(Arc::new(knot(map)));
    for (number, letter) in letters.chars().enumerate() {
        let event = attempt.obey(command(letter));
        assert!(!matches!(event, Some(Event::Refused(..))), "step {number} of {letters}: {event:?}");
    }
    attempt
}

/// Small rooms that have some of everything.
fn rooms() -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(prop::sample::select(Vec::from_iter("..........#wwgPLd_=NESW".chars())), 15);
    let map = cells.prop_map(|cells| {
        let row = |range: std::ops::Range<usize>| String::from_iter(&cells[range]);
        format!("321@{} {} {} {}X", row(0..1), row(1..6), row(6..11), row(11..15))
    });
    map.prop_filter("within the limits", |map| layout::parse(&Vec::from_iter(map.split(' '))).is_ok())
}
