//! Rivals' rules. They hold no decoration, read no sprite and name no sound: they report events.
//!
//! A `Contest` is up to five `Round`s, each in an `Arena`. The body, its steering and its coil are the Long Crawl's.
//! Whatever comes in twos is indexed by seat: 0 is the first player, on the right, and 1 is the second or the computer.

pub mod arena;
pub mod contest;
pub mod crop;
pub mod event;
pub mod prey;
pub mod round;
pub mod tuning;
