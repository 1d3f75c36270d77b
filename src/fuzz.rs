//! The parsers, for `scripts/fuzz`. This is no part of any ordinary build.

use crate::console::levels::Trial;
use crate::console::notation::{glyphs, music, sheet, swatches};
use crate::host::script::Script;
use crate::shell::store::leaderboard;

/// Panics if `parser` does, or if what it gives breaks a promise.
pub fn feed(parser: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match parser {
        "scripts" => {
            let Ok(mut script) = Script::new(String::new(), bytes) else { return };
            while let Ok(Some(_)) = script.step() {}
        }
        "leaderboard" => {
            let Ok(before) = leaderboard::read(bytes, &["cat"], |_, cause| assert!(!cause.contains(char::is_control)))
            else {
                return;
            };
            let rewritten = leaderboard::rewrite(bytes, &[]).expect("what can be read can be written");
            assert_eq!(leaderboard::read(&rewritten, &["cat"], |_, _| {}), Ok(before));
        }
        "gardens" => {
            for levels in crate::built_in().iter().filter_map(|cartridge| cartridge.levels) {
                if let Err(flaw) = (levels.check)(bytes, Trial { seed: 0, most_nodes: 100, progress: &mut |_| {} }) {
                    assert!(!flaw.cause.contains(char::is_control));
                }
            }
        }
        "sprites" => drop((sheet::parse(&text, "kndslweoOtTcfFgGmMh"), glyphs::parse(&text), swatches::parse(&text))),
        "sounds" => drop(music::parse(&text)),
        _ => panic!("no parser is named {parser}"),
    }
}
