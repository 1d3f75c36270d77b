//! The missions, on plates: in the sky as a play begins, and later in the corner that the cat has already passed.

use crate::assets::sprites::lives_things as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect, Row, Screen};
use crate::games::cat::lives::missions::{DONE_TICKS, Missions, Slot};
use crate::games::cat::view::signs::{HEIGHT, MARGIN_PIXELS, PADDING, draw_plate};

/// All three are listed for this long as a play begins. After that one shows when it is new or gets further.
const LISTED_TICKS: u32 = 180;
/// Below the tag of a race.
const LISTED_ROW: i32 = 36;
const NEW_TICKS: u32 = 180;
const FURTHER_TICKS: u32 = 70;
/// A long count shows only at each of this many parts, or it would never go away.
const SHOWN_STEPS: u32 = 5;

fn words(slot: &Slot) -> String {
    let (text, goal) = (slot.mission().text, slot.mission().goal);
    if slot.progress == 0 || slot.is_done() { text.into() } else { format!("{text}: {}/{goal}", slot.progress) }
}

pub fn mission_rows(missions: &Missions) -> Vec<Row> {
    missions.slots().iter().map(|slot| Row::pictured(art::MISSION.frame(slot.is_done().into()), words(slot))).collect()
}

fn is_news(slot: &Slot) -> bool {
    let step = (slot.mission().goal / SHOWN_STEPS).max(1);
    match (slot.is_done(), slot.is_new) {
        (true, _) => slot.quiet_ticks < DONE_TICKS,
        (_, true) => slot.quiet_ticks < NEW_TICKS,
        _ => slot.quiet_ticks < FURTHER_TICKS && slot.progress > 0 && slot.progress.is_multiple_of(step),
    }
}

pub fn draw(canvas: &mut Canvas, missions: &Missions, clock: u32) {
    let slots = missions.slots();
    if (1..LISTED_TICKS).contains(&clock) {
        for (slot, row) in slots.iter().zip(0..) {
            draw_slot(canvas, slot, LISTED_ROW + row * (HEIGHT - 1));
        }
    } else if clock > 0
        && let Some(slot) = slots
            .iter()
            .filter(|slot| is_news(slot))
            .min_by_key(|slot| (!slot.is_done(), !slot.is_new, slot.quiet_ticks))
    {
        draw_slot(canvas, slot, Screen::WIDE.area().h - 1 - HEIGHT);
    }
}

fn draw_slot(canvas: &mut Canvas, slot: &Slot, y: i32) {
    let (text, indent) = (words(slot), art::MISSION.width() + 6);
    let width = indent + text_width(&text) + PADDING.0;
    let plate = Rect::new(MARGIN_PIXELS, y, width, HEIGHT);
    draw_plate(canvas, plate);
    canvas.sprite(art::MISSION.frame(slot.is_done().into()), plate.x + 3, plate.y + 2);
    canvas.text(
        &text,
        plate.x + indent,
        plate.y + PADDING.1,
        if slot.is_done() { Colour::YELLOW } else { Colour::PAPER },
    );
}
