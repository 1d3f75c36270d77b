//! A type for each screen, and the stacks of them that a launch or a file opens.
//!
//! A page imports the pages that it opens. It goes back by a transition, and never by name, so imports form no circle.

mod attract;
mod bindings;
mod calendar;
mod capture;
mod editor;
mod ended;
mod epilogue;
mod help;
mod level_choice;
mod loading;
mod map;
mod new_level;
mod opening;
mod options;
mod own_levels;
mod pad_set_up;
mod pasting;
mod paused;
mod picking;
mod playing;
mod preview;
mod racing;
mod resume;
mod score_table;
mod scores;
mod sharing;
mod text_entry;
mod title;
mod viewer;
mod watching;

use super::code::{self, Shared};
use super::context::{Action, Context};
use super::launch::Target;
use super::page::{Page, Transition};
use super::recording::Recording;
use super::session::{LevelId, Rival, Scenario, Session, replay};
use super::transfer::Incoming;
use crate::assets::sprites::shell as art;
use crate::console::cartridge::GameMode;
use crate::console::job::Job;
use crate::console::mode::Source;
use calendar::Calendar;
use editor::Editor;
use loading::Loading;
use map::Map;
use new_level::NewLevel;
use opening::Opening;
use own_levels::OwnLevels;
pub use pad_set_up::PadOffer;
use playing::Playing;
use title::{Link, Title};
use watching::Watching;

/// The pages that the title lists after the games.
const TITLE_LINKS: &[Link] = &[
    Link { label: "Scores", icon: art::SCORES_ICON, open: || Box::new(scores::Scores::default()) },
    Link { label: "Options", icon: art::OPTIONS_ICON, open: || Box::new(options::Options::default()) },
];

pub fn title(two_players: bool) -> Box<dyn Page> {
    Box::new(Title::new(TITLE_LINKS, two_players))
}

/// Opens what a launch asks for, above the pages that would have led there.
pub fn open(target: Target, autoplay: bool, cx: &mut Context) -> Transition {
    match target {
        Target::Title => Transition::Stay,
        Target::View(name, mailbox) => Transition::push(viewer::Viewer::new(name, mailbox)),
        Target::Replay(recording) => open_replay(Job::once(|| Ok(recording)), "The recording".into(), cx),
        Target::Race(recording, rival) => open_race(recording, rival, autoplay, cx),
        Target::Code(text) => open_code(&text, cx),
        Target::Calendar(game, date) => {
            cx.leave_play();
            Transition::Reset(vec![Box::new(Opening::at_calendar(&game, cx)), Box::new(Calendar::new(game, date, cx))])
        }
        Target::Edit(mode, file) => {
            let page: Box<dyn Page> = match file.map(|file| Editor::on_file(&mode, file, cx)) {
                Some(Some(editor)) => Box::new(editor),
                Some(None) => return Transition::Stay,
                None => Box::new(NewLevel::at_once(&mode)),
            };
            Transition::Reset(way_to(&mode, None, cx).into_iter().chain([page]).collect())
        }
        Target::Mode(mode, Some(level)) => {
            Transition::push(load_level(&mode, level, autoplay, "The level".into(), None))
        }
        Target::Mode(mode, None) => {
            let Some(scenario) = Scenario::single(&mode) else { return Transition::Reset(way_to(&mode, None, cx)) };
            cx.start(scenario);
            Transition::Reset(vec![if autoplay {
                Box::new(Playing::autoplay())
            } else {
                Box::new(Opening::new(&mode))
            }])
        }
    }
}

/// `name` is what a message calls it. If it has a flaw, whatever is on screen goes on.
pub fn open_level(mode: &GameMode, level: LevelId, name: String) -> Transition {
    Transition::push(load_level(mode, level, false, name, None))
}

/// As `open_level`, and `copy` is kept if the level has no flaw.
pub fn open_dropped_level(mode: &GameMode, level: LevelId, copy: Incoming) -> Transition {
    Transition::push(load_level(mode, level, false, copy.name.clone(), Some(copy)).among_others())
}

fn load_level(
    mode: &GameMode,
    level: LevelId,
    autoplay: bool,
    name: String,
    copy: Option<Incoming>,
) -> Loading<Scenario> {
    Loading::level(mode, level, name, move |scenario, cx| {
        cx.actions.extend(copy.map(Action::Import));
        let mut pages = way_to(&scenario.mode, Some(&scenario), cx);
        cx.start(scenario);
        pages.push(Box::new(if autoplay { Playing::autoplay() } else { Playing::after_preview() }));
        Transition::Reset(pages)
    })
}

/// A level is played, and a play is raced. Neither is kept unless the player asks.
fn open_code(text: &str, cx: &mut Context) -> Transition {
    cx.notices.withdraw_answer();
    let cause = match (code::read(text), GameMode::with_files(&cx.games)) {
        (Ok(Shared::Play(recording)), _) => return open_race(recording, Rival::Other, false, cx),
        (Ok(Shared::Level(bytes)), Some((mode, _))) => {
            let name = format!("The code's {}", mode.level_noun);
            return open_level(&mode, LevelId::File { path: Default::default(), bytes }, name);
        }
        (Ok(Shared::Level(_)), None) => "it holds a level, and no game here has those".into(),
        (Err(cause), _) => cause,
    };
    cx.notices.show(&format!("That code cannot be opened: {cause}."));
    Transition::Stay
}

fn open_race(recording: Recording, rival: Rival, autoplay: bool, cx: &Context) -> Transition {
    let checking = replay(&cx.games, recording);
    Transition::push(Loading::new("Waking the ghost", checking, "The ghost's play".into(), move |checked, cx| {
        let ghost = &checked.session;
        // The level on screen may be the same, and knows where its file is.
        let is_same =
            |own: &&Scenario| own.mode == ghost.scenario.mode && own.recorded_level() == checked.recording.level;
        let scenario = cx.session().map(|session| &session.scenario).filter(is_same).unwrap_or(&ghost.scenario).clone();
        let mut pages = way_to(&scenario.mode, Some(&scenario), cx);
        cx.plays.show(Session::racing(scenario, ghost.challenge(rival)), &mut cx.profile);
        pages.push(Box::new(if autoplay { Playing::autoplay() } else { Playing::after_preview() }));
        Transition::Reset(pages)
    }))
}

/// The pages on which a mode's level is chosen, each with its cursor on the way there.
fn way_to(mode: &GameMode, scenario: Option<&Scenario>, cx: &Context) -> Vec<Box<dyn Page>> {
    let mut pages: Vec<Box<dyn Page>> = vec![Box::new(Opening::at_card(mode, cx))];
    match (&mode.source, scenario.and_then(Scenario::level_id)) {
        (Source::Campaign(_), _) => pages.push(Box::new(Map::new(mode, cx))),
        (Source::Files(_), None) => pages.push(Box::new(OwnLevels::new(mode))),
        (Source::Files(_), Some(LevelId::File { path, .. })) => {
            if let Some(list) = OwnLevels::at_file(mode, path, cx) {
                pages.push(Box::new(list));
            }
        }
        _ => {}
    }
    pages
}

/// Checks a recording, and then shows it from its first tick.
pub fn open_replay(reading: Job<Result<Recording, String>>, name: String, cx: &Context) -> Transition {
    let games = cx.games.clone();
    let checking = reading.then(move |read| match read {
        Ok(recording) => replay(&games, recording),
        Err(cause) => Job::once(|| Err(cause)),
    });
    Transition::push(Loading::new("Checking the recording", checking, name, |mut checked, cx| {
        checked.session.start_again();
        cx.plays.show(checked.session, &mut cx.profile);
        Transition::Reset(vec![Box::new(Watching::new(checked.recording))])
    }))
}
