//! A ghost over the game, and the tag that says who is ahead.

use super::arrange::status_area;
use crate::assets::sprites::replay as art;
use crate::console::font::text_width;
use crate::console::outline::Outline;
use crate::console::text::counted;
use crate::console::{Canvas, Colour, Rect, Style};

/// The tag changes corners before the player is this near.
const ELBOW_ROOM: i32 = 12;
/// Without a status line the score is on a sign, which hangs this much lower.
const SIGN_ROWS: i32 = 8;

#[derive(Clone)]
pub struct GhostView {
    pub outline: Option<Outline>,
    pub lead: Lead,
    pub has_status_line: bool,
    /// Where the player is.
    pub keep_clear: Option<Rect>,
}

/// The player's, which is negative when the ghost is ahead.
#[derive(Clone, Copy)]
pub enum Lead {
    Points(i64),
    /// How many more the player can make, and still have made no more than the ghost won in.
    Moves(i64),
}

impl GhostView {
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(outline) = &self.outline {
            outline.draw(canvas);
            canvas.centred(art::SMALL_GHOST, outline.head.centre().0, outline.head.y - 7, Style::new());
        }
        let (lead, words) = match self.lead {
            Lead::Points(0) => (0, "Even".into()),
            Lead::Points(lead @ 1..) => (lead, format!("{lead} ahead")),
            Lead::Points(lead) => (lead, format!("{} behind", -lead)),
            Lead::Moves(lead @ 0..) => (lead, format!("{} in hand", counted(lead as usize, "step"))),
            Lead::Moves(lead) => (lead, format!("{} over", counted(-lead as usize, "step"))),
        };
        let (face, ink) = match lead {
            0 => (art::SMALL_GHOST, Colour::WHITE),
            1.. => (art::RUNNER, Colour::LIME),
            _ => (art::SMALL_GHOST, Colour::BLUSH),
        };
        let screen = canvas.screen().area();
        let top = status_area(screen).h + if self.has_status_line { -2 } else { SIGN_ROWS };
        let mut tag = Rect::new(1, top, face.width() + 7 + text_width(&words), 11);
        if self.keep_clear.is_some_and(|player| player.overlaps(tag.inset(-ELBOW_ROOM))) {
            tag.x = screen.w - tag.w - 1;
        }
        canvas.rounded(tag, Colour::NIGHT);
        canvas.sprite(face, tag.x + 2, tag.y + 2);
        canvas.text(&words, tag.x + face.width() + 4, tag.y + 2, ink);
    }
}
