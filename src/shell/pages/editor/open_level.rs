//! The level in the editor, which all of its pages share: its past, its file, its picture and what the solver says of it.

use std::cell::RefCell;
use std::rc::Rc;

use super::file::LevelFile;
use crate::assets::sounds::editor as sounds;
use crate::console::cartridge::GameMode;
use crate::console::editor::{AnyDraft, Draft, Finding, Prospect};
use crate::console::job::{Job, Step};
use crate::console::puzzle::Marks;
use crate::console::text::capitalised;
use crate::shell::context::Context;
use crate::shell::page::{Transition, View};
use crate::shell::profile::Board;
use crate::shell::recording::{RecordedLevel, Recording};

/// The solver waits for the hand to rest this long.
const REST_TICKS: u32 = 8;
/// But for a stroke, the picture changes no oftener than this, so that drumming on undo cannot make it flash.
const REDRAW_TICKS: u32 = 12;

pub type Shared = Rc<RefCell<OpenLevel>>;

pub struct OpenLevel {
    pub mode: GameMode,
    pub file: LevelFile,
    /// What has been saved.
    draft: AnyDraft,
    name: String,
    /// The same with a stroke that is still being made.
    shown: AnyDraft,
    past: Vec<AnyDraft>,
    future: Vec<AnyDraft>,
    picture: Marks,
    picture_ticks: u32,
    is_picture_stale: bool,
    ticks_since_change: u32,
    solving: Option<Job<Finding>>,
    /// `None` while the solver is thinking.
    pub finding: Option<Finding>,
    /// The last that it came to, so that a win is news only once.
    last_prospect: Prospect,
    /// The maker's best win, with the layout that it won.
    win: Option<(u32, Recording)>,
    /// The one that it was opened with, which may have been won before.
    first_layout: Option<u32>,
    /// The editor is to close once it is uncovered.
    pub is_closed: bool,
}

impl OpenLevel {
    pub fn new(mode: &GameMode, draft: AnyDraft, file: LevelFile) -> OpenLevel {
        OpenLevel {
            mode: mode.clone(),
            file,
            name: draft.name(),
            first_layout: draft.layout(),
            picture: draft.picture(),
            shown: draft.clone(),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            picture_ticks: 0,
            is_picture_stale: false,
            ticks_since_change: 0,
            solving: None,
            finding: None,
            last_prospect: Prospect::Winnable,
            win: None,
            is_closed: false,
        }
    }

    pub fn draft(&self) -> &dyn Draft {
        &*self.draft
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn picture(&self) -> Marks {
        self.picture.clone()
    }

    /// Puts its picture behind a panel.
    pub fn behind(&self, view: View, cx: &Context) -> View {
        let (picture, clock) = (self.picture(), cx.tick as u32);
        view.in_front_of(move |canvas| picture(canvas, clock))
    }

    /// Shows a stroke so far, at once. Says whether that has changed anything.
    pub fn preview(&mut self, draft: AnyDraft) -> bool {
        let is_new = self.show(draft);
        if is_new {
            self.redraw();
        }
        is_new
    }

    fn redraw(&mut self) {
        (self.picture, self.picture_ticks, self.is_picture_stale) = (self.shown.picture(), 0, false);
    }

    fn show(&mut self, draft: AnyDraft) -> bool {
        let is_new = draft.text() != self.shown.text();
        if is_new {
            (self.solving, self.finding, self.ticks_since_change) = (None, None, 0);
            self.is_picture_stale = true;
        }
        self.shown = draft;
        is_new
    }

    pub fn finish_stroke(&mut self, cx: &mut Context) {
        self.change(self.shown.clone(), cx);
    }

    pub fn change(&mut self, draft: AnyDraft, cx: &mut Context) {
        if draft.text() != self.draft.text() {
            let old = self.go_to(draft, cx);
            self.past.push(old);
            self.future.clear();
        }
    }

    /// Returns the draft that it had.
    fn go_to(&mut self, draft: AnyDraft, cx: &mut Context) -> AnyDraft {
        let old_name = std::mem::replace(&mut self.name, draft.name());
        self.file.save(&self.mode, draft.text(), &old_name, &self.name, cx);
        self.show(draft.clone());
        std::mem::replace(&mut self.draft, draft)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let Some(earlier) = self.past.pop() else { return cx.cues.play(&sounds::REFUSE) };
        let undone = self.go_to(earlier, cx);
        self.future.push(undone);
        cx.cues.play(&sounds::UNDO);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        let Some(later) = self.future.pop() else { return cx.cues.play(&sounds::REFUSE) };
        let old = self.go_to(later, cx);
        self.past.push(old);
        cx.cues.play(&sounds::REDO);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.recall_win(cx);
        self.picture_ticks = self.picture_ticks.saturating_add(1);
        if self.is_picture_stale && self.picture_ticks >= REDRAW_TICKS {
            self.redraw();
        }
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        if self.ticks_since_change == REST_TICKS {
            self.solving = Some(self.shown.solve());
        }
        if let Some(prospect) = self.prospect()
            && std::mem::replace(&mut self.last_prospect, prospect) != prospect
            && prospect == Prospect::Winnable
        {
            cx.cues.play(&sounds::WINNABLE);
        }
    }

    pub fn work(&mut self) -> Option<Transition> {
        if let Step::Done(mut finding) = self.solving.as_mut()?.step() {
            self.solving = finding.better.take();
            self.finding = Some(finding);
        }
        Some(Transition::Stay)
    }

    pub fn prospect(&self) -> Option<Prospect> {
        self.finding.as_ref().map(|finding| finding.prospect)
    }

    pub fn verdict(&self) -> String {
        match &self.finding {
            Some(finding) if finding.prospect != Prospect::Unknown || self.makers_win().is_none() => {
                capitalised(&finding.text)
            }
            Some(_) => "The solver cannot tell, but you have won it".into(),
            None => "The solver is thinking".into(),
        }
    }

    /// The stored play is read in the background, so it may come on any tick.
    fn recall_win(&mut self, cx: &mut Context) {
        if let (None, Some(layout)) = (&self.win, self.first_layout) {
            let board = Board::of_layout(&self.mode, layout);
            cx.profile.ask_for_best_play(&board);
            let stored = cx.profile.best_play(&board).filter(|play| play.is_clean_win());
            self.win = stored.map(|play| (layout, play.clone()));
        }
    }

    /// Takes the last play, which counts if it won this very draft with no help.
    pub fn note_trial(&mut self, cx: &mut Context) {
        let level = Some(RecordedLevel::File(self.draft.text().into()));
        if let Some(play) = cx.plays.last_recording().filter(|play| play.level == level && play.is_clean_win())
            && self.makers_win().is_none_or(|best| play.score > best.score)
            && let Some(layout) = self.draft.layout()
        {
            cx.profile.offer_best_play(&Board::of_layout(&self.mode, layout), play.clone());
            self.win = Some((layout, play));
        }
    }

    /// As a play of the draft as it is now, which may have been named or given a par since.
    pub fn makers_win(&self) -> Option<Recording> {
        let (_, play) = self.win.as_ref().filter(|(layout, _)| Some(*layout) == self.draft.layout())?;
        Some(Recording { level: Some(RecordedLevel::File(self.draft.text().into())), ..play.clone() })
    }
}
