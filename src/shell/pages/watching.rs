//! A recording being watched. It can be paused, slowed, hurried and scrubbed, and nothing of it is stored.

mod bar;
mod stopped;

use std::rc::Rc;
use std::sync::Arc;

use super::loading::Loading;
use crate::assets::sounds::shell as sounds;
use crate::console::{Button, TICKS_PER_SECOND};
use crate::shell::context::Context;
use crate::shell::input::{Phase, TickInput};
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::recording::Recording;
use crate::shell::session::{Session, replay};
use bar::{Bar, Part};
use stopped::{Stopped, save_clip};

/// In per cent, each with its label.
const SPEEDS: [(u32, &str); 4] = [(25, "×1/4"), (50, "×1/2"), (100, "×1"), (300, "×3")];
const USUAL_SPEED: usize = 2;
/// The bar goes once nothing has been touched for this long.
const BAR_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Left or right skips a second, and when it has been held this long it goes on.
const HOLD_TICKS: u32 = 18;
/// Then it crosses any recording in this long.
const CROSSING_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Watching {
    recording: Rc<Recording>,
    speed: usize,
    /// How much of the next tick is due, in per cent.
    due: u32,
    is_frozen: bool,
    /// The pointer went down on the bar's track.
    is_scrubbing: bool,
    held_ticks: u32,
    bar_ticks: u32,
}

/// Checks a recording and shows it. "Back" then returns to the page on top, with its game as it was.
pub fn watch(recording: Recording, cx: &Context) -> Transition {
    let checking = replay(&cx.games, recording);
    Transition::push(Loading::new("Checking the recording", checking, "The recording".into(), |mut checked, cx| {
        checked.session.start_again();
        cx.plays.watch(checked.session);
        Transition::replace(Watching::new(checked.recording))
    }))
}

impl Watching {
    pub fn new(recording: Recording) -> Watching {
        Watching {
            recording: Rc::new(recording),
            speed: USUAL_SPEED,
            due: 0,
            is_frozen: false,
            is_scrubbing: false,
            held_ticks: 0,
            bar_ticks: 0,
        }
    }

    fn bar(&self, session: &Session, cx: &Context) -> Bar {
        let prompts = cx.prompts();
        let prompts = [
            prompts.in_menu(&[Button::A], if self.is_frozen { "Play" } else { "Pause" }),
            prompts.in_menu(&[Button::Left, Button::Right], "Seek"),
            prompts.in_menu(&[Button::Up, Button::Down], "Speed"),
            prompts.in_menu(&[Button::Start], "Menu"),
        ];
        Bar {
            position: session.position(),
            length: session.length(),
            speed: SPEEDS[self.speed].1,
            is_frozen: self.is_frozen,
            prompts: if cx.last_used.pointer { Vec::new() } else { prompts.into() },
        }
    }

    fn follow_buttons(&mut self, input: &TickInput, session: &mut Session) {
        let game = input.game;
        self.is_frozen ^= game.pressed(Button::A);
        let faster = isize::from(game.pressed(Button::Up)) - isize::from(game.pressed(Button::Down));
        self.speed = self.speed.saturating_add_signed(faster).min(SPEEDS.len() - 1);
        let way = i32::from(game.held(Button::Right)) - i32::from(game.held(Button::Left));
        let is_new = game.pressed(Button::Left) || game.pressed(Button::Right);
        self.held_ticks = if way == 0 || is_new { 0 } else { self.held_ticks + 1 };
        let ticks = match self.held_ticks {
            0 if is_new => TICKS_PER_SECOND,
            ..HOLD_TICKS => return,
            _ => (session.length() / CROSSING_TICKS).max(3),
        };
        session.seek(session.position().saturating_add_signed(way * ticks as i32));
    }

    fn advance(&mut self, forward: bool, cx: &mut Context) {
        let percent = SPEEDS[if forward { SPEEDS.len() - 1 } else { self.speed }].0;
        let Some(session) = cx.plays.session_mut() else { return };
        // A mode that would flash at speed is skipped through.
        if percent > 100 && !session.can_hurry() {
            return session.seek(session.position() + percent / 100);
        }
        self.due += percent.min(100);
        if session.position() == session.ticks() && self.due >= 100 {
            cx.plays.advance(Default::default(), percent > 100, &mut cx.profile, &mut cx.cues);
        }
        self.due %= 100;
    }
}

impl Page for Watching {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        (self.is_frozen, self.is_scrubbing) = (false, false);
        self.bar_ticks = if cx.last_used.by_hand { BAR_TICKS } else { 0 };
        if cx.session().is_some_and(Session::is_replay) { Transition::Stay } else { Transition::Pop }
    }

    fn work(&mut self, cx: &mut Context) -> Option<Transition> {
        cx.plays.session_mut()?.work_on_seeking().then_some(Transition::Stay)
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let (screen, pointer) = (cx.screen(), input.pointer);
        let is_touched = input.any_press() || !pointer.is_idle() || self.is_frozen || self.held_ticks > 0;
        self.bar_ticks = if is_touched { BAR_TICKS } else { self.bar_ticks.saturating_sub(1) };
        let part = bar::part_at(screen, pointer.from);
        self.is_scrubbing = pointer.is_down() && part == Some(Part::Track);
        let tapped = part.filter(|_| pointer.tapped());
        match tapped {
            Some(Part::Pause) => self.is_frozen ^= true,
            Some(Part::Speed) => self.speed = (self.speed + 1) % SPEEDS.len(),
            Some(Part::Clip) => return save_clip(cx),
            _ => {}
        }
        if tapped.is_some() {
            cx.cues.play(&sounds::MOVE);
        }
        let Some(session) = cx.plays.session_mut() else { return Transition::Pop };
        if part == Some(Part::Track) && !matches!(pointer.phase, Phase::Idle | Phase::Hover) {
            session.seek(bar::tick_at(screen, pointer.at, session.length()));
        }
        self.follow_buttons(input, session);
        let is_seeking = session.tick_seeking();
        if input.pause.is_none() && !is_seeking && session.tick_rewind(input.game.held(Button::Rewind), &mut cx.cues) {
            return Transition::Stay;
        }
        let is_held_back = self.is_frozen || self.is_scrubbing || self.held_ticks > 0;
        let is_over = session.is_replayed() && session.position() == session.ticks() && !is_held_back;
        if input.pause.is_some() || input.menu.has(Button::B) || tapped == Some(Part::Menu) || is_over {
            return Transition::push(Stopped::new(self.recording.clone()));
        }
        let is_skipping = !session.can_hurry() && (input.forward || SPEEDS[self.speed].0 > 100);
        if !is_held_back && (!is_seeking || is_skipping) {
            self.advance(input.forward, cx);
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let Some(session) = cx.session().filter(|_| self.bar_ticks > 0) else { return View::default() };
        let bar = self.bar(session, cx);
        View { marks: Some((Arc::new(move |canvas, _| bar.draw(canvas)), 0)), hides_badge: true, ..View::default() }
    }

    fn is_filmed(&self) -> bool {
        !self.is_frozen && !self.is_scrubbing
    }

    fn role(&self) -> Role {
        Role::Play
    }
}
