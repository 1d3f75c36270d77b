//! A type for each screen, and the stacks of them that a launch or a file opens.
//!
//! A page imports the pages that it opens. It goes back by a transition, and never by name, so imports form no circle.

mod attract;
mod bindings;
mod capture;
mod ended;
mod epilogue;
mod help;
mod loading;
mod map;
mod opening;
mod options;
mod own_levels;
mod pad_set_up;
mod paused;
mod picking;
mod playing;
mod preview;
mod resume;
mod score_table;
mod scores;
mod signing;
mod title;
mod viewer;
mod watching;

use super::context::{Action, Context};
use super::launch::Target;
use super::page::{Page, Transition};
use super::recording::Recording;
use super::session::{LevelId, Scenario, Session, replay};
use super::transfer::Incoming;
use crate::assets::sprites::shell as art;
use crate::console::cartridge::GameMode;
use crate::console::job::Job;
use crate::console::mode::Source;
use loading::Loading;
use map::Map;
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
    Transition::push(Loading::new("Checking the recording", checking, name, |checked, cx| {
        cx.plays.show(Session::replaying(checked.session.scenario, &checked.recording), &mut cx.profile);
        Transition::Reset(vec![Box::new(Watching::new(checked.recording))])
    }))
}
