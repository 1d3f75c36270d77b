//! Which source files may import which.

use crate::support::Folder;
use crate::support::imports::Imports;

/// No files in any of these folders import each other in a circle.
const WITHOUT_CIRCLES: &[&str] = &["src/shell/", "src/games/"];

/// Each layer, with those that it must not import: `host -> shell -> console <- games`.
const LAYERS: [(&str, &[&str]); 4] = [
    ("src/host/", &["src/games/"]),
    ("src/shell/", &["src/host/", "src/games/"]),
    ("src/console/", &["src/host/", "src/shell/", "src/games/"]),
    ("src/games/", &["src/host/", "src/shell/"]),
];

fn ours() -> Imports {
    Imports::of_crate(env!("CARGO_MANIFEST_DIR"))
}

/// The crate's root re-exports several layers, so importing it would be a way round them.
fn against_the_layers(imports: &Imports) -> Vec<(&str, &str)> {
    let mut wrong = Vec::new();
    for (layer, forbidden) in LAYERS {
        for (from, to) in imports.under(layer) {
            if to == "src/lib.rs" || forbidden.iter().any(|other| to.starts_with(other)) {
                wrong.push((from, to));
            }
        }
    }
    wrong
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = ours();
    for folder in WITHOUT_CIRCLES {
        assert!(!imports.under(folder).is_empty(), "{folder} holds no code");
        assert_eq!(imports.circle_in(folder), None);
    }
}

#[test]
fn the_layers_point_one_way() {
    assert_eq!(against_the_layers(&ours()), []);
}

#[test]
fn rules_import_no_sprite_sound_or_view() {
    let imports = ours();
    for (from, to) in imports.under("src/games/") {
        let is_presentation = to == "src/assets.rs" || to.contains("/view/") || to.ends_with("/sound.rs");
        assert!(!(from.contains("/rules/") && is_presentation), "{from} imports {to}");
    }
}

/// A crate whose shell has a file `a`, which imports `b`, which imports `b::c`. The text of `c` is given.
fn made_up(c: &str) -> Imports {
    let folder = Folder::new();
    folder.write("src/lib.rs", "mod host; mod shell; pub use host::launch;");
    folder.write("src/host/mod.rs", "pub fn launch() { crate::shell::run() }");
    folder.write("src/shell/mod.rs", "mod a; pub(crate) mod b; #[cfg(test)] mod tests; pub fn run() { a::f() }");
    folder.write("src/shell/a.rs", "use super::b::B;");
    folder.write("src/shell/b.rs", "mod c; pub use c::C;");
    folder.write("src/shell/b/c.rs", c);
    folder.write("src/shell/tests.rs", "use super::*; use crate::host;");
    Imports::of_crate(folder.path(""))
}

#[test]
fn a_circle_is_caught_however_its_last_import_is_written() {
    for c in [
        "use crate::shell::a::A;",
        "use crate::{shell::{a::{self as first}}};",
        "use super::super::a::*;",
        "fn f() -> Vec<crate::shell::a::A> { todo!() }",
        "fn f() { assert!(matches!(g(), super::super::a::A::One)) }",
        "fn f() { crate::shell::a::g::<u8>() }",
        "mod inner { use super::super::super::a; }",
        "#[cfg(test)] mod tests {} use crate::shell::a;",
        "#[cfg(not(test))] use crate::shell::a;",
    ] {
        let circle = vec!["src/shell/a.rs", "src/shell/b.rs", "src/shell/b/c.rs"];
        assert_eq!(made_up(c).circle_in("src/shell/"), Some(circle), "{c}");
    }
    assert_eq!(made_up("use super::*;").circle_in("src/shell/"), Some(vec!["src/shell/b.rs", "src/shell/b/c.rs"]));
    assert_eq!(made_up("use crate::shell::run;").circle_in("src/shell/").map(|circle| circle.len()), Some(4));
}

#[test]
fn tests_comments_strings_and_visibility_import_nothing() {
    for c in [
        "#[cfg(test)] mod tests { use crate::shell::a; }",
        "#[cfg(test)] use super::{B, C};",
        "/// See [`super::B`].\nconst TEXT: &str = \"super::B\"; // super::B",
        "pub(super) struct C(pub(crate) std::ops::Range<u8>);",
    ] {
        assert_eq!(made_up(c).under("src/shell/b/c.rs"), [], "{c}");
    }
    assert_eq!(made_up("").circle_in("src/"), None);
}

#[test]
fn an_import_against_the_layers_is_caught() {
    assert_eq!(against_the_layers(&made_up("")), []);
    assert_eq!(against_the_layers(&made_up("use crate::host::launch;")), [("src/shell/b/c.rs", "src/host/mod.rs")]);
    assert_eq!(against_the_layers(&made_up("use crate::launch;")), [("src/shell/b/c.rs", "src/lib.rs")]);
}
