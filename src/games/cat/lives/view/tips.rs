//! What a newcomer is told on the first street, until they have shown that they know it, and as the vet arrives.

use std::ops::Range;

use super::show::Show;
use crate::console::mode::ControlHint;
use crate::console::{Button, Notice};
use crate::games::cat::lives::rules::journey::{Journey, Route};

/// In the sky, between the status line and the play.
const ROW: i32 = 32;
const ADVICE_PIXELS: i32 = 290;

struct Lesson {
    /// On the first street.
    place: Range<i32>,
    text: &'static str,
    hint: ControlHint,
    is_learnt: fn(&Show) -> bool,
}

const LEAP: ControlHint = (&[Button::A], "Leap");
const POUNCE: ControlHint = (&[Button::Down], "Pounce");

const LESSONS: [Lesson; 4] = [
    Lesson { place: 0..560, text: "", hint: LEAP, is_learnt: |show| show.leaps >= 2 },
    Lesson { place: 680..870, text: "Leap again in mid-air to go higher.", hint: LEAP, is_learnt: |_| false },
    Lesson {
        place: 890..1260,
        text: "Leap above a pigeon, then pounce!",
        hint: POUNCE,
        is_learnt: |show| show.best_chain >= 1,
    },
    Lesson {
        place: 890..1500,
        text: "Pounce on the next before you land.",
        hint: POUNCE,
        is_learnt: |show| show.best_chain >= 2,
    },
];

fn lesson(journey: &Journey, show: &Show) -> Option<&'static Lesson> {
    let is_on_first_street = journey.route == Route::Home && journey.leg == 0 && show.clock() > 0 && !journey.is_over();
    LESSONS
        .iter()
        .find(|lesson| is_on_first_street && lesson.place.contains(&journey.runner.x()) && !(lesson.is_learnt)(show))
}

/// Her trick is told as she arrives, and on each pass until she is first hit.
fn advice(journey: &Journey) -> Option<&'static str> {
    let chase = journey.chase.filter(|chase| chase.hits == 0 && !journey.is_over())?;
    (journey.runner.x() - chase.pass_began < ADVICE_PIXELS).then_some(chase.trick.advice)
}

pub fn notice(journey: &Journey, show: &Show) -> Option<Notice> {
    let lesson = lesson(journey, show).map(|lesson| lesson.text).filter(|text| !text.is_empty());
    Some(Notice { text: lesson.or(advice(journey))?, y: ROW })
}

pub fn hint(journey: &Journey, show: &Show) -> Option<ControlHint> {
    let meets_her_first = journey.leg == 0 && journey.chase.is_some_and(|chase| chase.hits == 0) && !journey.is_over();
    lesson(journey, show).map(|lesson| lesson.hint).or(meets_her_first.then_some(POUNCE))
}
