//! The parsers, for `scripts/fuzz`. This is no part of any ordinary build.

use std::sync::Arc;

use crate::console::cartridge::GameMode;
use crate::console::levels::CheckOptions;
use crate::console::notation::{glyphs, library, music, sheet, swatches};
use crate::console::{Canvas, Screen};
use crate::host::script::Script;
use crate::shell::profile::leaderboard;
use crate::shell::{code, recording, replay};

/// Panics if `parser` does, or if what it gives breaks a promise.
pub fn feed(parser: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let games = || Vec::from_iter(crate::built_in().into_iter().map(Arc::new));
    match parser {
        "scripts" => {
            let Ok(mut script) = Script::new(String::new(), bytes) else { return };
            while let Ok(Some(_)) = script.step() {}
        }
        "leaderboard" => {
            let Ok(before) =
                leaderboard::read(bytes, &["cat"], |_, fault| assert!(!fault.cause.contains(char::is_control)))
            else {
                return;
            };
            let rewritten = leaderboard::rewrite(bytes, &[]).expect("what can be read can be written");
            assert_eq!(leaderboard::read(&rewritten, &["cat"], |_, _| {}), Ok(before));
        }
        "gardens" => {
            for files in games().iter().flat_map(GameMode::all).filter_map(|mode| mode.files()) {
                if let Ok(draft) = (files.editing.open)(bytes) {
                    draft.picture()(&mut Canvas::new(Screen::WIDE), 0);
                    assert!((files.editing.open)(draft.with_par(1).text().as_bytes()).is_ok());
                }
                if let Err(flaw) =
                    (files.check)(bytes, CheckOptions { seed: 0, most_nodes: 100, progress: &mut |_| {} })
                {
                    assert!(!flaw.cause.contains(char::is_control));
                }
            }
        }
        "recordings" => {
            if let Err(cause) = recording::read(bytes).and_then(|recording| replay(&games(), recording).finish()) {
                assert!(!cause.contains(char::is_control));
            }
        }
        // The bytes are tried as a code, and as the body of one, since a fuzzer would never guess a checksum.
        "codes" => {
            for text in [text.into_owned()].into_iter().chain(code::wrap(bytes)) {
                match code::read(&text) {
                    Ok(code::Shared::Level(file)) => feed("gardens", &file),
                    Ok(code::Shared::Play(play)) => drop(replay(&games(), play).finish()),
                    Err(cause) => assert!(!cause.contains(char::is_control)),
                }
            }
        }
        "sprites" => {
            drop((sheet::parse(&text, "kndslweoOtTcfFgGmMh"), glyphs::parse(&text), swatches::parse(&text)));
            for name in ["palette.txt", "sheet.txt", "picture.png"] {
                let file = library::ArtFile { folder: String::new(), name: name.into(), bytes: bytes.into() };
                drop(library::parse_scene(&[&file], &crate::console::swatches()));
            }
        }
        "sounds" => drop(music::parse(&text)),
        _ => panic!("no parser is named {parser}"),
    }
}
