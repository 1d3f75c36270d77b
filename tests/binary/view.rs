//! `hothouse view`, and a development build's reloading of art, in a real window.

use serde_json::Value;

use crate::support::desk::{Desk, eventually};
use crate::support::{Folder, assert_refused, finished};

const RED: [u8; 4] = [0xd0, 0x2c, 0x3f, 255];
const PLUM: [u8; 4] = [0x56, 0x2b, 0x78, 255];

fn says(desk: &Desk, words: &str) -> Value {
    desk.until(words, |state| state["panel"]["text"].as_str().is_some_and(|text| text.contains(words)))
}

fn shows(desk: &Desk, (x, y): (usize, usize), colour: [u8; 4]) {
    eventually(&format!("{colour:?}"), || (desk.screenshot(320, 180).at(x, y) == colour).then_some(()));
}

#[test]
fn a_sheet_is_shown_anew_after_each_save_and_a_mistake_has_its_line() {
    let folder = Folder::new();
    let path = folder.write("dot.txt", "sprite dot\nr\n");
    let desk = Desk::open(&["view", &path, "--scale", "1", "--mute"], &[]);
    says(&desk, "dot: 1x1");
    shows(&desk, (160, 82), RED);
    folder.write("dot.txt", "sprite dot\nrr\n\nr\n");
    says(&desk, "dot.txt:4: ragged row");
    folder.write("dot.txt", "\u{feff}sprite dot\r\nuu\r\n");
    says(&desk, "dot: 2x1");
    shows(&desk, (160, 82), PLUM);
    folder.write("palette.txt", "u - 123456 k\n");
    shows(&desk, (160, 82), [0x12, 0x34, 0x56, 255]);
    std::fs::remove_file(&path).unwrap();
    says(&desk, "no such file");
}

#[test]
fn a_file_that_cannot_be_read_opens_no_window() {
    let folder = Folder::new();
    for (path, cause) in [
        (folder.path("none.txt"), "no such file"),
        (folder.path(""), "not a plain file"),
        (folder.write("huge.txt", vec![b'k'; 2 << 20]), "larger than 1 MB"),
    ] {
        assert_refused(&finished(&["view", &path], ""), 1, &[cause]);
    }
}

#[test]
fn a_trace_may_not_take_the_place_of_the_palette() {
    let folder = Folder::new();
    let (sheet, palette) = (folder.write("dot.txt", "sprite dot\nu\n"), folder.write("palette.txt", "u - 123456 k"));
    assert_refused(&finished(&["view", &sheet, "--trace", &palette], ""), 1, &["two options name one file"]);
    assert_eq!(folder.read("palette.txt"), b"u - 123456 k");
}

#[test]
#[cfg(debug_assertions)]
fn a_development_build_takes_in_saved_art_while_it_plays() {
    let folder = Folder::new();
    let plank = |symbol: &str| format!("sprite plank\n{}", format!("{}\n", symbol.repeat(64)).repeat(10));
    folder.write("shelf.txt", plank("r"));
    let arguments = ["caterpillar", "--scale", "1", "--mute", "--invincible"];
    let desk = Desk::open(&arguments, &[("HOTHOUSE_SPRITES", &folder.path(""))]);
    desk.xdotool(&["key", "space"]);
    shows(&desk, (240, 8), RED);
    folder.write("shelf.txt", "sprite plank\n?\n");
    desk.until("the mistake", |state| state["notice"].as_str().is_some_and(|notice| notice.contains("shelf.txt:2")));
    folder.write("shelf.txt", plank("u"));
    shows(&desk, (240, 8), PLUM);
}
