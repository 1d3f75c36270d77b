//! What the last panel says.

use super::help;
use super::looks::look;
use super::rules::duel::Duel;
use super::rules::event::Hazard;
use super::rules::player::{Finish, Player};
use super::rules::{scoring, tuning};
use super::view;
use crate::assets::sprites::{caterpillar as art, creatures};
use crate::console::{Awards, Ending, Outcome, Row};

pub fn solo(player: &Player, finish: Finish) -> Ending {
    let ending = match finish {
        Finish::Escaped => escape(player),
        Finish::Killed(hazard) => death(hazard),
    };
    ending.scored(format!("in {}", view::clock(player.played_ticks))).lingering(view::finale_ticks(finish))
}

fn death(hazard: Hazard) -> Ending {
    let (title, picture, cause) = match hazard {
        Hazard::Cabbage(variety) => ("Poisoned!", look(variety).killer, look(variety).death),
        Hazard::OwnBody | Hazard::Rival => ("Ouch!", art::ICON, "You bit your own body."),
        Hazard::Slug => ("Slimed!", creatures::SLUG, "You ran into a slug."),
        Hazard::Bird => ("Pecked!", creatures::SEED, "You were lying on the bird's seed."),
    };
    Ending::new(Outcome::Lost, title).row(Row::pictured(picture, cause))
}

fn escape(player: &Player) -> Ending {
    let (state, garden) = (&player.state, &player.state.garden);
    let mut ending = match &garden.farewell {
        Some(farewell) => Ending::new(Outcome::Won, "The end").row(Row::text(farewell)),
        None => Ending::new(Outcome::Won, "A butterfly!"),
    };
    let within_par = garden.par_steps.is_some_and(|par| state.steps <= par);
    let kept_feat = garden.feat.is_some() && !state.feat.failed;
    ending.awards = Awards { won: true, par: within_par, feat: kept_feat };

    let [par, feat] = help::goals(garden);
    if par.is_none() && feat.is_none() {
        let bonus = format!("You got out. Speed bonus: {}.", scoring::speed_bonus(player.played_ticks));
        return ending.row(Row::pictured(art::SMALL_BUTTERFLY, bonus));
    }
    ending = ending.row(award_row(&format!("Out in {} steps", state.steps), true));
    if let Some(par) = par {
        ending = ending.row(award_row(&par, within_par));
    }
    if let Some(feat) = feat {
        ending = ending.row(award_row(&feat, kept_feat));
    }
    ending
}

pub fn award_row(text: &str, earned: bool) -> Row {
    Row::pictured(view::award(earned), if earned { format!("{text} ✓") } else { text.into() })
}

pub fn duel(duel: &Duel) -> Ending {
    let mut ending = match duel.leader() {
        Some(player) => Ending::new(Outcome::Won, format!("Player {} wins!", player + 1)),
        None => Ending::new(Outcome::Lost, "A draw"),
    };
    ending.festive &= !duel.players.iter().any(Player::is_dead);
    ending = ending.row(Row::text(format!("Rounds: {} to {}", duel.wins(0), duel.wins(1))));
    if let Some(loser) = (0..2).find(|&player| duel.board_points(player) < duel.points(player)) {
        let (points, counted) = (duel.points(loser), duel.board_points(loser));
        ending = ending.row(Row::text(format!("The loser's {points} counts as {counted}.")));
    }
    ending.lingering(tuning::DUEL_RESULT_TICKS)
}
