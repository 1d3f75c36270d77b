//! The game itself. Its panels open on top of this page, and close back to it.

mod hinting;
mod puzzle_hands;

use std::cell::Cell;
use std::rc::Rc;

use super::ended::Ended;
use super::paused::Paused;
use super::picking::Picking;
use super::preview::Preview;
use crate::assets::sounds::shell as sounds;
use crate::console::Button;
use crate::console::question::Question;
use crate::shell::context::Context;
use crate::shell::input::{PauseReason, Phase, Pointer, TickInput, fire_for_crosses, steer, steer_by_sides};
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::profile::Setting;
use crate::shell::session::Session;
use hinting::Hinting;
use puzzle_hands::{PuzzleHands, Request, toolbar};

#[derive(Default)]
pub struct Playing {
    /// What to do when it is first entered.
    first: Option<Beginning>,
    /// The pointer went down while the question was up. One that was down before was meant for something else.
    is_pointing: bool,
    puzzle_hands: PuzzleHands,
    hinting: Hinting,
    /// The pause panel sets it.
    wants_hint: Rc<Cell<bool>>,
}

enum Beginning {
    Preview,
    Picking,
    Autoplay,
}

impl Playing {
    pub fn new() -> Playing {
        Playing::default()
    }

    pub fn after_preview() -> Playing {
        Playing { first: Some(Beginning::Preview), ..Playing::new() }
    }

    pub fn after_picking() -> Playing {
        Playing { first: Some(Beginning::Picking), ..Playing::new() }
    }

    pub fn autoplay() -> Playing {
        Playing { first: Some(Beginning::Autoplay), ..Playing::new() }
    }
}

/// The session, while a player has the controls and the outcome is open.
fn in_play(cx: &Context) -> Option<&Session> {
    cx.session().filter(|session| session.is_played() && session.ending().is_none())
}

/// Goes back to the editor, which is the page below.
fn end_trial(cx: &mut Context) -> Transition {
    if let Some(ending) = cx.plays.session().and_then(Session::ending) {
        let cause = ending.rows.first().map_or("", |row| &row.text);
        cx.notices.show(&format!("{} {cause}", ending.title));
    }
    cx.leave_play();
    Transition::Pop
}

/// Moves a game's own cursor to the choice under a pointer, and confirms that on a tap.
fn point_at(question: &Question, pointer: &Pointer, cx: &mut Context) {
    let at = if pointer.phase == Phase::Hover { pointer.at } else { pointer.from };
    let Some(choice) = question.choices.iter().position(|(_, area)| area.contains(at)) else { return };
    let moves = (choice + question.choices.len() - question.selected) % question.choices.len();
    cx.press(std::iter::repeat_n(Button::Down, moves).chain(pointer.tapped().then_some(Button::A)));
}

impl Page for Playing {
    /// Once a panel above has left the play, this page closes too, which uncovers the one that led to it.
    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.puzzle_hands = PuzzleHands::new(cx);
        let asked = cx.session().and_then(Session::puzzle).filter(|_| self.wants_hint.take());
        self.hinting = asked.map(Hinting::ask).unwrap_or_default();
        let Some(session) = cx.plays.session_mut() else { return Transition::Pop };
        match self.first.take() {
            Some(Beginning::Preview) => return Transition::push(Preview::default()),
            Some(Beginning::Picking) => return Transition::push(Picking::new(&session.scenario)),
            Some(Beginning::Autoplay) => session.start_autoplay(),
            None => {}
        }
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let (mut buttons, mut pointer, mut pause) = (input.game, input.pointer, input.pause);
        if let Some(puzzle) = in_play(cx).and_then(Session::puzzle) {
            pointer = Pointer::default();
            match self.puzzle_hands.update(input, puzzle, cx, &mut buttons.players[0]) {
                Some(Request::Pause) => pause = Some(PauseReason::Asked),
                Some(Request::Hint) => self.hinting = Hinting::ask(puzzle),
                None => {}
            }
        }
        if cx.plays.is_trial() && (pause == Some(PauseReason::Asked) || cx.session().is_some_and(Session::is_over)) {
            return end_trial(cx);
        }
        let Some(session) = cx.plays.session_mut() else { return Transition::Pop };
        if session.is_autoplay() {
            if input.any_press() && !input.forward {
                return Transition::title();
            }
        } else if let Some(reason) = pause
            && session.ending().is_none()
        {
            session.forget_presses();
            cx.plays.checkpoint(&mut cx.profile);
            cx.cues.play(&sounds::PAUSE);
            return Transition::push(Paused::new(reason, self.wants_hint.clone()));
        }
        if session.tick_rewind(input.game.held(Button::Rewind), &mut cx.cues) {
            return Transition::Stay;
        }
        let mode = &session.scenario.mode;
        session.two_buttons =
            mode.heading.is_some() && cx.last_used.by_hand && cx.profile.settings().is_on(Setting::TwoButtons);
        // Two who share a touch screen each have the half of the picture that is nearer to their cross.
        let is_shared = mode.players_at_once() > 1 && cx.last_used.has_touch_controls;
        let is_on_right = pointer.from.0 >= mode.screen().area().centre().0;
        let player = usize::from(is_shared && is_on_right != mode.first_on_right);
        if is_shared {
            fire_for_crosses(mode.pointer, session.game(), &mut buttons.players);
        }
        let question = if pointer.phase == Phase::Idle { None } else { session.question() };
        let begins = matches!(pointer.phase, Phase::Pressed | Phase::Hover);
        self.is_pointing = question.is_some() && (begins || self.is_pointing);
        if let Some(question) = question {
            if self.is_pointing {
                point_at(&question, &pointer, cx);
            }
        } else if !session.two_buttons {
            steer(mode.pointer, &pointer, session.game(), player, &mut buttons.players[player]);
        } else if !is_shared {
            steer_by_sides(&pointer, mode.screen(), &mut buttons.players[0]);
        }
        cx.plays.advance(buttons, input.forward, &mut cx.profile, &mut cx.cues);
        if let Some(puzzle) = cx.plays.session().and_then(Session::puzzle) {
            self.hinting.tick(puzzle, &mut cx.cues);
        }
        if self.hinting.hint().is_some() {
            cx.plays.note_hint();
        }
        for news in cx.plays.take_news() {
            cx.notices.queue(&news);
        }
        if cx.session().is_some_and(Session::is_over) && !cx.plays.is_trial() {
            if cx.plays.is_new_best(&cx.profile) {
                cx.cues.play(&sounds::BEST);
            }
            return Transition::push(Ended::new(cx));
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        if let Some(puzzle) = in_play(cx).and_then(Session::puzzle) {
            let marks = self.hinting.hint().map(|hint| (hint.marks.clone(), cx.tick as u32));
            return View { toolbar: Some(toolbar(puzzle, cx.prompts())), marks, ..View::default() };
        }
        let buttons = match in_play(cx) {
            Some(session) if session.can_hurry() => vec![Button::Start, Button::Forward],
            Some(_) => vec![Button::Start],
            None => Vec::new(),
        };
        let hint = cx.session().and_then(|session| {
            let mode = &session.scenario.mode;
            let way_back = cx.plays.is_trial().then_some((&[Button::Start][..], "Edit"));
            (mode.hint)(session.game())
                .or(way_back)
                .map(|(buttons, action)| cx.prompts().in_game(mode, buttons, action))
        });
        View { buttons, hint, ..View::default() }
    }

    fn work(&mut self, _: &mut Context) -> Option<Transition> {
        self.hinting.work().then_some(Transition::Stay)
    }

    fn notice(&self) -> Option<&str> {
        self.hinting.hint().map(|hint| hint.text.as_str())
    }

    fn role(&self) -> Role {
        Role::Play
    }
}
