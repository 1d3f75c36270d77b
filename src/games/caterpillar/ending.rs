//! What the last panel says.

use super::plot::Peril;
use super::{Caterpillar, Fate, levels, scoring, view};
use crate::assets::sprites::{caterpillar as art, creatures};
use crate::console::{Ending, Outcome, Row};

pub fn of(game: &Caterpillar, fate: Fate, ticks: u32) -> Ending {
    let score = format!("Score {} in {}", game.scoring.points, view::clock(ticks));
    let ending = match fate {
        Fate::Escaped => escape(game, score, ticks),
        Fate::Killed(peril) => {
            let (title, picture, cause) = match peril {
                Peril::Cabbage(variety, cause) => ("Poisoned!", variety.sprite, cause),
                Peril::Itself | Peril::Rival => ("Ouch!", art::ICON, "You bit your own body."),
                Peril::Slug => ("Slimed!", creatures::SLUG, "You ran into a slug."),
                Peril::Bird => ("Pecked!", creatures::SEED, "You were lying on the bird's seed."),
            };
            Ending::new(Outcome::Lost, title).row(Row::pictured(picture, cause)).row(Row::text(score))
        }
    };
    ending.lingering(view::finale_ticks(fate))
}

fn escape(game: &Caterpillar, score: String, ticks: u32) -> Ending {
    let (plot, garden) = (&game.plot, &game.plot.garden);
    let awards =
        [true, garden.par_steps.is_some_and(|par| plot.steps <= par), garden.feat.is_some() && !plot.attempt.broken];
    let mut ending = Ending { awards, ..Ending::new(Outcome::Won, "A butterfly!") };
    if let Some(farewell) = &garden.farewell {
        ending = Ending { title: "The end".into(), ..ending }.row(Row::text(farewell));
    }
    let goals = levels::goals(garden);
    if goals == [None, None] {
        let bonus = format!("You got out. Speed bonus: {}.", scoring::speed_bonus(ticks));
        return ending.row(Row::pictured(art::SMALL_BUTTERFLY, bonus)).row(Row::text(score));
    }
    let lines = [Some(format!("Out in {} steps. {score}", plot.steps))].into_iter().chain(goals).zip(awards);
    let rows = lines.filter_map(|(line, earned)| {
        Some(Row::pictured(view::award(earned), format!("{}{}", line?, if earned { " ✓" } else { "" })))
    });
    rows.fold(ending, Ending::row)
}
