//! What the map, the last panel and a garden tell the player.

use crate::support::picture::Picture;
use crate::support::{Folder, Pipe, finished};

fn middle_of(pipe: &Pipe, choice: usize) -> u64 {
    let area = &pipe.state["panel"]["areas"][choice];
    area[0].as_u64().unwrap() + area[2].as_u64().unwrap() / 2
}

fn selected_middle(pipe: &Pipe) -> u64 {
    middle_of(pipe, pipe.state["panel"]["selected"].as_u64().unwrap() as usize)
}

#[test]
fn left_and_right_move_the_way_they_point_from_every_spot_on_the_map() {
    let mut pipe = Pipe::open(&["caterpillar"]);
    pipe.choose("A year");
    let middles = Vec::from_iter((0..24).map(|spot| middle_of(&pipe, spot)));
    let edges = [("left", *middles.iter().min().unwrap()), ("right", *middles.iter().max().unwrap())];
    for spot in 0..24 {
        for (button, edge) in edges {
            while pipe.state["panel"]["selected"] != spot {
                pipe.tap("down");
            }
            let (before, after) = (selected_middle(&pipe), selected_middle(pipe.tap(button)));
            let is_right = if before == edge { after == edge } else { after.abs_diff(edge) < before.abs_diff(edge) };
            assert!(is_right, "{button} from garden {} goes from x = {before} to {after}", spot + 1);
        }
    }
}

#[test]
fn confetti_falls_on_a_new_best_only_if_it_is_a_win() {
    // A first play is a new best, and the same play again is not. Only confetti can differ along the top.
    let has_confetti = |last_cell: char| {
        let folder = Folder::new();
        let garden = folder.write("a.toml", format!("map = \",,,,#####\\n,,,>.g.{last_cell}.\\n,,,,#####\""));
        let [first, second] = [(); 2].map(|()| {
            let arguments =
                ["run", "--garden", &garden, "--data-dir", &folder.path(""), "--png", &folder.path("a.png")];
            let script = if last_cell == 'x' { "1 a\n260\n" } else { "1 a\n460\n" };
            let said = String::from_utf8(finished(&arguments, script).stdout).unwrap();
            (said.contains("New best"), Picture::load(&folder.path("a.png")).pixels[..320 * 12].to_vec())
        });
        assert!(first.0 && !second.0);
        first.1 != second.1
    };
    assert_eq!([has_confetti('.'), has_confetti('x')], [true, false]);
}
