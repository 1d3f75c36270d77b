//! Fits a panel to a screen, in each of its arrangements. Text wraps, too many rows become pages, and too many
//! choices scroll.

mod columns;
mod dialog;
mod dock;
mod packet;
mod parts;
mod stall;

use super::choice::{Cursor, Look};
use super::layout::Layout;
use super::panel::{Arrangement, Panel};
use crate::console::{Rect, Screen};

const STATUS_HEIGHT: i32 = 13;
const TALL_STATUS_HEIGHT: i32 = 23;
/// A dialog does not move aside into less room than this, each way.
const LEAST_ROOM: i32 = 110;
/// On a smaller screen, cards are a plain list.
const LEAST_SCREEN_FOR_CARDS: Screen = Screen { width: 200, height: 180 };

impl<'a> Layout<'a> {
    pub fn new(panel: &'a Panel, screen: Screen, cursor: Cursor) -> Layout<'a> {
        let mut layout = Layout::empty(panel, cursor);
        let fits_cards = screen.width >= LEAST_SCREEN_FOR_CARDS.width && screen.height >= LEAST_SCREEN_FOR_CARDS.height;
        let (size, screen) = (screen, screen.area());
        match &panel.arrangement {
            Arrangement::Cards if fits_cards => layout.arrange_stall(size),
            Arrangement::Dialog | Arrangement::Cards => {
                layout.arrange_dialog(screen, status_area(screen).h);
                if let Some(focus) = panel.keep_clear
                    && layout.frame.is_some_and(|frame| frame.overlaps(focus))
                    && let Some(room) = room_beside(focus, screen)
                {
                    layout = Layout::empty(panel, cursor);
                    layout.arrange_dialog(room, status_area(screen).h);
                }
            }
            Arrangement::Sidebar => layout.arrange_sidebar(screen),
            Arrangement::Plaque => layout.arrange_plaque(screen),
            Arrangement::Preview => layout.arrange_shelves(screen, None),
            Arrangement::Caption(label) => layout.arrange_shelves(screen, Some(label)),
            Arrangement::Bare => {}
            Arrangement::List(area) => layout.arrange_list(screen, *area),
        }
        for (area, choice) in layout.areas.iter_mut().zip(&panel.choices) {
            if let Look::Spot(own) | Look::Tile(own) = choice.look {
                *area = Some(own);
            }
        }
        layout
    }
}

/// Where games keep their scores: a line along the top, or signs on a tall screen. A small screen spares no room.
pub(super) fn status_area(screen: Rect) -> Rect {
    let height = match screen.h {
        ..180 => 0,
        _ if screen.h > screen.w => TALL_STATUS_HEIGHT,
        _ => STATUS_HEIGHT,
    };
    Rect { h: height, ..screen }
}

/// The larger part of the screen on one side of `focus`, along the screen's longer direction.
fn room_beside(focus: Rect, screen: Rect) -> Option<Rect> {
    let sides = if screen.w >= screen.h {
        [Rect { w: focus.x, ..screen }, Rect { x: focus.right(), w: screen.w - focus.right(), ..screen }]
    } else {
        [Rect { h: focus.y, ..screen }, Rect { y: focus.bottom(), h: screen.h - focus.bottom(), ..screen }]
    };
    let roomy = sides.into_iter().filter(|side| side.w.min(side.h) >= LEAST_ROOM);
    roomy.max_by_key(|side| side.w + side.h)?.intersection(screen)
}
