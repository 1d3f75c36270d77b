//! The title, left alone.

use crate::scores::listed;
use crate::support::{Folder, Pipe};

#[test]
fn it_shows_each_game_played_well_and_its_board_and_stores_nothing() {
    let folder = Folder::new();
    let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
    let mut shown: Vec<String> = Vec::new();
    for _ in 0..150 {
        pipe.send("60");
        assert_ne!(pipe.state["outcome"], "lost");
        let board = pipe.state["game"].is_string() && !pipe.state["panel"].is_null();
        assert!(!board || pipe.number("score") > 20);
        shown.push(format!("{}{}", pipe.state["game"].as_str().unwrap_or("title"), if board { " board" } else { "" }));
    }
    shown.dedup();
    assert_eq!(
        shown,
        ["title", "caterpillar", "caterpillar board", "cat", "cat board", "invaders", "invaders board", "title"]
    );
    assert!(listed(&folder).is_empty());
}

#[test]
fn any_button_returns_to_the_title_and_the_next_game_is_the_same_as_ever() {
    for (ticks, button) in [("1500", "left"), ("4000", "a"), ("3400", "rewind")] {
        let mut pipe = Pipe::open(&[]);
        assert!(pipe.send(ticks).state["game"].is_string() && pipe.tap(button).state["game"].is_null());
        assert_eq!(pipe.tap("a").state["world"], Pipe::open(&["caterpillar"]).state["world"]);
    }
}
