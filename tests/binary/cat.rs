//! Whole flights of Cat.

use crate::bots::cat::{World, fly};
use crate::support::Pipe;

/// The built-in player, some way into its first invincibility.
pub fn invincible(seed: &str) -> Pipe {
    let mut pipe = Pipe::open(&["cat", "--autoplay", "--seed", seed]);
    while !(1..160).contains(&pipe.world::<World>().invincible) {
        assert!(pipe.send("10").number("tick") < 20_000);
    }
    pipe
}

#[test]
fn a_bot_earns_a_medal() {
    let mut pipe = Pipe::playing("cat", 1);
    fly(&mut pipe, 0.0, 20);
    assert!(pipe.is_playing() && pipe.send("300").panel_text().contains("silver medal"));
}

#[test]
fn presses_just_after_a_crash_are_ignored_and_two_more_start_the_next_flight_within_two_seconds() {
    let mut pipe = Pipe::playing("cat", 1);
    pipe.tap("a");
    while pipe.send("1").is_playing() {}
    let crashed = pipe.number("tick");
    while pipe.tap("a").state["panel"].is_null() {
        assert!(!pipe.is_playing());
    }
    assert!(pipe.number("tick") - crashed >= 30);
    assert!(pipe.tap("a").tap("a").state["world"]["speed"].as_i64() < Some(0) && pipe.number("tick") - crashed <= 120);
}
