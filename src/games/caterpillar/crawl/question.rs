//! The choices between gardens, for a state line and for a pointer.

use super::rules::moult::{Moult, MoultStep};
use super::rules::run::{Phase, Run};
use super::view::{cocoon, moulting};
use crate::console::Rect;
use crate::console::question::Question;

pub fn of(run: &Run) -> Option<Question> {
    let selected = run.cursor()?;
    let (text, choices) = match &run.phase {
        Phase::Moulting(moult) if moult.step == MoultStep::Choosing => (offers_text(run, moult), offers(moult)),
        Phase::Moulting(_) => {
            let names = run.mutations.iter().map(|mutation| mutation.name);
            let choices = names.enumerate().map(|(place, name)| (name.into(), moulting::worn_area(place)));
            (moulting::SHED.into(), choices.chain([("Back".into(), moulting::KEEP_AREA)]).collect())
        }
        _ => {
            let choices = cocoon::choices(run);
            let lines = Vec::from_iter(choices.iter().map(|(label, text, _)| format!("{label}: {text}")));
            let text = format!("{}\n{}", cocoon::title(run), lines.join("\n"));
            (text, choices.into_iter().map(|(label, _, area)| (label.into(), area)).collect())
        }
    };
    Some(Question { text, choices, selected })
}

fn offers_text(run: &Run, moult: &Moult) -> String {
    let mut lines = vec![format!("Moult\nYou have {} segments.", run.length())];
    for offer in &moult.offers {
        lines.push(format!("{}, for {}: {}", offer.mutation.name, offer.price, offer.mutation.text));
    }
    lines.join("\n")
}

fn offers(moult: &Moult) -> Vec<(String, Rect)> {
    let cards =
        moult.offers.iter().enumerate().map(|(place, offer)| (offer.mutation.name.into(), moulting::card_area(place)));
    cards.chain([(moulting::KEEP.into(), moulting::KEEP_AREA)]).collect()
}
