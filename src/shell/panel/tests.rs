use proptest::prelude::*;

use super::*;
use crate::console::Screen;
use crate::testing::{luminance, seeded};

fn panel(rows: &[String], choices: usize) -> Panel {
    let row =
        |(at, text): (usize, &String)| if at % 2 == 0 { Row::pictured(art::CURSOR, text) } else { Row::text(text) };
    Panel {
        title: "A title".into(),
        rows: rows.iter().enumerate().map(row).collect(),
        choices: (0..choices).map(|at| Choice::Plain(format!("Choice {at}"))).collect(),
        prompts: vec![Prompt { device: Device::Keyboard, caption: "Space".into(), action: "Select" }],
        ..Panel::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn a_panel_fits_any_screen_and_its_pages_hold_all_its_text(
        rows in prop::collection::vec("[a-zA-Z ]{0,90}", 0..8),
        choices in 1..14usize,
        selected in 0..14usize,
        width in 96..400u16,
        height in 96..300u16,
    ) {
        let (panel, screen, selected) = (panel(&rows, choices), Screen { width, height }, selected % choices);
        let mut read = String::new();
        for page in 0.. {
            let layout = Layout::new(&panel, screen, Place { selected, page });
            if page > 0 && layout.pager.as_ref().is_none_or(|(text, _)| text.starts_with("← 1/")) {
                break;
            }
            prop_assert_eq!(layout.frame.intersection(screen.area()), Some(layout.frame));
            prop_assert!(layout.choices.contains(&selected));
            for line in &layout.lines {
                prop_assert!(line.x >= layout.inner.x && line.x + text_width(line.text) <= layout.inner.right());
                prop_assert!(line.y + 9 <= layout.choices_y);
                read += line.text;
            }
        }
        prop_assert_eq!(read.replace(' ', ""), rows.concat().replace(' ', ""));
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    let brightness = |colour| {
        let mut canvas = Canvas::new(Screen { width: 1, height: 1 });
        canvas.clear(colour);
        luminance(canvas.to_rgba().try_into().unwrap()) + 0.05
    };
    for (pale, dark) in
        [(TITLE, PAPER), (TEXT, PAPER), (QUIET, PAPER), (TEXT, HIGHLIGHT), (TITLE, HIGHLIGHT), (TITLE, MARKED)]
    {
        assert!(brightness(pale) / brightness(dark) >= 4.5, "{pale:?} on {dark:?}");
    }
}
