//! The list under "Your own gardens".

use crate::support::{Folder, Pipe};

const GARDEN: &str = include_str!("../formats/1/window-box.toml");

#[test]
fn gardens_are_listed_however_an_editor_named_them_and_notes_are_not() {
    let folder = Folder::new();
    for name in ["bed 10.TOML", "Bed 9.toml.txt", "twin.txt", "twin.toml", "._twin.toml", "twin.toml~"] {
        folder.write(&format!("gardens/{name}"), GARDEN);
    }
    folder.write("gardens/notes.txt", "Ideas: more slugs.\n");
    folder.write("gardens/unfinished.toml", "");
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
    assert_eq!(
        pipe.choose("Your own").choices(),
        ["Back", "Bed 9", "bed 10", "twin.toml", "twin.txt", "unfinished", "New garden", "Paste a code"]
    );
    assert!(pipe.choose("Bed 9").panel_text().contains("Window Box"));
    let by_name = Pipe::open(&["--mode", "own", "--level", "bed 9", "--data-dir", &folder.path("")]);
    assert!(by_name.panel_text().contains("Window Box"));
}
