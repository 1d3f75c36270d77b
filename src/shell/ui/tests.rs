use proptest::prelude::*;

use super::prompt::Prompt;
use super::surface::Surface;
use super::theme::*;
use super::*;
use crate::assets::sprites::cat_portraits::HAPPY as PORTRAIT;
use crate::assets::sprites::shell as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect, Row, Screen};
use crate::testing::{luminance, seeded};

fn panel(rows: &[String], choices: usize, cards: bool) -> Panel {
    let row =
        |(at, text): (usize, &String)| if at % 2 == 0 { Row::pictured(art::CURSOR, text) } else { Row::text(text) };
    let card = Look::Card(Card { picture: None, facts: Default::default(), is_wide: false });
    let choice =
        |at| Choice::new(format!("Choice {at}"), if cards && at + 1 < choices { card.clone() } else { Look::Plain });
    Panel {
        title: "A title".into(),
        rows: rows.iter().enumerate().map(row).collect(),
        choices: (0..choices).map(choice).collect(),
        prompts: vec![Prompt { caption: "Space".into(), action: "Select", is_key: true, holds: None }],
        arrangement: if cards { Arrangement::Cards } else { Arrangement::Dialog },
        ..Panel::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_panel_fits_any_screen_its_pages_hold_all_its_text_and_its_areas_lie_apart(
        rows in prop::collection::vec("[a-zA-Z ]{0,90}", 0..8),
        choices in 1..14usize,
        selected in 0..14usize,
        width in 96..400u16,
        height in 96..300u16,
        cards: bool,
        has_portrait: bool,
        has_score: bool,
    ) {
        let scorecard = end_panel(1, 4).scorecard.filter(|_| has_score && !cards);
        let panel = Panel { portrait: has_portrait.then_some(PORTRAIT), scorecard, ..panel(&rows, choices, cards) };
        let screen = Screen { width, height };
        let (mut cursor, mut read) = (Cursor::at(selected % choices), String::new());
        loop {
            let layout = Layout::new(&panel, screen, cursor);
            let (frame, areas) = (layout.frame.unwrap(), Vec::from_iter(layout.areas.iter().flatten()));
            prop_assert_eq!(frame.intersection(screen.area()), Some(frame));
            prop_assert!(layout.areas[cursor.selected].is_some());
            for (at, area) in areas.iter().enumerate() {
                prop_assert_eq!(area.intersection(frame.inset(4)), Some(**area));
                prop_assert!(areas[..at].iter().all(|other| !other.overlaps(**area)));
            }
            for line in &layout.lines {
                let text = Rect::new(line.at.0, line.at.1, text_width(line.text).max(1), 9);
                prop_assert_eq!(text.intersection(frame.inset(4)), Some(text));
                prop_assert!(areas.iter().all(|area| !area.overlaps(text)));
                read += line.text;
            }
            cursor.across += 1;
            if layout.pager.is_none_or(|pager| pager.page + 1 == pager.pages) {
                break;
            }
        }
        let mut said = rows.concat();
        let layout = Layout::new(&panel, screen, cursor);
        match layout.scorecard {
            Some(card) => prop_assert_eq!(card.intersection(layout.frame.unwrap()), Some(card)),
            None => said.extend(panel.scorecard.iter().flat_map(|card| &card.plain).map(|row| row.text.as_str())),
        }
        prop_assert_eq!(read.replace(' ', ""), said.replace(' ', ""));
    }

    #[test]
    fn a_dialog_keeps_clear_of_the_focus_wherever_that_is(
        rows in prop::collection::vec("[a-zA-Z ]{0,60}", 0..4),
        x in 0..320,
        y in 0..256,
        tall: bool,
    ) {
        let (screen, focus) = (if tall { Screen::TALL } else { Screen::WIDE }, Rect::around(x, y, 24, 24));
        let panel = Panel { keep_clear: Some(focus), portrait: Some(PORTRAIT), ..panel(&rows, 10, false) };
        let frame = Layout::new(&panel, screen, Cursor::default()).frame.unwrap();
        prop_assert!(!frame.overlaps(focus) && frame.intersection(screen.area()) == Some(frame));
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    let brightness = |colour| {
        let mut canvas = Canvas::new(Screen { width: 1, height: 1 });
        canvas.clear(colour);
        luminance(canvas.to_rgba().try_into().unwrap()) + 0.05
    };
    let mut pairs =
        vec![(PALE, WOOD), (PALE, SLATE), (FAINT, SLATE), (GOLD, SLATE), (GOLD, TEXT), (Colour::SAND, TEXT)];
    for paper in [PAPER, PAPER_EDGE] {
        pairs.extend([(paper, TEXT), (paper, QUIET)]);
    }
    for band in Band::ALL {
        pairs.extend([(PALE, band.face), (PALE, band.dark), (GOLD, band.dark)]);
    }
    for (pale, dark) in pairs {
        assert!(brightness(pale) / brightness(dark) >= 4.5, "{pale:?} on {dark:?}");
    }
}

#[test]
fn a_portrait_peeks_over_a_short_dialog_has_a_window_in_a_long_one_and_covers_no_choice() {
    for (choices, has_window) in [(2, false), (12, true)] {
        let panel = Panel { portrait: Some(PORTRAIT), ..panel(&[], choices, false) };
        let layout = Layout::new(&panel, Screen::WIDE, Cursor::default());
        let (x, y) = layout.portrait_at.unwrap();
        let portrait = Rect::new(x, y, PORTRAIT.width(), PORTRAIT.height());
        assert_eq!(layout.has(Surface::Window), has_window);
        assert_eq!(portrait.intersection(layout.frame.unwrap()), Some(portrait));
        assert!(layout.areas.iter().all(|area| !area.unwrap().overlaps(portrait)));
    }
}

fn end_panel(choices: usize, places: usize) -> Panel {
    let mut ended = panel(&["You bit your own body.".into()], choices, false);
    let place = |place| Row { aside: Some("1234".into()), ..Row::text(format!("{place}. PLAYER")) };
    let placings = std::iter::once(Row::text("★ New best!")).chain((0..places).map(place)).collect();
    ended.scorecard = Scorecard::new(Some((1234, "in 0:10".into())), placings);
    Panel { portrait: Some(PORTRAIT), ..ended }
}

#[test]
fn an_end_panel_shows_its_score_and_every_choice_and_leaves_the_status_line_whole_wherever_the_player_is() {
    for screen in [Screen::WIDE, Screen::TALL] {
        for (choices, places, along) in [(3, 0, 0), (4, 4, 40), (5, 2, 100), (5, 5, 160), (6, 2, 230)] {
            let focus =
                if screen == Screen::WIDE { Rect::around(along, 90, 24, 24) } else { Rect::around(along, 230, 24, 24) };
            let panel = Panel { keep_clear: Some(focus), ..end_panel(choices, places) };
            let layout = Layout::new(&panel, screen, Cursor::default());
            let (frame, card) = (layout.frame.unwrap(), layout.scorecard.unwrap());
            assert!(!frame.overlaps(arrange::status_area(screen.area())) && !frame.overlaps(focus), "{frame:?}");
            assert_eq!(frame.intersection(screen.area()), Some(frame));
            assert!(layout.pager.is_none() && layout.areas.iter().all(|area| !area.unwrap().overlaps(card)));
        }
    }
}

#[test]
fn a_sentence_of_two_lines_leaves_no_word_by_itself() {
    let rows = [Row::text("one two three four five six")];
    let lines = rows::break_rows(&rows, text_width("one two three four five"));
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.text)), ["one two three", "four five six"]);
}
