//! The panel after a game: how it ended, where it stands on its board, and what to play next.

use std::cell::Cell;
use std::cmp::Ordering;
use std::rc::Rc;

use super::epilogue::Showing;
use super::level_choice::LevelChoice;
use super::picking::Picking;
use super::preview::Preview;
use super::racing::Racing;
use super::score_table::placings;
use super::sharing::Sharing;
use super::text_entry::TextEntry;
use crate::assets::sprites;
use crate::console::puzzle::Puzzle;
use crate::console::text::counted;
use crate::console::{Button, Outcome, Row, Sound};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Phase, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::{Rival, Scenario, Session};
use crate::shell::ui::{Band, Cursor, Menu, Scorecard};

pub struct Ended {
    cursor: Cursor,
    /// The signing page sets it, unless it is cancelled.
    signed: Rc<Cell<bool>>,
    epilogue: Option<Showing>,
    may_share: bool,
}

impl Ended {
    pub fn new(cx: &Context) -> Ended {
        let may_share = cx.session().is_some_and(|session| session.recording().may_be_shared());
        Ended {
            may_share,
            cursor: Cursor::default(),
            signed: Rc::default(),
            epilogue: cx.session().and_then(earned_epilogue),
        }
    }

    /// Says whether the epilogue has used up this tick's input. Hands cannot see the panel while it runs, so their first
    /// press only skips it. A script's press acts on the panel too.
    fn watch_epilogue(&mut self, input: &TickInput, cx: &mut Context) -> bool {
        let Some(showing) = &mut self.epilogue else { return false };
        showing.advance();
        if !showing.is_running() {
            return false;
        }
        // Not before a finger is lifted, which would choose whatever had appeared under it.
        if !input.menu.is_empty() || input.pointer.phase == Phase::Released {
            showing.skip();
            cx.actions.extend(input.press.as_ref().map(|_| Action::ForgetPress));
        }
        cx.last_used.by_hand
    }
}

#[derive(Clone)]
enum Command {
    Next(usize),
    NewGame,
    Pick,
    Map,
    Sign(usize),
    Race,
    Share,
    Result,
    Level(LevelChoice),
    Title,
    Quit,
}

/// The level that a win by the player leads on to.
fn next_stage(session: &Session) -> Option<usize> {
    let next = session.scenario.stage_number()? + 1;
    let count = (session.scenario.mode.campaign()?.titles)().len();
    (session.is_played() && session.ending()?.awards.won && next < count).then_some(next)
}

/// A win of a campaign's last level has one.
fn earned_epilogue(session: &Session) -> Option<Showing> {
    let campaign = session.scenario.mode.campaign()?;
    let is_last = session.scenario.stage_number()? + 1 == (campaign.titles)().len();
    (is_last && session.ending()?.awards.won).then(|| Showing::new(campaign.epilogue))
}

fn race_result(session: &Session) -> Option<Row> {
    let challenge = &session.ghost()?.challenge;
    let (own, theirs, name) = (session.game().score(), challenge.recording.score, challenge.name());
    let margin = match (session.puzzle().map(Puzzle::moves), challenge.moves) {
        (Some(own), Some(theirs)) if own != theirs => counted(own.abs_diff(theirs) as usize, "step"),
        _ => counted(own.abs_diff(theirs) as usize, "point"),
    };
    let (picture, words) = match own.cmp(&theirs) {
        Ordering::Greater => (sprites::replay::RUNNER, format!("You beat {name} by {margin}!")),
        Ordering::Equal => (sprites::replay::SMALL_GHOST, format!("A dead heat with {name}")),
        Ordering::Less => (sprites::replay::SMALL_GHOST, format!("{margin} behind {name}")),
    };
    Some(Row::pictured(picture, words))
}

fn menu(may_share: bool, cx: &Context) -> Menu<Command> {
    let mut menu = Menu::new("");
    let Some((session, ending)) = cx.session().and_then(|session| Some((session, session.ending()?))) else {
        return menu;
    };
    let scenario = &session.scenario;
    menu.panel.title.clone_from(&ending.title);
    menu.panel.rows.clone_from(&ending.rows);
    menu.panel.rows.extend(race_result(session));
    // A level has its goals to show too, so it gets less of its board.
    let placings = placings(cx, if scenario.level().is_some() { 1 } else { 3 });
    let score = ending.score_remark.clone().map(|remark| (session.game().score(), remark));
    menu.panel.scorecard = Scorecard::new(score, placings);
    menu.panel.confetti = ending.festive && cx.plays.is_new_best(&cx.profile);
    let won = ending.outcome == Outcome::Won;
    menu.panel.band = if won { Band::GREEN } else { Band::RED };
    if ending.awards.won {
        // Whoever earns a butterfly has become one and flown, so there is nothing to keep clear of.
        menu.panel.portrait = Some(sprites::shell::BUTTERFLY);
        let has_goals = scenario.level().is_some_and(|level| level.par.is_some() && level.feat.is_some());
        menu.panel.goals_met = has_goals.then_some([ending.awards.par, ending.awards.feat]);
    } else {
        // The portraits are the first player's, which would be wrong for a result that is the second's.
        let faces = scenario.mode.game.portraits.filter(|_| scenario.mode.players == 1);
        menu.panel.portrait = faces.map(|faces| if won { faces.happy } else { faces.hurt });
        menu.panel.keep_clear = session.game().focus();
    }
    if let Some(next) = next_stage(session) {
        menu.add(format!("Next {}", scenario.mode.level_noun), Command::Next(next));
    }
    menu.add("New game", Command::NewGame);
    if let Some(loadouts) = scenario.mode.loadouts() {
        menu.add(loadouts.label, Command::Pick);
    }
    if scenario.stage_number().is_some() {
        menu.add("Map", Command::Map);
    }
    for (player, _) in cx.plays.entries() {
        match scenario.mode.players {
            1 => menu.add("Sign your name", Command::Sign(player)),
            _ => menu.add(format!("Sign for player {}", player + 1), Command::Sign(player)),
        }
    }
    if session.is_played() {
        menu.add("Race or watch", Command::Race);
        // A ghost's win will do for its level too.
        if may_share || session.ghost().is_some_and(|ghost| ghost.challenge.recording.may_be_shared()) {
            menu.add(
                if session.ghost().is_some_and(|ghost| ghost.challenge.rival == Rival::Other) {
                    "Send it back"
                } else {
                    "Share"
                },
                Command::Share,
            );
        }
        if scenario.date().is_some() && scenario.mode.stamp.is_some() {
            menu.add("Copy the result", Command::Result);
        }
        if let Some(choice) = LevelChoice::of(cx) {
            menu.add(choice.label(), Command::Level(choice));
        }
    }
    menu.add("Title", Command::Title);
    menu.add("Quit", Command::Quit);
    menu.prompt(cx.prompts().select());
    if session.is_played() && session.can_rewind() {
        menu.prompt(cx.prompts().in_game(&scenario.mode, &[Button::Rewind], "Rewind").holding(Button::Rewind));
    }
    menu
}

impl Page for Ended {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if self.watch_epilogue(input, cx) {
            return Transition::Stay;
        }
        if input.game.held(Button::Rewind)
            && let Some(session) = cx.plays.session_mut()
            && session.tick_rewind(true, &mut cx.cues)
        {
            return Transition::Pop;
        }
        match cx.navigate(menu(self.may_share, cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Next(number)) => {
                let next = cx.session().and_then(|session| Scenario::stage(&session.scenario.mode, number));
                let Some(scenario) = next else { return Transition::Stay };
                cx.start(scenario);
                Transition::replace(Preview::default())
            }
            Some(Command::NewGame) => {
                cx.plays.restart(&mut cx.profile);
                Transition::Pop
            }
            Some(Command::Pick) => {
                cx.session().map_or(Transition::Stay, |session| Transition::replace(Picking::new(&session.scenario)))
            }
            Some(Command::Map) => {
                cx.leave_play();
                Transition::Pop
            }
            Some(Command::Sign(player)) => {
                let signed = self.signed.clone();
                Transition::push(TextEntry::signing(player, move || signed.set(true)))
            }
            Some(Command::Race) => Racing::open(cx),
            Some(Command::Share) => cx
                .session()
                .map_or(Transition::Stay, |session| Transition::push(Sharing::of_play(session.recording(), cx))),
            Some(Command::Result) => {
                if let Some(scenario) = cx.session().map(|session| session.scenario.clone())
                    && let Some(date) = scenario.date()
                {
                    cx.copy_result(&scenario.mode.game, date);
                }
                Transition::Stay
            }
            Some(Command::Level(choice)) => {
                choice.obey(cx);
                Transition::Stay
            }
            Some(Command::Title) => Transition::title(),
            Some(Command::Quit) => Transition::Quit,
        }
    }

    /// After signing, the cursor goes back to the top, ready for the next game. After cancelling, it stays.
    fn enter(&mut self, _: &mut Context) -> Transition {
        if self.signed.take() {
            self.cursor = Cursor::default();
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let view = View::menu(menu(self.may_share, cx), self.cursor);
        match &self.epilogue {
            Some(showing) => showing.behind(view, cx),
            None => view,
        }
    }

    fn tune(&self) -> Option<&'static Sound> {
        self.epilogue.as_ref()?.tune()
    }
}
