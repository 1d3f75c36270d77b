use proptest::prelude::*;

use super::*;
use crate::console::editor::{Prospect, Stroke};
use crate::console::{Canvas, Screen};
use crate::games::caterpillar::file;
use crate::games::caterpillar::knots::rules::layout as knot_layout;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::layout::{HEADS, SLUG};
use crate::games::caterpillar::rules::terrain::SYMBOLS;
use crate::testing::seeded;

fn blank(number: usize) -> AnyDraft {
    open(BLANKS[number].text.as_bytes()).unwrap()
}

fn symbols(draft: &AnyDraft) -> Vec<char> {
    let board = draft.board();
    (0..board.rows).flat_map(|y| (0..board.columns).map(move |x| draft.symbol((x, y)))).collect()
}

fn sorted(symbols: impl IntoIterator<Item = char>) -> Vec<char> {
    let mut symbols = Vec::from_iter(symbols);
    symbols.sort_unstable();
    symbols
}

#[test]
fn every_symbol_of_each_format_has_one_brush() {
    let brushes = |number| sorted(blank(number).brushes().iter().map(|brush| brush.symbol));
    let cabbages = Variety::ALL.map(|variety| variety.rules().symbols).concat();
    let of_gardens = SYMBOLS.map(|(symbol, _)| symbol).into_iter().chain(cabbages.chars()).chain(HEADS.chars());
    assert_eq!(brushes(0), sorted(of_gardens.chain([SLUG])));
    let (grounds, foods) =
        (knot_layout::GROUNDS.map(|(symbol, _)| symbol), knot_layout::FOODS.map(|(symbol, _)| symbol));
    assert_eq!(brushes(1), sorted(grounds.into_iter().chain(foods).chain([knot_layout::POT, '@'])));
}

#[test]
fn every_key_can_be_set_and_every_value_that_is_stepped_to_is_one_that_the_file_allows() {
    let mut written = String::new();
    for mut draft in [blank(0), blank(1)] {
        for _ in 0..7 {
            for field in draft.fields().into_iter().filter(|field| field.key != "feat") {
                let changed = match field.longest {
                    Some(longest) => draft.with_text(field.key, &"\"\\é".repeat(longest)[..longest / 4 * 4]),
                    None => draft.stepped(field.key, -1).stepped(field.key, 1).stepped(field.key, 1),
                };
                assert!(
                    file::read_any(changed.text().as_bytes()).is_ok() && changed.text() != draft.text(),
                    "{}",
                    field.key
                );
                written += changed.text();
            }
            draft = draft.stepped("feat", 1);
        }
    }
    let keys = "format knot name hint season night par farewell place turns never_turn first last gap one_visit";
    for key in keys.split(' ').chain(Variety::ALL.map(Variety::name)) {
        assert!(written.contains(&format!("{key} = ")), "{key}");
    }
}

#[test]
fn every_built_in_level_is_copied_unchanged_and_the_solver_wins_it() {
    let templates = built_in();
    assert_eq!(templates.len(), 64);
    for Template { label, text } in templates {
        let draft = open(text.as_bytes()).unwrap();
        assert!(draft.text() == text && draft.name() == label && !text.contains("Idea"), "{label}");
        assert_eq!(draft.solve().finish().prospect, Prospect::Winnable, "{label}");
    }
}

#[test]
fn the_solver_points_at_the_cell_that_it_speaks_of() {
    let rocks = Stroke { symbol: Some('o'), cells: vec![(11, 4)], inside: Vec::new() };
    let finding = blank(0).painted(&rocks).solve().finish();
    assert!(finding.text.starts_with("this is a dead end") && finding.cell == Some((10, 4)), "{}", finding.text);

    let gate = Stroke { symbol: Some('='), cells: vec![(9, 8)], inside: Vec::new() };
    let finding = blank(0).painted(&gate).solve().finish();
    assert!(finding.text.ends_with("lay a stone near the gate") && finding.cell == Some((18, 8)), "{}", finding.text);
}

#[test]
fn the_solver_goes_on_to_try_the_feat() {
    for (feat, ending) in [
        ("turns = 0", "its feat cannot be done"),
        ("first = 'giant'", "its feat needs a giant"),
        ("never_turn = 'clockwise'", "steps"),
    ] {
        let text = format!("name = 'A'\nmap = '''\n,,,>,,,,\n,,,,,,g,\n'''\n[feat]\n{feat}");
        let mut finding = open(text.as_bytes()).unwrap().solve().finish();
        while let Some(better) = finding.better.take() {
            finding = better.finish();
        }
        assert!(finding.text.ends_with(ending) && finding.has_doubt == (ending != "steps"), "{}", finding.text);
    }
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn whatever_is_painted_is_drawn_and_its_file_opens_as_the_same_level(
        kind in 0..2usize,
        strokes in prop::collection::vec((0..50usize, 0..32, 0..17, 1..9, 1..4), 1..25),
    ) {
        let mut draft = blank(kind).stepped("scatter.good", 1).stepped("scatter.poison", 1);
        for (brush, x, y, across, down) in strokes {
            let (board, brushes) = (draft.board(), draft.brushes());
            let cells = (0..across * down).map(|at| board.nearest((x + at % across, y + at / across))).collect();
            let symbol = brushes.get(brush % (brushes.len() + 3)).map(|brush| brush.symbol);
            draft = draft.painted(&Stroke { symbol, cells, inside: Vec::new() });
        }
        draft.picture()(&mut Canvas::new(Screen::WIDE), 99);
        let again = open(draft.text().as_bytes()).unwrap();
        if kind == 0 {
            prop_assert_eq!(symbols(&again), symbols(&draft));
        } else {
            // A knot is put back in the middle of the board.
            prop_assert_eq!(sorted(symbols(&again)), sorted(symbols(&draft)));
            prop_assert!(file::read_knot(draft.text().as_bytes()).is_ok());
        }
    }
}
