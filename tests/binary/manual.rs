//! Runs the examples in the README and `docs/`. The word after a fence's language says what each is.

use std::process::Command;

use crate::scores::listed;
use crate::support::{Folder, Pipe, finished};

fn examples(kind: &str) -> Vec<String> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages =
        std::fs::read_dir(root.join("docs")).unwrap().map(|page| page.unwrap().path()).chain([root.join("README.md")]);
    let text: String = pages.filter(|page| page.is_file()).map(|page| std::fs::read_to_string(page).unwrap()).collect();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let found: Vec<String> =
        blocks.filter(|(info, _)| info.split(' ').nth(1) == Some(kind)).map(|(_, body)| body.into()).collect();
    assert!(!found.is_empty(), "no example of a {kind}");
    found
}

#[test]
fn its_gardens_can_be_won_and_its_scripts_run() {
    let folder = Folder::new();
    for garden in examples("garden") {
        let output = finished(&["check", &folder.write("garden.toml", garden)], "");
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(
            output.status.success() && !said.contains("misses") && !said.contains("no way") && !said.contains("cannot"),
            "{output:?}"
        );
    }
    examples("script").iter().for_each(|script| assert!(finished(&["run", "caterpillar"], script).status.success()));
}

#[test]
fn its_stored_files_open_without_complaint() {
    let folder = Folder::new();
    for (kind, name) in
        [("leaderboard", "LEADERBOARD.txt"), ("settings", "settings.toml"), ("progress", "progress.toml")]
    {
        folder.write(name, &examples(kind)[0]);
    }
    assert!(Pipe::open(&["--data-dir", &folder.path("")]).state["notice"].is_null() && !listed(&folder).is_empty());
}

#[test]
fn its_sprites_and_sounds_are_good_notation() {
    assert_eq!(hothouse::Sprite::from_notation(&examples("sprites")[0], "leaf").unwrap().width(), 4);
    hothouse::Sound::from_notation(&examples("sounds")[0], "stroll").unwrap();
}

#[cfg(unix)]
#[test]
fn its_commands_run_and_its_bot_scores() {
    let folder = Folder::new();
    let installed = std::path::Path::new(env!("CARGO_BIN_EXE_hothouse")).parent().unwrap().display();
    let run = |program: &str, code: &str| {
        let mut command = Command::new(program);
        command
            .args(["-c", code])
            .current_dir(folder.path(""))
            .env("PATH", format!("{installed}:{}", std::env::var("PATH").unwrap()));
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    examples("command").iter().for_each(|command| drop(run("sh", &command.replace("scripts/play", "hothouse"))));
    assert!(run("python3", &examples("bot")[0]).trim().parse::<u32>().unwrap() > 0);
}
