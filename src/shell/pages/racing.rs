//! The plays that can be raced or watched: a board's best, a friend's, the solver's, and the one that has just ended.

use super::loading::Loading;
use super::pasting::Pasting;
use super::sharing::Sharing;
use super::watching::watch;
use crate::assets::sprites::replay as art;
use crate::console::job::{Job, Step};
use crate::console::{Cues, Input, Outcome, Row, TICKS_PER_SECOND};
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::launch::Target;
use crate::shell::page::{Page, Transition, View};
use crate::shell::profile::Board;
use crate::shell::recording::Recording;
use crate::shell::session::{Assists, Rival, Scenario, Session};
use crate::shell::ui::{Band, Cursor, Menu};

const TICKS_PER_STEP: u32 = 60;
/// A built-in player that has not finished by then has lost its way.
const MOST_SOLVER_TICKS: u32 = 300 * TICKS_PER_SECOND;

pub struct Racing {
    board: Board,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
enum Whose {
    Best,
    This,
    Friends,
}

#[derive(Clone)]
enum Command {
    Race(Whose),
    Solver,
    Watch(Whose),
    Share,
    Paste,
    Back,
}

fn has_met_par(session: &Session, cx: &Context) -> bool {
    let spots = cx.profile.map_spots(&session.scenario.mode);
    session.scenario.stage_number().and_then(|number| spots.get(number)).is_some_and(|spot| spot.awards.par)
}

/// A puzzle's par is the fewest steps, so its solver could not be beaten.
fn has_solver(cx: &Context) -> bool {
    cx.session().is_some_and(|session| session.has_clock() && has_met_par(session, cx))
}

/// The one that is being raced, or else the one that was kept with the level on screen.
pub fn friends_play(cx: &Context) -> Option<&Recording> {
    match cx.session()?.ghost().map(|ghost| &ghost.challenge) {
        Some(challenge) if challenge.rival == Rival::Other => Some(&challenge.recording),
        _ => cx.profile.best_play(&cx.plays.kept_ghost_board()?),
    }
}

/// Has the stored ghosts of the game on screen read.
pub fn ask_for_rivals(cx: &mut Context) {
    for board in cx.plays.ghost_board().into_iter().chain(cx.plays.kept_ghost_board()) {
        cx.profile.ask_for_best_play(&board);
    }
}

/// Whether the game on screen has a ghost to race.
pub fn has_rival(cx: &Context) -> bool {
    let has_best = cx.plays.ghost_board().is_some_and(|board| cx.profile.best_play(&board).is_some());
    has_best || has_solver(cx) || friends_play(cx).is_some()
}

/// The built-in player's win of a game that has not begun.
fn solve(mut session: Session) -> Job<Result<Recording, String>> {
    session.start_autoplay();
    let assists = Assists { invincible: false, speed_percent: 100, best_score: 0 };
    Job::new(move || {
        for _ in 0..TICKS_PER_STEP {
            let before = session.ticks();
            session.tick(Input::default(), false, assists, &mut Cues::default());
            if session.ending().is_some() || session.ticks() > MOST_SOLVER_TICKS {
                let won = Some(session.recording()).filter(|play| play.outcome == Some(Outcome::Won));
                return Step::Done(won.ok_or_else(|| "it found no win this time".into()));
            }
            // It is thinking, and that has used up the step.
            if session.ticks() == before {
                break;
            }
        }
        Step::Working(50)
    })
}

impl Racing {
    pub fn new(board: Board) -> Racing {
        Racing { board, cursor: Cursor::default() }
    }

    /// For the game on screen.
    pub fn open(cx: &Context) -> Transition {
        cx.plays.ghost_board().map_or(Transition::Stay, |board| Transition::push(Racing::new(board)))
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Race or watch");
        menu.panel.band = Band::BLUE;
        let (best, session) = (cx.profile.best_play(&self.board), cx.session());
        let has_this = session.is_some_and(|session| session.ending().is_some());
        let is_for_two = |play: &Recording| cx.mode_of(play).is_some_and(|mode| mode.players > 1);
        let words = match (best, cx.profile.boards().best(&self.board)) {
            (None, _) => "Finish a play, and it is kept as a ghost.".into(),
            (Some(best), Some(higher)) if higher > best.score.into() => {
                format!("Your best that was recorded: {}", best.score)
            }
            (Some(best), _) => format!("Your best: {}", best.score),
        };
        menu.row(Row::pictured(art::GHOST, words));
        if best.is_some_and(|best| !is_for_two(best)) {
            menu.add("Race your best", Command::Race(Whose::Best));
        }
        if friends_play(cx).is_some() {
            menu.add("Race the ghost", Command::Race(Whose::Friends));
        }
        if has_solver(cx) {
            menu.add("Race the solver", Command::Solver);
        } else if session.is_some_and(|session| session.has_clock() && session.scenario.stage_number().is_some()) {
            menu.row(Row::text("Meet the par to race the solver."));
        }
        if has_this && session.is_some_and(|session| session.scenario.mode.players == 1) {
            menu.add("Race this play", Command::Race(Whose::This));
        }
        if has_this {
            menu.add("Watch this play", Command::Watch(Whose::This));
        }
        if friends_play(cx).is_some() {
            menu.add("Watch the ghost", Command::Watch(Whose::Friends));
        }
        if let Some(best) = best {
            menu.add("Watch your best", Command::Watch(Whose::Best));
            if best.may_be_shared() {
                menu.add("Share your best", Command::Share);
            }
        }
        menu.add("Paste a code", Command::Paste);
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().select());
        menu
    }

    fn recording(&self, whose: Whose, cx: &Context) -> Option<Recording> {
        let play = match whose {
            Whose::Best => cx.profile.best_play(&self.board)?.clone(),
            Whose::Friends => friends_play(cx)?.clone(),
            Whose::This => return cx.session().map(Session::recording),
        };
        // The level on screen has the same layout, and may have been given a name or a par since.
        let scenario = cx.session().map(|session| &session.scenario).filter(|scenario| scenario.layout().is_some());
        Some(Recording { level: scenario.map_or(play.level, Scenario::recorded_level), ..play })
    }

    fn obey(&self, command: Command, cx: &mut Context) -> Option<Transition> {
        Some(match command {
            Command::Race(whose) => {
                let rival = if let Whose::Best = whose { Rival::Best } else { Rival::Other };
                cx.actions.push(Action::Open(Target::Race(self.recording(whose, cx)?, rival)));
                Transition::Stay
            }
            Command::Solver => {
                let job = solve(Session::new(cx.session()?.scenario.clone(), cx.plays.seed()));
                Transition::push(Loading::new("Asking the solver", job, "The solver".into(), |recording, cx| {
                    cx.actions.push(Action::Open(Target::Race(recording, Rival::Solver)));
                    Transition::Pop
                }))
            }
            Command::Watch(whose) => watch(self.recording(whose, cx)?, cx),
            Command::Share => Transition::push(Sharing::of_play(self.recording(Whose::Best, cx)?, cx)),
            Command::Paste => Transition::push(Pasting::default()),
            Command::Back => Transition::Pop,
        })
    }
}

impl Page for Racing {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.profile.ask_for_best_play(&self.board);
        ask_for_rivals(cx);
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let command = cx.navigate(self.menu(cx), &mut self.cursor, input);
        command.and_then(|command| self.obey(command, cx)).unwrap_or(Transition::Stay)
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
