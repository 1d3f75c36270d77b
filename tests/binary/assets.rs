//! The build script, run on a copy of the assets with one fault added.

use std::process::Command;

use crate::support::Folder;

#[test]
fn a_bad_sprite_or_note_fails_the_build_with_file_and_line() {
    let (root, folder) = (env!("CARGO_MANIFEST_DIR"), Folder::new());
    for name in ["sprites/palette.txt", "sprites/font.txt", "sprites/display_font.txt", "sounds/shell.txt"] {
        folder.write(name, std::fs::read(format!("{root}/{name}")).unwrap());
    }
    for (name, text, error) in [
        ("sprites/bad.txt", "sprite a\nkk\nk\n", ":3: ragged row"),
        ("sprites/bad.txt", "sprite a\nk?\n", ":2: unknown colour '?'"),
        ("sounds/bad.txt", "instrument x pulse\neffect e\nx: h4\n", ":3: bad note"),
    ] {
        let path = folder.write(name, text);
        let output = Command::new(env!("HOTHOUSE_BUILD_SCRIPT"))
            .current_dir(folder.path(""))
            .env("OUT_DIR", ".")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout).replace('\\', "/");
        assert!(said.contains(&format!("cargo::error={name}{error}")), "{said}");
        std::fs::remove_file(path).unwrap();
    }
}
