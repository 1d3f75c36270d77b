//! Characters that reorder or hide text reach no state line or terminal raw.

use crate::scores::listed;
use crate::support::{Folder, Pipe, finished};

const MARKS: [char; 9] =
    ['\u{202e}', '\u{2067}', '\u{200f}', '\u{61c}', '\u{200b}', '\u{2060}', '\u{e0041}', '\u{9b}', '\u{7f}'];
const GARDEN: &str = include_str!("../formats/1/window-box.toml");

#[test]
fn from_any_file_name_or_argument() {
    for mark in MARKS {
        let (folder, word) = (Folder::new(), format!("a{mark}b"));
        let data = folder.path(&word);
        let board = format!("caterpillar 1 2026-12-25 {word}\ncat/{word} 1 2026-12-25 A\ncat {word} 2026-12-25 A\n");
        folder.write(&format!("{word}/LEADERBOARD.txt"), board);
        folder.write(&format!("{word}/settings.toml"), format!("'{word}' = 1\n[{word}]\n"));
        let garden = folder.write(&format!("{word}/gardens/{word}.toml"), GARDEN);
        let flawed = folder.write(&format!("{word}/{word}.toml"), format!("'{word}' = 1\n{GARDEN}"));
        let mut scores = Pipe::open(&["--data-dir", &data]);
        let mut gardens = Pipe::open(&["caterpillar", "--data-dir", &data]);
        for (arguments, script) in [
            (&["run", "--data-dir", &data][..], scores.choose("Scores").script.as_str()),
            (&["run", "caterpillar", "--data-dir", &data], &gardens.choose("Your own").script),
            (&["run", "--garden", &word], ""),
            (&["run"], &format!("1 {word}\n")),
            (&["run", &word], ""),
            (&["scores", "--data-dir", &data], ""),
            (&["scores", "--json", "--data-dir", &data], ""),
            (&["check", &garden, &flawed], ""),
            (&["verify", "--json", &garden], ""),
        ] {
            let output = finished(arguments, script);
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!said.is_empty() && !said.contains(mark), "{arguments:?} prints {mark:?}: {said}");
        }
    }
}

#[test]
fn a_program_that_reads_the_json_gets_the_name_as_it_is_stored() {
    let (folder, name) = (Folder::new(), "דן\u{200f} 👩\u{200d}💻\u{e0041}");
    folder.write("LEADERBOARD.txt", format!("cat 1 2026-12-25 {name}\n"));
    assert_eq!(listed(&folder)[0]["name"], name);
}
