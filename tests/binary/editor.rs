//! The editor, by a finger alone.

use serde_json::{Value, json};

use crate::pointers::{tap_at, touch};
use crate::support::{Folder, Pipe, assert_refused, finished};

const HANDWRITTEN: &str = "# My first try.\r\nName = \"Plot\" # for Mum\r\n\r\n# Keep the gap!\r\nmap = \"\"\"\r\n,,,,,######\r\n\
    ,,,,,#....#\r\n,,,>,..g..#\r\n,,,,,#....#\r\n,,,,,######\r\n\"\"\"\r\n\r\n# Hard!\r\n[feat]\r\nturns = 9 # or 8?\r\n# The end.\r\n";

/// `arguments` come after the game's name.
pub fn blank(arguments: &[&str], start: &str) -> Pipe {
    let mut pipe = Pipe::open(&[&["caterpillar"], arguments].concat());
    touch(touch(touch(&mut pipe, "Your own"), "New garden"), start).send("10");
    pipe
}

fn new_garden(folder: &Folder) -> Pipe {
    blank(&["--data-dir", &folder.path("")], "An empty garden")
}

fn drag_over(pipe: &mut Pipe, cell_pixels: u64, cells: &[(u64, u64)]) {
    for (column, row) in cells {
        pipe.send(&format!("2 tap:{},{}", column * cell_pixels + 5, row * cell_pixels + 15));
    }
    pipe.send("10");
}

pub fn paint(pipe: &mut Pipe, brush: &str, tool: &str, cells: &[(u64, u64)]) {
    touch(touch(touch(pipe, "Things"), brush), tool);
    drag_over(pipe, 10, cells);
}

/// A garden with something of most kinds in it, and the solver's route.
pub fn showpiece() -> Pipe {
    let mut pipe = blank(&[], "An empty garden");
    paint(&mut pipe, "Pond", "Block", &[(12, 5), (15, 6)]);
    paint(&mut pipe, "Hedge", "Frame", &[(21, 7), (21, 10)]);
    for (brush, cell) in
        [("Giant", (24, 5)), ("Poison", (18, 5)), ("Poison", (16, 10)), ("Chilli", (24, 11)), ("Rock", (12, 11))]
    {
        paint(&mut pipe, brush, "Pencil", &[cell]);
    }
    touch(&mut pipe, "Solver").send("300");
    pipe
}

fn name(pipe: &Pipe) -> String {
    pipe.panel_text().lines().next().unwrap().strip_prefix("Editing ").unwrap().into()
}

fn verdict(pipe: &Pipe) -> &str {
    pipe.panel_text().lines().nth(1).unwrap()
}

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(&format!("gardens/{name}.toml"))).unwrap()
}

fn rows(folder: &Folder, name: &str) -> Vec<String> {
    text(folder, name).split("\"\"\"").nth(1).unwrap().split_whitespace().map(String::from).collect()
}

fn files(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path("gardens")).into_iter().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn each_tool_paints_and_each_stroke_is_saved_as_a_garden_that_check_agrees_with() {
    let folder = Folder::new();
    let mut pipe = new_garden(&folder);
    assert!(files(&folder).is_empty());
    paint(&mut pipe, "Pond", "Block", &[(10, 4), (11, 5)]);
    paint(&mut pipe, "Hedge", "Frame", &[(22, 4), (26, 7)]);
    paint(&mut pipe, "Ice", "Fill", &[(24, 5)]);
    paint(&mut pipe, "Seed", "Pencil", &[(12, 11), (14, 12)]);
    touch(&mut pipe, "Pick");
    drag_over(&mut pipe, 10, &[(18, 8)]);
    drag_over(&mut pipe, 10, &[(20, 11)]);
    touch(&mut pipe, "Rubber");
    drag_over(&mut pipe, 10, &[(18, 8)]);
    let drawn = [
        ",,,,,,,###################,,",
        ",,,,,,,#ww..........HHHHH#,,",
        ",,,,,,,#ww..........H~~~H#,,",
        ",,,,,,,#............H~~~H#,,",
        ",,,,,,,#............HHHHH#,,",
        ",,,>,,,..................#,,",
        ",,,,,,,#.................#,,",
        ",,,,,,,#.................#,,",
        ",,,,,,,#..!!......g......#,,",
        ",,,,,,,#...!!............#,,",
        ",,,,,,,###################,,",
    ];
    assert_eq!(rows(&folder, &name(&pipe)), drawn);
    let checked = finished(&["check", "--json", &folder.path(&format!("gardens/{}.toml", name(&pipe)))], "");
    let steps = &serde_json::from_slice::<Value>(&checked.stdout).unwrap()["steps"];
    assert_eq!(verdict(&pipe), format!("Can be won in {steps} steps"));
}

#[test]
fn undo_goes_all_the_way_back_and_redo_all_the_way_on() {
    let folder = Folder::new();
    let mut pipe = new_garden(&folder);
    paint(&mut pipe, "Rock", "Pencil", &[(0, 0)]);
    let first = text(&folder, &name(&pipe));
    for number in 1..320 {
        tap_at(&mut pipe, (number % 32 * 10 + 5, number / 32 * 10 + 15));
    }
    let last = text(&folder, &name(&pipe));
    for (button, wanted) in [("rewind", &first), ("forward", &last)] {
        // The head is passed over, so that tap was no change.
        for _ in 0..318 {
            assert_ne!(text(&folder, &name(&pipe)), *wanted);
            pipe.tap(button);
        }
        assert_eq!(text(&folder, &name(&pipe)), *wanted);
    }
}

#[test]
fn the_solver_says_why_not_and_such_a_garden_is_neither_played_nor_shared() {
    let mut pipe = blank(&[], "An empty garden");
    let healthy = pipe.picture();
    paint(&mut pipe, "Poison", "Frame", &[(17, 7), (19, 9)]);
    assert_eq!(verdict(&pipe), "This cabbage is out of reach behind poison; clear a way to it, or plant a pickle");
    let red = pipe.picture().at(178, 93);
    assert!(red[0] > 200 && red[1] < 60 && red != healthy.at(178, 93), "the cabbage has no frame");
    assert!(touch(&mut pipe, "Play").state["notice"].as_str().unwrap().starts_with("Not yet. This cabbage"));
    touch(touch(&mut pipe, "Menu"), "Share");
    assert_eq!(pipe.state["notice"], "It can be shared once you or the solver have won it.");
}

#[test]
fn one_press_plays_it_and_one_returns_and_a_trial_goes_on_no_board() {
    let folder = Folder::new();
    let mut pipe = new_garden(&folder);
    assert!(pipe.tap("start").state["panel"].is_null());
    assert!(pipe.send("200").number("score") > 0 && pipe.state["mode"] == "own");
    assert!(pipe.tap("start").panel_text().starts_with("Editing"));
    drop(pipe);
    assert_eq!(crate::scores::listed(&folder), [] as [Value; 0]);
}

#[test]
fn a_handwritten_file_keeps_its_comments_through_every_kind_of_change() {
    let folder = Folder::new();
    folder.write("gardens/first try.toml", HANDWRITTEN);
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
    pipe.choose("Your own").choose("New garden").choose("Go on with").choose("first try").send("10");
    assert_eq!(text(&folder, "first try"), HANDWRITTEN);
    paint(&mut pipe, "Giant", "Pencil", &[(18, 7)]);
    touch(touch(&mut pipe, "Menu"), "Set the par");
    pipe.choose("Name and rules").choose("Feat").choose("Season").choose("Scatter cabbage").choose("Name");
    pipe.tap("a").choose("Done");
    let saved = text(&folder, "first try");
    for comment in
        ["# My first try.\nName = \"PlotA\" # for Mum\n", "# Keep the gap!\nmap", "# Hard!", "# or 8?", "# The end."]
    {
        assert!(saved.contains(comment), "{comment} is not in\n{saved}");
    }
    for key in ["#..G.#", "par = ", "season = \"spring\"", "never_turn = \"clockwise\"", "[scatter]\ngood = 1"] {
        assert!(saved.contains(key) && !saved.contains("turns"), "{key} is not in\n{saved}");
    }
    assert_eq!(files(&folder), ["first try.toml"]);
}

#[test]
fn a_file_follows_its_name_and_neither_a_new_garden_nor_a_new_name_takes_anothers_place() {
    let folder = Folder::new();
    let first = name(&new_garden(&folder));
    let theirs = [first.clone(), format!("{first} 2A")];
    for name in &theirs {
        folder.write(&format!("gardens/{name}.toml"), HANDWRITTEN);
    }
    // The same taps make up the same name.
    let mut pipe = new_garden(&folder);
    let own_files = |own: &str| [format!("{first} {own}.toml"), format!("{first} 2A.toml"), format!("{first}.toml")];
    paint(&mut pipe, "Rock", "Pencil", &[(0, 0)]);
    assert_eq!(files(&folder), own_files("2"));
    touch(&mut pipe, "Menu").choose("Name and rules").choose("Name").tap("a").choose("Done");
    assert_eq!(files(&folder), own_files("2A 2"));
    assert!(theirs.iter().all(|name| text(&folder, name) == HANDWRITTEN));
}

#[test]
fn what_a_text_editor_has_saved_meanwhile_is_set_aside() {
    let folder = Folder::new();
    let mut pipe = new_garden(&folder);
    paint(&mut pipe, "Rock", "Pencil", &[(0, 0)]);
    folder.write(&format!("gardens/{}.toml", name(&pipe)), HANDWRITTEN);
    paint(&mut pipe, "Rock", "Pencil", &[(1, 0)]);
    assert!(
        text(&folder, &format!("{} (other 1)", name(&pipe))) == HANDWRITTEN
            && rows(&folder, &name(&pipe))[0].starts_with("oo,")
    );
}

#[test]
fn deleting_asks_first_and_the_answer_at_hand_is_no() {
    let folder = Folder::new();
    let mut pipe = blank(&["--data-dir", &folder.path("")], "A copy");
    touch(&mut pipe, "The Giant").send("10");
    paint(&mut pipe, "Rock", "Pencil", &[(0, 0)]);
    let file = format!("{}.toml", name(&pipe));
    assert!(file.ends_with(" Giant.toml"));
    touch(&mut pipe, "Menu").choose("Delete").tap("a");
    assert_eq!(files(&folder), [file]);
    pipe.choose("Delete").choose("Yes");
    assert!(files(&folder).is_empty());
    assert_eq!(pipe.choices(), ["Back", "New garden", "Paste a code"]);
}

#[test]
fn a_knot_is_drawn_solved_and_played() {
    let folder = Folder::new();
    let mut pipe = blank(&["--data-dir", &folder.path("")], "An empty knot");
    let mut stroke = |brush: &str, cells: &[(u64, u64)]| {
        touch(touch(&mut pipe, "Things"), brush);
        drag_over(&mut pipe, 16, cells);
        verdict(&pipe).to_owned()
    };
    assert_eq!(stroke("Caterpillar", &[(6, 3), (6, 5), (7, 5)]), "Can be won in 8 steps, and no fewer");
    assert_eq!(stroke("Cabbage", &[(15, 4)]), "This cabbage can never be reached; open a way to it");
    assert!(stroke("Floor", &[(13, 4), (14, 4)]).starts_with("The way out cannot be reached"));
    assert!(stroke("Way out", &[(16, 4)]).starts_with("Can be won in 10 steps"));
    let drawn = ["#############", "#3......#####", "#2....g...gX#", "#1@.....#####", "#.......#####", "#############"];
    assert_eq!(rows(&folder, &name(&pipe)), drawn);
    assert_eq!(touch(&mut pipe, "Play").tap("right").state["world"]["body"][0], json!([3, 3]));
}

#[test]
fn a_file_with_no_map_to_show_is_refused_with_its_place() {
    let folder = Folder::new();
    let path = folder.write("odd.toml", "map = \"\"\"\n,,,\n,é,\n\"\"\"\n");
    assert_refused(&finished(&["edit", &path, "--data-dir", &folder.path("")], ""), 1, &["line 3, column 2", "'é'"]);
}

#[test]
fn the_makers_win_is_there_at_the_next_launch_until_the_map_changes() {
    let folder = Folder::new();
    folder.write("gardens/lane.toml", "name = 'Lane'\nmap = ',,,>,g,'");
    let editor = || {
        let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
        pipe.choose("Your own").choose("New garden").choose("Go on with").choose("lane").send("30");
        pipe
    };
    let has_play = |pipe: &mut Pipe| touch(touch(pipe, "Menu"), "Share").choices().contains(&"Copy with my play");
    assert!(!has_play(&mut editor()));
    assert!(editor().tap("start").send("1000").panel_text().starts_with("Editing"));
    assert!(has_play(&mut editor()));
    let mut pipe = editor();
    paint(&mut pipe, "Rock", "Pencil", &[(3, 3)]);
    assert!(!has_play(pipe.send("30")));
}
