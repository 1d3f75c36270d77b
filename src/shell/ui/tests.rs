use proptest::prelude::*;

use super::prompt::Prompt;
use super::theme::*;
use super::*;
use crate::assets::sprites::shell as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Rect, Row, Screen};
use crate::testing::{luminance, seeded};

fn panel(rows: &[String], choices: usize, cards: bool) -> Panel {
    let row =
        |(at, text): (usize, &String)| if at % 2 == 0 { Row::pictured(art::CURSOR, text) } else { Row::text(text) };
    let card = Look::Card(Card { picture: None, facts: Default::default() });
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
    ) {
        let (panel, screen) = (panel(&rows, choices, cards), Screen { width, height });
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
        prop_assert_eq!(read.replace(' ', ""), rows.concat().replace(' ', ""));
    }

    #[test]
    fn a_dialog_keeps_clear_of_the_focus_wherever_that_is(
        rows in prop::collection::vec("[a-zA-Z ]{0,60}", 0..4),
        x in 0..320,
        y in 0..256,
        tall: bool,
    ) {
        let (screen, focus) = (if tall { Screen::TALL } else { Screen::WIDE }, Rect::around(x, y, 24, 24));
        let panel = Panel { keep_clear: Some(focus), ..panel(&rows, 10, false) };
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
    let on_dark = [
        (TITLE, PAPER),
        (TEXT, PAPER),
        (QUIET, PAPER),
        (TEXT, HIGHLIGHT),
        (TITLE, HIGHLIGHT),
        (TITLE, RAISED),
        (QUIET, RAISED),
    ];
    for (pale, dark) in on_dark.into_iter().chain([(CARD, CARD_TEXT), (CARD, CARD_QUIET)]) {
        assert!(brightness(pale) / brightness(dark) >= 4.5, "{pale:?} on {dark:?}");
    }
}
