//! All that one frame shows, as a value that can be kept, or sent to another thread and drawn there.

use std::ops::Range;
use std::sync::Arc;

use super::context::Context;
use super::page::{Backdrop, Role, View};
use super::profile::Setting;
use super::session::{Countdown, Rewind, Session};
use super::stack::Stack;
use super::still::Still;
use super::ui::{self, Arrangement, Cursor, GhostView, Lead, Panel, Prompt, Toolbar};
use crate::console::any_game::AnyGame;
use crate::console::puzzle::Marks;
use crate::console::{Button, Canvas, Colour, Comfort, Rect, Screen, motion};

/// Where a notice goes while a panel lies along the bottom of the screen.
const ABOVE_DOCK_ROW: i32 = 132;
const UNDER_STATUS_ROW: i32 = 20;
/// How far the scenery fades behind a dialog, in 256ths.
const DIMMING: i32 = 124;
/// It starts late and goes slowly, so that drumming on pause cannot make the scenery flash.
const DIMMING_TICKS: Range<i32> = 12..32;

#[derive(Clone)]
pub struct Scene {
    pub screen: Screen,
    comfort: Comfort,
    behind: Behind,
    ghost: Option<GhostView>,
    rewind: Option<Rewind>,
    /// With where the player is.
    countdown: Option<(Countdown, Option<Rect>)>,
    /// Marks a play that is not an ordinary one.
    badge: String,
    buttons: Vec<Button>,
    hint: Option<Prompt>,
    toolbar: Option<Toolbar>,
    marks: Option<(Marks, u32)>,
    panel: Option<(Arc<Panel>, Cursor)>,
    hides_panel: bool,
    /// Ticks since the page was opened.
    age: u32,
    /// In 256ths.
    dimming: i32,
    has_status_line: bool,
    notice: Option<(String, i32)>,
}

#[derive(Clone)]
enum Behind {
    Game(Box<dyn AnyGame>),
    Still(Still),
    Glasshouse { clock: u32 },
    Backdrop(Backdrop),
}

impl Scene {
    pub(super) fn new(stack: &Stack, cx: &Context) -> Scene {
        let View { panel, hides_panel, hides_badge, backdrop, buttons, hint, toolbar, marks } = stack.top().view(cx);
        let hurried = cx.session().is_some_and(Session::is_hurried);
        let comfort = Comfort { hurried, ..cx.profile.settings().comfort() };
        // A panel's prompts are at its foot, where a notice would cover them.
        let notice_row = panel.as_ref().map(|(panel, _)| match panel.arrangement {
            Arrangement::Plaque | Arrangement::Preview | Arrangement::Caption(_) | Arrangement::Bare => ABOVE_DOCK_ROW,
            _ => 0,
        });
        let ghost = if backdrop.is_none() && panel.is_none() { ghost_view(cx) } else { None };
        let behind = match (backdrop, cx.session()) {
            (Some(backdrop), _) => Behind::Backdrop(backdrop),
            (None, Some(session)) if panel.is_some() => Behind::Still(cx.stills.of(session.game(), comfort)),
            (None, Some(session)) => Behind::Game(session.picture().duplicate()),
            (None, None) => Behind::Glasshouse { clock: cx.tick as u32 },
        };
        let age = (cx.tick - stack.opened_tick()) as u32;
        let is_dialog = panel.as_ref().is_some_and(|(panel, _)| panel.arrangement == Arrangement::Dialog);
        let dimming = if is_dialog && matches!(behind, Behind::Still(_)) { dimming(stack, cx, age) } else { 0 };
        Scene {
            screen: cx.screen(),
            comfort,
            behind,
            ghost,
            rewind: cx.session().and_then(|session| session.rewind()).filter(|_| panel.is_none()),
            countdown: cx
                .session()
                .filter(|_| panel.is_none())
                .and_then(|session| Some((session.countdown()?, session.game().focus()))),
            // A game that names a button is using the bottom of the screen.
            badge: if hides_panel || hides_badge || hint.is_some() { String::new() } else { badge(cx) },
            buttons: if cx.last_used.pointer && !cx.last_used.has_touch_controls { buttons } else { Vec::new() },
            hint: hint.filter(|_| cx.session().is_some_and(Session::is_played)),
            toolbar,
            marks,
            panel: panel.map(|(panel, cursor)| (Arc::new(panel), cursor)),
            hides_panel,
            age,
            dimming,
            has_status_line: cx.session().is_some_and(|session| session.scenario.mode.game.has_status_line),
            notice: notice(stack, cx).map(|(text, y)| (text.into(), notice_row.unwrap_or(y))),
        }
    }

    /// A game alone.
    pub(super) fn of_game(game: Box<dyn AnyGame>, cx: &Context) -> Scene {
        Scene {
            screen: cx.screen(),
            comfort: cx.profile.settings().comfort(),
            behind: Behind::Game(game),
            ghost: None,
            rewind: None,
            countdown: None,
            badge: String::new(),
            buttons: Vec::new(),
            hint: None,
            toolbar: None,
            marks: None,
            panel: None,
            hides_panel: false,
            age: 0,
            dimming: 0,
            has_status_line: false,
            notice: None,
        }
    }

    /// As it is shared, with nothing that speaks only to the player.
    pub(super) fn for_sharing(self) -> Scene {
        Scene { notice: None, countdown: None, buttons: Vec::new(), hint: None, toolbar: None, marks: None, ..self }
    }

    /// Holds the other scene's panel in place of its own, if the two are the same.
    pub(super) fn share_panel(&mut self, other: &Scene) {
        if let (Some((own, _)), Some((other, _))) = (&mut self.panel, &other.panel)
            && own == other
        {
            *own = other.clone();
        }
    }

    pub(super) fn without_panel(self) -> Scene {
        Scene { panel: None, dimming: 0, ..self }
    }

    /// The button on screen that a pointer at this place would hold.
    pub(super) fn button_at(&self, at: (i32, i32)) -> Option<Button> {
        match &self.panel {
            Some((panel, cursor)) => ui::Layout::new(panel, self.screen, *cursor).button_at(at),
            None => ui::screen_button_at(&self.buttons, self.screen, at),
        }
    }

    /// A notice at the bottom takes the badge's place, and so does a panel that would hide a part of it.
    fn has_room_for_badge(&self, layout: Option<&ui::Layout>) -> bool {
        let screen = self.screen.area();
        let is_hidden = layout.is_some_and(|layout| layout.overlaps(ui::badge_area(&self.badge, screen)));
        self.notice.as_ref().is_none_or(|&(_, y)| y < screen.h - 20) && !is_hidden
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.begin(self.screen, self.comfort);
        match &self.behind {
            Behind::Game(game) => game.draw(canvas),
            Behind::Still(still) => still.draw(canvas),
            Behind::Glasshouse { clock } => ui::draw_glasshouse(canvas, *clock),
            Behind::Backdrop(draw) => draw(canvas),
        }
        if let Some(ghost) = &self.ghost {
            ghost.draw(canvas);
        }
        if let Some((draw, clock)) = &self.marks {
            draw(canvas, *clock);
        }
        if self.dimming > 0 {
            // A hero is in the console's colours, so it stays lit.
            canvas.fade(Colour::NIGHT, self.dimming);
        }
        if let Some(rewind) = self.rewind {
            rewind.draw(canvas);
        }
        if let Some((countdown, player)) = self.countdown {
            countdown.draw(canvas, player);
        }
        let layout = self.panel.as_ref().map(|(panel, cursor)| ui::Layout::new(panel, self.screen, *cursor));
        if !self.badge.is_empty() && self.has_room_for_badge(layout.as_ref()) {
            ui::draw_badge(canvas, &self.badge);
        }
        if let Some(layout) = layout.filter(|_| !self.hides_panel) {
            if self.has_status_line && matches!(self.behind, Behind::Still(_)) {
                ui::cover_status_line(canvas, &layout);
            }
            ui::draw_panel(canvas, &layout, self.age);
        }
        if let Some(prompt) = &self.hint {
            ui::draw_hint(canvas, prompt, &self.buttons);
        }
        if let Some(toolbar) = &self.toolbar {
            toolbar.draw(canvas);
        }
        if let Some((text, y)) = &self.notice {
            ui::draw_notice(canvas, text, *y);
        }
        ui::draw_screen_buttons(canvas, &self.buttons);
    }
}

fn ghost_view(cx: &Context) -> Option<GhostView> {
    let session = cx.session()?;
    let (ghost, game) = (session.ghost()?, session.game());
    let lead = match (session.puzzle(), ghost.challenge.moves) {
        (Some(puzzle), Some(moves)) => Lead::Moves(i64::from(moves) - i64::from(puzzle.moves())),
        _ => Lead::Points(i64::from(game.score()) - i64::from(ghost.game().score())),
    };
    // A puzzle's ghost waits for the player, so it stays when it has won. In a rewind it would only flicker.
    let is_seen =
        (!ghost.is_finished() || !session.has_clock()) && session.rewind().is_none() && !cx.is_ghost_a_spoiler();
    let outline = (session.scenario.mode.ghost)(game, ghost.game()).filter(|_| is_seen && session.ending().is_none());
    Some(GhostView {
        outline,
        lead,
        has_status_line: session.scenario.mode.game.has_status_line,
        keep_clear: game.focus(),
    })
}

/// A dialog that opens from the pause panel or the end panel finds the scenery dim already.
fn dimming(stack: &Stack, cx: &Context, age: u32) -> i32 {
    let is_over = cx.session().is_some_and(|session| session.ending().is_some());
    if is_over || stack.is_paused() && stack.top().role() != Role::Pause {
        return DIMMING;
    }
    let Range { start, end } = DIMMING_TICKS;
    motion::between(0, DIMMING, age.min(end as u32) as i32 - start, end - start)
}

fn badge(cx: &Context) -> String {
    let Some(session) = cx.session() else { return String::new() };
    let settings = cx.profile.settings();
    match (settings.is_on(Setting::Invincible), settings.get(Setting::Speed)) {
        _ if session.is_autoplay() => "Demo. Press any button.".into(),
        _ if session.is_replay() => if session.is_assisted() { "Replay, assisted" } else { "Replay" }.into(),
        _ if !session.has_clock() => String::new(),
        (true, 100) => "★ Invincible".into(),
        (true, speed) => format!("★ Invincible, {speed}%"),
        (false, 100) if session.is_assisted() => "Assisted".into(),
        (false, 100) => String::new(),
        (false, speed) => format!("Speed {speed}%"),
    }
}

/// The notice on screen, and its row. A page's or the game's own comes first, since it cannot wait.
pub(super) fn notice<'a>(stack: &'a Stack, cx: &'a Context) -> Option<(&'a str, i32)> {
    if let Some(text) = stack.top().notice() {
        return Some((text, UNDER_STATUS_ROW));
    }
    if let Some(session) = cx.session()
        && stack.top().role() == Role::Play
        && session.rewind().is_none()
        && let Some(notice) = session.game().notice()
    {
        return Some((notice.text, notice.y));
    }
    if cx.session().and_then(Session::puzzle).is_some() {
        // Its buttons are at the bottom.
        return Some((cx.notices.current()?, UNDER_STATUS_ROW));
    }
    // On a tall screen the player is at the bottom.
    let Screen { width, height } = cx.screen();
    Some((cx.notices.current()?, if height > width { 0 } else { height.into() }))
}
