//! Whole games of Caterpillar.

use crate::bots::caterpillar::{World, play_until};
use crate::support::{Folder, Pipe, finished};

pub fn until(seed: u64, stop: impl Fn(&World) -> bool) -> Pipe {
    let mut pipe = Pipe::playing("caterpillar", seed);
    play_until(&mut pipe, stop);
    pipe
}

/// A long caterpillar that turns in a tight circle.
pub fn bitten(seed: u64) -> Pipe {
    let mut pipe = until(seed, |world| world.good_left() == 1 && world.psychedelic == 0 || world.good_left() == 0);
    for way in ["up", "left", "down", "right"].iter().cycle().take(99) {
        if pipe.is_playing() {
            pipe.send(&format!("9 {way}"));
        }
    }
    assert_eq!(pipe.state["outcome"], "lost");
    pipe
}

#[test]
fn a_bot_wins_and_is_offered_a_new_game() {
    for seed in 1..=8 {
        let mut pipe = until(seed, |_| false);
        assert_eq!(pipe.state["outcome"], "won", "seed {seed}");
        let score = format!("Score {}", pipe.number("score"));
        assert!(pipe.send("200").panel_text().contains(&score));
        assert_eq!(pipe.state["panel"]["choices"][0], "New game");
    }
}

#[test]
fn a_new_game_keeps_nothing_of_the_last() {
    let mut pipe = until(3, |world| world.psychedelic > 0);
    pipe.tap("up").tap("start").choose("Restart");
    let mut fresh = Pipe::playing("caterpillar", pipe.number("seed"));
    assert_eq!(pipe.send("70").state["world"], fresh.send("70").state["world"]);
    assert!(pipe.picture() == fresh.picture());
}

#[test]
fn keys_pressed_on_a_panel_do_not_turn_it_afterwards() {
    let mut pipe = Pipe::open(&["caterpillar"]);
    pipe.send("1 down").send("1 up").send("1 up a").send("9 up");
    pipe.send("1 start").send("1 up").send("1 down").send("1 down a").send("20 down");
    let world: World = pipe.world();
    assert_eq!((world.heading.as_str(), world.steps), ("right", 3));
}

#[test]
fn the_same_seed_and_script_give_the_same_lines_frames_and_sound() {
    let mut pipe = until(5, |world| world.psychedelic > 0);
    pipe.send("60");
    let run = || {
        let folder = Folder::new();
        let files =
            ["--frames", &folder.path("frames"), "--wav", &folder.path("wav"), "--trace", &folder.path("trace")];
        let lines = finished(&pipe.arguments_with(&files), &pipe.script).stdout;
        [lines, folder.read("frames"), folder.read("wav"), folder.read("trace")]
    };
    let first = run();
    assert_eq!(first[1].len() as u64, pipe.number("tick") * 320 * 180 * 4);
    assert!(first == run());
}
